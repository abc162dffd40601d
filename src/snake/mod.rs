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

mod bench;
mod board;
mod body;
mod controls;
mod game;
mod geometry;
mod movements;
mod pilots;
mod recording;
mod referee;
mod search;
mod setup;
mod text;
mod turns;

pub use bench::{Summary, Trial, plot};
pub use board::{Board, Moved, PositionError};
pub use body::{Snake, Track};
pub use controls::Controls;
pub use game::{Game, Outcome};
pub use geometry::{Cell, Heading, Size, SizeError};
pub use movements::MovementsFile;
pub use pilots::*;
pub use recording::{Recording, RecordingError, Replay};
pub use referee::{play, play_observed};
pub use search::{Grid, Map, MapError, PathReport, PathSearch};
pub use setup::{Player, Players, Setup, Start};
pub use text::ParseError;
pub use turns::TurnQueue;
