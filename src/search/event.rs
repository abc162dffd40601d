//! What a search tells an observer as it runs.

use super::space::Cost;

/// Which end a search works from. Only bidirectional search works backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From the start.
    Forward,
    /// From the goal, against the moves.
    Backward,
}

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<T> {
    /// A state joins the frontier, or a cheaper way is found to one that is there.
    Reach {
        /// The state.
        state: T,
        /// The state that it was reached from, and the cost of that move; `None` at either end.
        from: Option<(T, Cost)>,
        /// From which end.
        direction: Direction,
    },
    /// A state is taken from the frontier, or entered by a depth-first search.
    Expand(T, Direction),
    /// A depth-first search leaves a state for its parent.
    BackOut(T),
    /// Iterative deepening begins again, allowed this many moves.
    Round(usize),
}

impl<T> Event<T> {
    pub(super) fn forward(state: T, from: Option<(T, Cost)>) -> Self {
        Self::Reach { state, from, direction: Direction::Forward }
    }
}
