//! `movements.txt`: the whole grid, as text, after every move.

use std::io::{self, Write};
use std::path::Path;

use super::{Board, Cell};
use crate::files::{Output, PendingFile};

/// A movements file being written. It takes its name only on [`Self::finish`].
pub struct MovementsFile {
    file: Box<dyn Output>,
    grid: Vec<u8>,
    limit: u64,
    written: u64,
}

impl MovementsFile {
    /// The most bytes of grids in a file.
    pub const LIMIT: u64 = 1 << 30;

    /// Starts the file with its legend.
    pub fn create(path: &Path, board: &Board) -> io::Result<Self> {
        Self::begin(Box::new(PendingFile::create(path)?), board)
    }

    pub(crate) fn begin(mut file: Box<dyn Output>, board: &Board) -> io::Result<Self> {
        writeln!(file, "Snake movements on a {} board (format 1)", board.size())?;
        let portal = if board.arena().layout().portals.is_empty() { "" } else { ", O portal" };
        writeln!(file, "Legend: # wall, H head, B body, T tail, F food{portal}")?;
        Ok(Self { file, grid: Vec::new(), limit: Self::LIMIT, written: 0 })
    }

    /// The same file, with another limit in place of [`Self::LIMIT`].
    pub fn with_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// Adds a blank line and the grid. After an error, call [`Self::abandon`].
    pub fn write(&mut self, board: &Board) -> io::Result<()> {
        let width = usize::from(board.size().width());
        let height = usize::from(board.size().height());
        let wall = "# ".repeat(width + 2) + "\n";
        let row = format!("# {}# \n", "  ".repeat(width));
        let line = wall.len();
        self.grid.clear();
        for y in 0..height + 2 {
            self.grid.extend(if (1..=height).contains(&y) { &row } else { &wall }.as_bytes());
        }
        let mut draw = |cell: Cell, symbol| {
            self.grid[(usize::from(cell.y) + 1) * line + 2 * (usize::from(cell.x) + 1)] = symbol;
        };
        let layout = board.arena().layout();
        layout.walls.iter().for_each(|&cell| draw(cell, b'#'));
        layout.portals.as_flattened().iter().for_each(|&cell| draw(cell, b'O'));
        for snake in board.snakes().iter().filter(|snake| snake.is_on_board()) {
            snake.cells().for_each(|cell| draw(cell, b'B'));
            draw(snake.tail(), b'T');
            draw(snake.head(), b'H');
        }
        board.fruits().for_each(|cell| draw(cell, b'F'));
        self.written += 1 + self.grid.len() as u64;
        if self.written > self.limit {
            let message = format!(
                "it has reached the limit of {} bytes, and ends there; a recording holds any game",
                self.limit
            );
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        self.file.write_all(b"\n")?;
        self.file.write_all(&self.grid)
    }

    /// Ends a file that [`Self::write`] has failed on. One that only reached its limit is kept. Any
    /// other may hold half a grid, and is removed, which also frees a full disk.
    pub fn abandon(self) -> io::Result<()> {
        if self.written > self.limit { self.finish() } else { Ok(()) }
    }

    /// Completes the file and moves it into place.
    pub fn finish(self) -> io::Result<()> {
        self.file.commit()
    }
}
