//! When a search gives up, and what it answers.

use super::space::Cost;

/// How far a search may go before it stops with [`Ending::Stopped`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    /// The most states that it may hold.
    pub states: usize,
    /// The most expansions that iterative deepening may make, over all its rounds. The other
    /// searches expand a state only once.
    pub expansions: usize,
}

impl Limits {
    /// Iterative deepening stops within about a second, and the others not before memory does.
    pub const DEFAULT: Self = Self { states: 1 << 30, expansions: 20_000_000 };
}

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<T> {
    /// The states passed through, the start and the goal included.
    pub states: Vec<T>,
    /// The sum of its moves' costs.
    pub cost: Cost,
}

impl<T> Route<T> {
    /// How many moves it has.
    pub fn moves(&self) -> usize {
        self.states.len() - 1
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending<T> {
    /// It reached the goal.
    Found(Route<T>),
    /// There is no route.
    Exhausted,
    /// It reached one of its [`Limits`], so there may or may not be a route.
    Stopped,
}

/// What a search found, and the work that took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome<T> {
    /// The route, or why there is none.
    pub ending: Ending<T>,
    /// How many times a state was entered or taken from the frontier, the start and goal included.
    pub expanded: usize,
    /// The most states that the stack, the queue or both queues held at once.
    pub largest_frontier: usize,
    /// How many routes have the fewest moves (BFS) or the least cost (uniform cost), saturating.
    /// The other searches do not count.
    pub best_routes: Option<u64>,
}

impl<T> Outcome<T> {
    /// The route, if one was found.
    pub fn route(&self) -> Option<&Route<T>> {
        match &self.ending {
            Ending::Found(route) => Some(route),
            Ending::Exhausted | Ending::Stopped => None,
        }
    }

    /// Whether the search gave up at a limit.
    pub fn is_stopped(&self) -> bool {
        matches!(self.ending, Ending::Stopped)
    }

    /// A search that has only its start.
    pub(super) fn begun() -> Self {
        Self { ending: Ending::Exhausted, expanded: 0, largest_frontier: 1, best_routes: None }
    }
}
