//! Snake: the rules, the grid searches, the pilots, and recordings of games.
//!
//! A [`Game`] is a [`Board`] plus the generator that places the food. A [`Pilot`] sees only the
//! board, and [`play`] referees a whole game:
//!
//! ```
//! use pathplay::snake::{Cycle, Game, Outcome, Setup, play};
//!
//! let mut game = Game::new(Setup { size: "6x6".parse()?, seed: 7, ..Setup::default() });
//! assert_eq!(play(&mut game, &mut [Cycle::default()])?, Outcome::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod bench;
mod board;
mod body;
mod daily;
mod escape;
mod game;
mod geometry;
mod levels;
mod live;
mod loss;
mod matches;
mod movements;
mod obstacles;
mod pilots;
mod player;
mod recording;
mod referee;
mod rules;
mod series;
mod setup;
mod traps;

pub use arena::{Arena, ArenaError, Layout, Terrain};
pub use bench::{Summary, Trial, TrialError, plot};
pub use board::{Board, Bonus, Moved, PositionError};
pub use body::{Snake, Track};
pub use daily::Daily;
pub use escape::{Escape, find_escape};
pub use game::{Game, GameResult, Outcome};
pub use geometry::{Size, SizeError};
pub use levels::{Chapter, Level};
pub use live::*;
pub use loss::{Cause, Loss};
pub use matches::{Ending, MatchGame, Score, ratings};
pub use movements::MovementsFile;
pub use pilots::*;
pub use player::{Player, Players};
pub use recording::{Recording, RecordingError, Replay};
pub use referee::{play, play_observed};
pub use rules::{RuleSet, Rules};
pub use series::Series;
pub use setup::{Setup, Start, Variant};

pub use crate::maze::{Cell, Grid, Heading, PathSearch};
pub use crate::text::ParseError;
