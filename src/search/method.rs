//! The searches, and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A way to search. g is the cost from the start, h the estimate to the goal, and f their sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Search {
    /// Depth-first search: takes the first move to a new state, and backs up when there is none.
    Dfs,
    /// Breadth-first search: expands states in the order found.
    Bfs,
    /// Iterative deepening: depth-first search, allowed one more move each round.
    Iddfs,
    /// Uniform-cost search: expands the lowest g, and of equals the oldest.
    Ucs,
    /// Greedy best-first search: expands the lowest h, and of equals the newest.
    Greedy,
    /// A*: expands the lowest f, and of equals the newest.
    Astar,
    /// Uniform-cost search from both ends at once.
    Bidirectional,
}

impl Search {
    /// Every search, in the order that a course meets them.
    pub const ALL: [Self; 7] = [
        Self::Dfs,
        Self::Bfs,
        Self::Iddfs,
        Self::Ucs,
        Self::Greedy,
        Self::Astar,
        Self::Bidirectional,
    ];

    /// The name in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dfs => "dfs",
            Self::Bfs => "bfs",
            Self::Iddfs => "iddfs",
            Self::Ucs => "ucs",
            Self::Greedy => "greedy",
            Self::Astar => "astar",
            Self::Bidirectional => "bidirectional",
        }
    }

    /// The name in an English caption.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Dfs => "DFS",
            Self::Bfs => "BFS",
            Self::Iddfs => "Iterative deepening",
            Self::Ucs => "Uniform cost",
            Self::Greedy => "Greedy",
            Self::Astar => "A*",
            Self::Bidirectional => "Bidirectional",
        }
    }

    /// One English line on what it finds.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Dfs => "Depth-first search: the first route it comes upon",
            Self::Bfs => "Breadth-first search: a route of fewest moves",
            Self::Iddfs => "Iterative deepening: a route of fewest moves, by ever deeper DFS",
            Self::Ucs => "Uniform cost: a cheapest route",
            Self::Greedy => "Greedy best-first: heads for what looks nearest, and can be fooled",
            Self::Astar => "A*: a cheapest route, guided by an estimate",
            Self::Bidirectional => "Uniform cost from both ends: a cheapest route",
        }
    }

    /// Whether its route always has the least cost.
    pub const fn finds_cheapest(self) -> bool {
        matches!(self, Self::Ucs | Self::Astar | Self::Bidirectional)
    }

    /// Whether its frontier is a stack, which is also the route so far.
    pub const fn is_depth_first(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs)
    }

    /// Whether it reads the estimate.
    pub const fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::Astar)
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some text is not the name of a search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a search; there are {names}", names = Search::ALL.map(Search::name).join(", "))]
pub struct UnknownSearch(pub String);

/// Reads a [`Search::name`] in any letter case.
impl FromStr for Search {
    type Err = UnknownSearch;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|search| search.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| UnknownSearch(text.to_owned()))
    }
}
