//! Mazes: maps in four formats, generators, and every search on them.
//!
//! ```
//! use pathplay::maze::{Map, Moves, PathSearch, Pathfinder};
//!
//! let map: Map = "S9G\n...".parse()?;
//! let mut finder = Pathfinder::new(&map, Moves::Straight);
//! let report = finder.report(map.query(PathSearch::Astar)?)?;
//! assert_eq!(report.cost, Some(4.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod formats;
mod generate;
mod grid;
mod jumps;
mod map;
mod method;
mod pathfinder;
mod picture;
mod record;
mod space;
mod straight_astar;
mod terrain;

pub use cell::{Cell, Heading};
pub use formats::{MapError, Problem, Scenario};
pub use generate::{MapSize, MazeKind, generate};
pub use grid::Grid;
pub use map::{Map, Query, QueryError};
pub use method::{Moves, PathSearch};
pub use pathfinder::{PathReport, Pathfinder};
pub use picture::Picture;
pub use record::SearchRecord;
pub use terrain::Node;
