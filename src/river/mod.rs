//! River-crossing puzzles: their files, rules, state graph, hint and figures.
//!
//! ```
//! use pathplay::river::{Puzzle, solve};
//! use pathplay::search::Search;
//!
//! let puzzle = Puzzle::classic();
//! let solution = solve(&puzzle, puzzle.start(), Search::Bfs)?;
//! assert_eq!(solution.route.map(|route| route.len()), Some(11));
//! assert_eq!(solution.shortest_routes, Some(4));
//!
//! let night: Puzzle = r#"
//!     boat = { seats = 2 }
//!     cast = [{ name = "Ann", minutes = 1 }, { name = "Bo", minutes = 4, count = 2 }]
//! "#
//! .parse()?;
//! let route = solve(&night, night.start(), Search::Astar)?.route.unwrap();
//! let first = route.crossings().next().unwrap();
//! assert_eq!((route.cost(), night.size(first.load)), (9, 2));
//! println!("{}", night.show(first));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod campaign;
mod cheapest;
mod check;
mod codes;
mod danger;
mod description;
mod difficulty;
mod estimate;
mod figure;
mod file;
mod generate;
mod graph;
mod hint;
mod labels;
mod layout;
mod limits;
mod loads;
mod marks;
mod memo;
mod moves;
mod notation;
mod pairs;
mod play;
mod position;
mod puzzle;
mod route;
mod saved;
mod solve;
mod space;
mod state;
pub(crate) mod text;
mod validation;
mod words;

pub use campaign::{Chapter, Level};
pub use check::{Fault, Review, TypedCrossing, UnreadableLine};
pub use danger::Danger;
pub use description::{DangerRule, Description, Member, Rules, Threat};
pub use figure::Figure;
pub use file::{FileError, MOST_FILE_BYTES};
pub use generate::{Difficulty, PuzzleId, generate};
pub use graph::{Edge, Graph};
pub use hint::{Hint, hint};
pub use labels::{Point, Segment, place_labels};
pub use layout::Layout;
pub use limits::{LimitError, Limits};
pub use marks::{EdgeMark, Marks, NodeMark};
pub use moves::Moves;
pub use notation::StateError;
pub use pairs::HeadCounts;
pub use play::{Attempt, History, Move, Play, PlayError};
pub use position::{MOST_OF_A_KIND, MOST_PEOPLE, MOST_SEATS, Person, Position, Refusal, Spot};
pub use puzzle::{CrossError, Puzzle};
pub use route::Route;
pub use solve::{Solution, solve, solve_observed, solve_within, trace};
pub use space::PuzzleSpace;
pub use state::{Crossing, Group, Place, State};
pub use validation::PuzzleError;
pub use words::Shown;
