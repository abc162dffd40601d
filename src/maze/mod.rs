//! Searches on a grid of walls, and the maps of the path lab.

mod cell;
mod grid;
mod map;

use std::fmt;
use std::str::FromStr;

pub use cell::{Cell, Heading};
pub use grid::Grid;
pub use map::{Map, MapError};

use crate::text::{ParseError, by_name};

/// A way to search a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PathSearch {
    /// Breadth first: a shortest path, after scanning every nearer cell.
    Bfs,
    /// A* on the Manhattan distance: a shortest path.
    #[default]
    Astar,
    /// A* on Manhattan plus Euclidean distance, which overestimates: not always a shortest path.
    AstarSum,
    /// Depth first, trying the neighbour farthest from the goal first: a long path.
    Longest,
}

impl PathSearch {
    /// The four searches.
    pub const ALL: [PathSearch; 4] = [Self::Bfs, Self::Astar, Self::AstarSum, Self::Longest];
}

impl fmt::Display for PathSearch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Bfs => "bfs",
            Self::Astar => "astar",
            Self::AstarSum => "astar-sum",
            Self::Longest => "longest",
        })
    }
}

impl FromStr for PathSearch {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        by_name(&Self::ALL, name)
    }
}

/// The record of one search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PathReport {
    /// The cells it expanded, in order, each once.
    pub scanned: Vec<Cell>,
    /// From start to goal inclusive, or `None` if the goal is walled off.
    pub path: Option<Vec<Cell>>,
}
