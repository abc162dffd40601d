//! A game kept as its first position, its moves and its foods, so that it needs no generator.

mod animation;
mod format;
mod keyframes;
mod replay;

use std::io;
use std::path::Path;

use keyframes::{Frame, Keyframes};
pub use replay::Replay;

use super::{Cell, Game, Heading, Outcome};
use crate::files::{read_text, write_whole};

const MAX_BYTES: u64 = 64 << 20;

/// A game, finished or not. Its text form is its `Display`, and `FromStr` checks that by playing it.
#[derive(Clone, Debug)]
pub struct Recording {
    keyframes: Keyframes,
    runs: Vec<Run>,
    /// One for each food, the first included.
    legs: Vec<Leg>,
    steps: u64,
    outcome: Option<Outcome>,
}

/// The same move, made several times. No run spans two legs.
#[derive(Clone, Copy, Debug)]
struct Run {
    /// By player. A snake that plays alone fills both.
    headings: [Heading; 2],
    count: u8,
}

/// The part of a game during which one food lies on the board.
#[derive(Clone, Copy, Debug)]
struct Leg {
    food: Cell,
    first_run: usize,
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
    #[error("the recording is over the limit of {MAX_BYTES} bytes")]
    TooLong,
}

impl Recording {
    /// Starts recording a game that has made no move yet.
    pub fn new(game: &Game) -> Recording {
        let legs = Vec::from_iter(game.board().food().map(|food| Leg { food, first_run: 0 }));
        let keyframes = Keyframes::new(game);
        Recording { keyframes, runs: Vec::new(), legs, steps: 0, outcome: game.outcome() }
    }

    /// Adds the move that `game` has just made. A step after the end, which did nothing, is ignored.
    #[inline]
    pub fn record(&mut self, headings: &[Heading], game: &Game) {
        if game.steps() == self.steps {
            return;
        }
        let headings = [headings[0], headings[game.board().snakes().len() - 1]];
        let first_run = self.legs.last().map_or(0, |leg| leg.first_run);
        match self.runs[first_run..].last_mut() {
            Some(run) if run.headings == headings && run.count < u8::MAX => run.count += 1,
            _ => self.runs.push(Run { headings, count: 1 }),
        }
        if game.just_ate() {
            self.legs
                .extend(game.board().food().map(|food| Leg { food, first_run: self.runs.len() }));
        }
        self.steps += 1;
        self.finish(game);
        if self.keyframes.is_due(self.steps) {
            self.keep_frame(game);
        }
    }

    #[cold]
    fn keep_frame(&mut self, game: &Game) {
        let (run, leg) = (self.runs.len() - 1, self.legs.len() - 1);
        self.keyframes.push(Frame { game: game.clone(), run, played: self.runs[run].count, leg });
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

    /// Writes the file, whole or not at all.
    pub fn save(&self, path: &Path) -> Result<(), RecordingError> {
        let text = self.to_string();
        if text.len() as u64 > MAX_BYTES {
            return Err(RecordingError::TooLong);
        }
        Ok(write_whole(path, text.as_bytes())?)
    }

    /// Reads a file, and checks it by playing it.
    pub fn load(path: &Path) -> Result<Recording, RecordingError> {
        read_text(path, MAX_BYTES)?.parse()
    }
}
