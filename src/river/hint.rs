//! The best next crossing, read from each state's least cost to the goal.

use std::cmp::Reverse;

use super::limits::{LimitError, Limits};
use super::puzzle::Puzzle;
use super::space::PuzzleSpace;
use super::state::{Crossing, State};
use crate::search::{Cost, Distances, Search};

/// The way on from a state that has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    /// What to do next; `None` at the goal.
    pub crossing: Option<Crossing>,
    /// The least cost to the goal, that crossing included.
    pub cost_left: Cost,
    /// How many crossings the hints take to get there.
    pub crossings_left: u64,
}

/// The hint for one state, or `None` where there is no solution.
///
/// For many states of one puzzle, a [`Graph`](super::Graph) searches only once.
pub fn hint(puzzle: &Puzzle, state: State) -> Result<Option<Hint>, LimitError> {
    if puzzle.danger_in(state).is_some() {
        return Ok(None);
    }
    let limits = Limits::of_search(puzzle, Search::Bfs);
    let bounds = limits.for_search(puzzle);
    // Every crossing can be sailed back, so costs from the goal are costs to it.
    if let Some(counts) = puzzle.pairs().filter(|_| limits.exceeded_by(puzzle).is_none()) {
        let cost_left = counts.costs_left(puzzle.unpack_pair(state));
        return Ok(read(puzzle, state, |state| cost_left(puzzle.unpack_pair(state))));
    }
    let space = PuzzleSpace::new(puzzle, limits);
    let costs = Distances::measure(&space, puzzle.goal(), Some(state), bounds);
    match space.refusal(costs.is_none()) {
        Some(error) => Err(error),
        None => Ok(read(puzzle, state, |state| costs.as_ref()?.get(&space, state))),
    }
}

pub(super) fn read(
    puzzle: &Puzzle,
    state: State,
    cost_left: impl Fn(State) -> Option<Cost>,
) -> Option<Hint> {
    let step = |&state: &State| best_step(puzzle, state, &cost_left);
    let cost_left = cost_left(state)?;
    let next = step(&state);
    let crossings_left = match puzzle.is_timed() {
        true => std::iter::successors(next, step).count() as u64,
        false => cost_left,
    };
    let crossing = next.map(|next| puzzle.crossing_between(state, next));
    Some(Hint { crossing, cost_left, crossings_left })
}

/// Of the crossings on a cheapest route, takes the one with the fewest aboard, and then the one
/// with the most of those who come first in the cast.
fn best_step(
    puzzle: &Puzzle,
    state: State,
    cost_left: impl Fn(State) -> Option<Cost>,
) -> Option<State> {
    let left = cost_left(state)?;
    let is_cheapest =
        |&(next, cost): &(State, Cost)| cost_left(next).is_some_and(|c| c + cost == left);
    puzzle.moves(state).filter(is_cheapest).map(|(next, _)| next).min_by_key(|&next| {
        let load = puzzle.crossing_between(state, next).load;
        (puzzle.size(load), Reverse(load))
    })
}
