//! The textbook searches, over any [`Space`] of states joined by moves with costs.
//!
//! ```
//! use pathplay::search::{Cost, Limits, Search, Space, run};
//!
//! /// From any number up to 20, add one or double it.
//! struct Numbers;
//!
//! impl Space for Numbers {
//!     type State = u32;
//!
//!     fn goal(&self) -> u32 {
//!         20
//!     }
//!
//!     fn successors(&self, n: u32) -> impl Iterator<Item = (u32, Cost)> {
//!         [(n + 1, 1), (2 * n, 1)].into_iter().filter(|&(next, _)| next <= 20)
//!     }
//!
//!     fn predecessors(&self, n: u32) -> impl Iterator<Item = (u32, Cost)> {
//!         (1..n).filter(move |&m| m + 1 == n || 2 * m == n).map(|m| (m, 1))
//!     }
//! }
//!
//! let outcome = run(&Numbers, 1, Search::Bfs, Limits::DEFAULT);
//! assert_eq!(outcome.route().unwrap().states, [1, 2, 4, 5, 10, 20]);
//! ```

mod best_first;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod distances;
mod event;
mod method;
mod numbers;
mod outcome;
mod queue;
mod quiz;
mod recorder;
mod searcher;
mod space;
mod ties;
mod trace;
mod visit;

pub use distances::Distances;
pub use event::{Direction, Event};
pub use method::{Search, UnknownSearch};
pub use numbers::Numbers;
pub use outcome::{Ending, Limits, Outcome, Route};
pub use quiz::{Judgement, Mistake};
pub use searcher::{Searcher, run};
pub use space::{Cost, Space};
pub use trace::Trace;
pub use visit::{Mark, Visit};
