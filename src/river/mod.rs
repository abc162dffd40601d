//! The Priests and Devils river crossing: its rules, searches, state graph and hint.
//!
//! ```
//! use pathplay::river::{Method, Puzzle, solve};
//!
//! let puzzle = Puzzle::CLASSIC;
//! let solution = solve(puzzle, puzzle.start(), Method::Bfs)?;
//! assert_eq!(solution.route.map(|route| route.len()), Some(11));
//! assert_eq!(solution.shortest_routes, Some(4));
//! # Ok::<(), pathplay::river::LimitError>(())
//! ```

mod bfs;
mod dfs;
mod figure;
mod graph;
mod hint;
mod layout;
mod levels;
mod limits;
mod moves;
mod play;
mod position;
mod puzzle;
mod search;
mod state;
mod trace;
mod visited;
pub(crate) mod words;

pub use figure::{Figure, Marks};
pub use graph::{Edge, Graph};
pub use hint::{Hint, hint};
pub use layout::Layout;
pub use levels::levels;
pub use limits::{LimitError, Limits};
pub use moves::Moves;
pub use play::{Attempt, Play, PlayError};
pub use position::{Kind, Move, Person, Position, Refusal, Spot};
pub use puzzle::{CrossError, Danger, Place, Puzzle, PuzzleError, StateError};
pub use search::{Method, Solution, solve};
pub use state::{Bank, Crossing, Load, ParseStateError, State};
pub use trace::{Snapshot, Trace};
