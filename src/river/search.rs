//! What the two searches have in common: how one is asked for, and what it answers.

use serde::{Deserialize, Serialize};

use super::{Crossing, LimitError, Limits, Puzzle, State, bfs, dfs};

/// A way to search the state graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Depth-first search: the first route it comes upon
    Dfs,
    /// Breadth-first search: a shortest route
    Bfs,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The crossings to the goal: empty at the goal, `None` where there is no solution.
    pub route: Option<Vec<Crossing>>,
    /// The states that DFS entered or BFS took from its queue, the first and the goal included.
    pub expanded: usize,
    /// How many routes are shortest. Only BFS counts them, and only up to 2^53, the last integer
    /// that every JSON reader holds exactly.
    pub shortest_routes: Option<u64>,
}

/// Searches for a route from `from` to the goal. A lost state has none.
pub fn solve(puzzle: Puzzle, from: State, method: Method) -> Result<Solution, LimitError> {
    search(puzzle, from, method, Limits::SEARCH, |_, _| {})
}

/// Like [`solve`], and tells `on_edge` of each edge that leads to a new state.
pub(super) fn search(
    puzzle: Puzzle,
    from: State,
    method: Method,
    limits: Limits,
    on_edge: impl FnMut(State, State),
) -> Result<Solution, LimitError> {
    if puzzle.check(from).is_err() {
        let shortest_routes = (method == Method::Bfs).then_some(0);
        return Ok(Solution { route: None, expanded: 1, shortest_routes });
    }
    match method {
        Method::Dfs => dfs::search(puzzle, from, limits, on_edge),
        Method::Bfs => bfs::search(puzzle, from, limits, on_edge),
    }
}
