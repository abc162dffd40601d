//! A game kept as its first position, its moves and its foods, so that it needs no generator.

mod animation;
mod canvas;
mod check;
mod header;
mod keyframes;
mod reader;
mod replay;
mod writer;

use std::io;
use std::path::Path;

use keyframes::{Frame, Keyframes};
pub use replay::Replay;

use super::{Board, Cell, Game, Heading, Outcome, PositionError};
use crate::files::{read_input, write_whole};

/// A game, finished or not. Its text form is its `Display`, and `FromStr` checks that by playing it.
#[derive(Clone, Debug)]
pub struct Recording {
    keyframes: Keyframes,
    runs: Vec<Run>,
    /// Every fruit, in the order that they appeared.
    servings: Vec<Serving>,
    steps: u64,
    outcome: Option<Outcome>,
}

/// The same move, made several times. No fruit appears in the middle of a run.
#[derive(Clone, Copy, Debug)]
struct Run {
    /// By player, and `Up` for a place with no snake.
    headings: [Heading; 4],
    count: u8,
}

/// A fruit's appearance.
#[derive(Clone, Copy, Debug)]
struct Serving {
    fruit: Fruit,
    /// The moves made before it.
    step: u64,
    /// The run that follows it.
    next_run: usize,
}

#[derive(Clone, Copy, Debug)]
enum Fruit {
    Food(Cell),
    Bonus(Cell),
}

impl Fruit {
    fn place(self, board: &mut Board) -> Result<(), PositionError> {
        match self {
            Self::Food(cell) => board.add_food(cell),
            Self::Bonus(cell) => board.place_bonus(cell),
        }
    }
}

/// Why a recording could not be saved or loaded.
#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    /// The file could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not a true recording.
    #[error("line {line}: {problem}")]
    Line {
        /// Where the trouble is, from 1.
        line: usize,
        /// What it is.
        problem: String,
    },
    /// The game is too long for a file that could be loaded again.
    #[error("the recording is over the limit of {} bytes", Recording::MOST_BYTES)]
    TooLong,
}

impl Recording {
    /// The most bytes in a file.
    pub const MOST_BYTES: u64 = 64 << 20;

    /// Starts recording a game that has made no move yet.
    pub fn new(game: &Game) -> Recording {
        let mut bare = game.clone();
        bare.board_mut().clear_foods();
        bare.board_mut().clear_bonus();
        let mut recording = Recording {
            keyframes: Keyframes::new(bare),
            runs: Vec::new(),
            servings: Vec::new(),
            steps: 0,
            outcome: game.outcome(),
        };
        recording.note_new_fruit(game.board().foods(), game.board());
        recording
    }

    /// Adds the move that `game` has just made. A step after the end, which did nothing, is ignored.
    #[inline]
    pub fn record(&mut self, headings: &[Heading], game: &Game) {
        if game.steps() == self.steps {
            return;
        }
        let snakes = game.board().snakes().len();
        let headings =
            std::array::from_fn(|seat| if seat < snakes { headings[seat] } else { Heading::Up });
        let first_run = self.servings.last().map_or(0, |serving| serving.next_run);
        match self.runs[first_run..].last_mut() {
            Some(run) if run.headings == headings && run.count < u8::MAX => run.count += 1,
            _ => self.runs.push(Run { headings, count: 1 }),
        }
        self.steps += 1;
        if let Some(foods) = game.just_served() {
            self.note_new_fruit(foods, game.board());
        }
        self.finish(game);
        if self.keyframes.is_due(self.steps) {
            self.keep_frame(game);
        }
    }

    fn note_new_fruit(&mut self, foods: &[Cell], board: &Board) {
        foods.iter().for_each(|&food| self.note(Fruit::Food(food)));
        if let Some(bonus) = board.bonus().filter(|bonus| bonus.moves_left == bonus.lifetime) {
            self.note(Fruit::Bonus(bonus.cell));
        }
    }

    fn note(&mut self, fruit: Fruit) {
        self.servings.push(Serving { fruit, step: self.steps, next_run: self.runs.len() });
    }

    #[cold]
    fn keep_frame(&mut self, game: &Game) {
        let (run, served) = (self.runs.len() - 1, self.servings.len());
        self.keyframes.push(Frame {
            game: game.clone(),
            run,
            played: self.runs[run].count,
            served,
        });
    }

    /// The first `steps` moves as a recording of their own, and the game after them. Both can go on
    /// from there, with new food from the generator.
    pub fn rewound(&self, steps: u64) -> (Recording, Game) {
        let mut replay = Replay::new(self.clone());
        replay.seek(steps);
        let (mut recording, Frame { mut game, run, played, served }) = replay.into_parts();
        recording.steps = game.steps();
        recording.outcome = game.outcome();
        recording.servings.truncate(served);
        recording.keyframes.truncate(game.steps());
        recording.runs.truncate(run + usize::from(played > 0));
        if let Some(last) = recording.runs.last_mut() {
            last.count = played;
        }
        game.skip_due_bonuses();
        (recording, game)
    }

    /// Notes an outcome that was declared after the last move.
    #[inline]
    pub fn finish(&mut self, game: &Game) {
        self.outcome = game.outcome();
    }

    /// The number of moves.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Every move, by player.
    pub(super) fn moves(&self) -> impl Iterator<Item = [Heading; 4]> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run.headings, run.count.into()))
    }

    /// The text of its file, unless that would be too long to load again.
    pub fn file_text(&self) -> Result<String, RecordingError> {
        let text = self.to_string();
        if text.len() as u64 > Self::MOST_BYTES {
            return Err(RecordingError::TooLong);
        }
        Ok(text)
    }

    /// Writes the file, whole or not at all.
    pub fn save(&self, path: &Path) -> Result<(), RecordingError> {
        Ok(write_whole(path, self.file_text()?.as_bytes())?)
    }

    /// Reads a file, or standard input for `-`, and checks it by playing it.
    pub fn load(path: &Path) -> Result<Recording, RecordingError> {
        read_input(path, Self::MOST_BYTES)?.parse()
    }
}
