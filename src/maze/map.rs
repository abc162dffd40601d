//! The path lab's maps, and their text form.

use std::fmt::{self, Write};
use std::io;
use std::path::Path;
use std::str::FromStr;

use super::{Cell, Grid, PathReport, PathSearch};
use crate::files::read_text;
use crate::text;

/// Room for the largest map, even in UTF-16.
const MAX_BYTES: u64 = 16 << 20;

/// Walls, a start and a goal. The two markers are on different cells, and never on a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: u16,
    height: u16,
    /// Row by row.
    walls: Vec<bool>,
    start: Cell,
    goal: Cell,
}

/// Why a map was refused.
#[derive(Debug, thiserror::Error)]
pub enum MapError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is wrong.
    #[error("line {line}: {problem}")]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },
    /// There is no start, or no goal.
    #[error("the map has no {0}")]
    Missing(&'static str),
}

impl Map {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u16 = 2048;

    /// Reads a map file.
    pub fn load(path: &Path) -> Result<Map, MapError> {
        read_text(path, MAX_BYTES)?.parse()
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Where a search begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// What a search looks for.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// Whether the cell is a wall. Everything beyond the edge is.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.index(cell).is_none_or(|index| self.walls[index])
    }

    /// Builds or removes a wall, except on the start or the goal.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if let Some(index) = self.index(cell) {
            self.walls[index] = wall && cell != self.start && cell != self.goal;
        }
    }

    /// Moves the start, unless onto a wall or the goal.
    pub fn move_start(&mut self, cell: Cell) {
        if !self.is_wall(cell) && cell != self.goal {
            self.start = cell;
        }
    }

    /// Moves the goal, unless onto a wall or the start.
    pub fn move_goal(&mut self, cell: Cell) {
        if !self.is_wall(cell) && cell != self.start {
            self.goal = cell;
        }
    }

    /// Searches from the start to the goal.
    pub fn search(&self, search: PathSearch) -> PathReport {
        let mut grid = self.grid();
        let path = grid.search(search, self.start, self.goal).map(<[Cell]>::to_vec);
        PathReport { scanned: grid.scanned().to_vec(), path }
    }

    /// These walls, ready for many searches.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        grid.clear(self.width, self.height);
        self.cells().zip(&self.walls).for_each(|(cell, &wall)| grid.set_wall(cell, wall));
        grid
    }

    /// The cell's character in a map file.
    pub fn symbol(&self, cell: Cell) -> char {
        match cell {
            _ if cell == self.start => 'S',
            _ if cell == self.goal => 'G',
            _ if self.is_wall(cell) => '#',
            _ => '.',
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let index = usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x);
        (cell.x < self.width && cell.y < self.height).then_some(index)
    }
}

impl Default for Map {
    /// A room 40 by 20 with a pocket that opens toward the start and hides the goal.
    fn default() -> Self {
        let (start, goal) = (Cell { x: 4, y: 9 }, Cell { x: 31, y: 14 });
        let mut map = Map { width: 40, height: 20, walls: Vec::new(), start, goal };
        let is_wall = |Cell { x, y }| {
            matches!((x, y), (0 | 39, _) | (_, 0 | 19) | (10..=29, 4 | 15) | (29, 4..=15))
        };
        map.walls = map.cells().map(is_wall).collect();
        map
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in self.cells() {
            f.write_char(self.symbol(cell))?;
            if cell.x + 1 == self.width {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(source: &str) -> Result<Self, MapError> {
        let (mut walls, mut width, mut height) = (Vec::new(), None, 0);
        let (mut start, mut goal) = (None, None);
        for (line, row) in text::lines(source) {
            let refuse = |problem| Err(MapError::Line { line, problem });
            let length = row.chars().count();
            if length > Self::MAX_SIDE.into() || height == Self::MAX_SIDE {
                return refuse(format!("a map is at most {0} by {0} cells", Self::MAX_SIDE));
            }
            for (x, symbol) in (0..).zip(row.chars()) {
                walls.push(symbol == '#');
                let column = x + 1;
                let marker = match symbol {
                    '#' | '.' => continue,
                    'S' | 's' => &mut start,
                    'G' | 'g' => &mut goal,
                    _ => return refuse(format!("{symbol:?} in column {column} is not # . S or G")),
                };
                if marker.replace(Cell { x, y: height }).is_some() {
                    return refuse(format!("a second {symbol} in column {column}"));
                }
            }
            let width = *width.get_or_insert(length);
            if length != width {
                return refuse(format!("this row has {length} cells, but the first has {width}"));
            }
            height += 1;
        }
        Ok(Map {
            width: width.ok_or(MapError::Missing("rows"))? as u16,
            height,
            walls,
            start: start.ok_or(MapError::Missing("start (S)"))?,
            goal: goal.ok_or(MapError::Missing("goal (G)"))?,
        })
    }
}
