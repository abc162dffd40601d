//! The record of a search, from which any moment of it can be shown again.

use super::search::search;
use super::{LimitError, Limits, Method, Puzzle, Solution, State};

/// A finished search and every edge it took to a new state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    from: State,
    method: Method,
    edges: Vec<(State, State)>,
    solution: Solution,
}

/// A moment of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// For DFS the stack, bottom first; for BFS the queue, front first.
    pub frontier: Vec<State>,
    /// Every state found so far, in order.
    pub visited: Vec<State>,
    /// The states that DFS backed out of, or from which BFS found nothing new.
    pub dead_ends: Vec<State>,
    /// [`Solution::expanded`], so far.
    pub expanded: usize,
}

impl Trace {
    /// Runs a search and keeps its record.
    pub fn record(puzzle: Puzzle, from: State, method: Method) -> Result<Self, LimitError> {
        let mut edges = Vec::new();
        let solution = search(puzzle, from, method, Limits::TRACE, |a, b| edges.push((a, b)))?;
        Ok(Self { from, method, edges, solution })
    }

    /// What the search found.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The edges tried, in order. Each leads to a new state, so together they form a tree.
    pub fn edges(&self) -> &[(State, State)] {
        &self.edges
    }

    /// The search just after its first `n` edges. From the last edge on, it is the finished search.
    pub fn at(&self, n: usize) -> Snapshot {
        let edges = &self.edges[..n.min(self.edges.len())];
        let finished = edges.len() == self.edges.len();
        let visited = std::iter::once(self.from).chain(edges.iter().map(|edge| edge.1)).collect();
        match self.method {
            Method::Dfs => self.replay_dfs(edges, visited, finished),
            Method::Bfs => self.replay_bfs(edges, visited, finished),
        }
    }

    fn replay_dfs(&self, edges: &[(State, State)], visited: Vec<State>, done: bool) -> Snapshot {
        let mut stack = vec![self.from];
        let mut dead_ends = Vec::new();
        for &(state, next) in edges {
            dead_ends.extend(std::iter::from_fn(|| stack.pop_if(|top| *top != state)));
            stack.push(next);
        }
        if done && self.solution.route.is_none() {
            dead_ends.extend(stack.drain(..).rev());
        }
        Snapshot { frontier: stack, expanded: visited.len(), visited, dead_ends }
    }

    fn replay_bfs(&self, edges: &[(State, State)], visited: Vec<State>, done: bool) -> Snapshot {
        let mut parents: Vec<State> = edges.iter().map(|edge| edge.0).collect();
        parents.dedup();
        let expanded = if done {
            self.solution.expanded
        } else {
            visited.iter().position(|state| Some(state) == parents.last()).map_or(0, |i| i + 1)
        };
        let reached_goal = done && self.solution.route.is_some();
        // Parents come in the order they were visited, so one pass finds the states that are none.
        let mut parents = parents.iter().peekable();
        let dead_ends = visited[..expanded - usize::from(reached_goal)]
            .iter()
            .filter(|state| parents.next_if_eq(state).is_none())
            .copied()
            .collect();
        Snapshot { frontier: visited[expanded..].to_vec(), visited, dead_ends, expanded }
    }
}
