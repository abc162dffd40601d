//! What a search needs to know about a problem.

use std::hash::Hash;

/// The cost of a move or a route. Fractions are held in fixed point.
pub type Cost = u64;

/// States, the moves between them, and one goal.
pub trait Space {
    /// A state. Searches copy it freely, so an integer is best.
    type State: Copy + Eq + Hash;

    /// The state to reach.
    fn goal(&self) -> Self::State;

    /// The states one move from `state`, in the order to try them, with each move's cost. No cost
    /// is zero, and no state is given twice.
    fn successors(&self, state: Self::State) -> impl Iterator<Item = (Self::State, Cost)>;

    /// The states with a move to `state`, with the cost of that move.
    fn predecessors(&self, state: Self::State) -> impl Iterator<Item = (Self::State, Cost)>;

    /// A lower bound on the cost from `state` to the goal: h, which guides greedy search and A*.
    ///
    /// It must be consistent: zero at the goal, and never falling by more than a move's cost.
    fn estimate(&self, _state: Self::State) -> Cost {
        0
    }

    /// The cost of the cheapest move, or near it. It tunes the priority queue and changes no cost.
    fn least_cost(&self) -> Cost {
        1
    }

    /// Whether every move costs exactly [`Self::least_cost`].
    fn is_uniform(&self) -> bool {
        false
    }

    /// The state to take after that many expansions, if it is tied for next. With none, a search
    /// keeps to its own order.
    fn tie_break(&self, _expanded: usize) -> Option<Self::State> {
        None
    }

    /// The length of a flat table to keep states in. With none, they are hashed.
    fn slots(&self) -> usize {
        0
    }

    /// A state's own place in that table. One that is not below [`Self::slots`] is hashed.
    fn slot(&self, _state: Self::State) -> usize {
        usize::MAX
    }
}

/// The cost of a move that is known to exist.
pub(super) fn cost_of_move<S: Space>(space: &S, from: S::State, to: S::State) -> Cost {
    if space.is_uniform() {
        return space.least_cost();
    }
    let found = space.successors(from).find(|&(next, _)| next == to);
    found.expect("the search made this move").1
}
