//! The ways to search a map, and the moves that they may make.

use std::fmt;
use std::str::FromStr;

use crate::search::Search;
use crate::text::{ParseError, by_name};

/// A way to search a map: the [textbook ones](Search), and three that only a grid has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PathSearch {
    /// Depth first.
    Dfs,
    /// Breadth first: a path of fewest moves.
    Bfs,
    /// Iterative deepening: a path of fewest moves.
    Iddfs,
    /// Uniform cost: a cheapest path.
    Ucs,
    /// Greedy best-first.
    Greedy,
    /// A* on the distance with nothing in the way: a cheapest path.
    #[default]
    Astar,
    /// Uniform cost from both ends: a cheapest path.
    Bidirectional,
    /// Jump-point search, for maps with no weights: A* that stops only where a wall ends.
    Jps,
    /// A* on Manhattan plus Euclidean distance, which overestimates: not always a cheapest path.
    AstarSum,
    /// Depth first, trying the neighbour farthest from the goal first: a long path.
    Longest,
}

impl PathSearch {
    /// Every search.
    pub const ALL: [PathSearch; 10] = [
        Self::Dfs,
        Self::Bfs,
        Self::Iddfs,
        Self::Ucs,
        Self::Greedy,
        Self::Astar,
        Self::Bidirectional,
        Self::Jps,
        Self::AstarSum,
        Self::Longest,
    ];

    /// The textbook search that runs it. The last three only change the moves or the estimate.
    pub fn textbook(self) -> Search {
        match self {
            Self::Dfs | Self::Longest => Search::Dfs,
            Self::Bfs => Search::Bfs,
            Self::Iddfs => Search::Iddfs,
            Self::Ucs => Search::Ucs,
            Self::Greedy => Search::Greedy,
            Self::Astar | Self::Jps | Self::AstarSum => Search::Astar,
            Self::Bidirectional => Search::Bidirectional,
        }
    }

    /// The name in an English caption.
    pub fn title(self) -> &'static str {
        match self {
            Self::Jps => "Jump-point search",
            Self::AstarSum => "A* with too high an estimate",
            Self::Longest => "The long way round",
            _ => self.textbook().title(),
        }
    }
}

impl fmt::Display for PathSearch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Jps => "jps",
            Self::AstarSum => "astar-sum",
            Self::Longest => "longest",
            _ => self.textbook().name(),
        })
    }
}

impl FromStr for PathSearch {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        by_name(&Self::ALL, name)
    }
}

/// The moves from a cell. A move costs the weight of the cell that it enters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// Up, down, left and right.
    #[default]
    Straight,
    /// Those, and at √2 times the cost the diagonals that cut no wall's corner.
    Diagonal,
}
