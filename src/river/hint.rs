//! The best next crossing, read from the field of distances to the goal.

use super::bfs::Field;
use super::{LimitError, Limits, Load, Puzzle, State};

/// The way on from a state that has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    /// Who should sail next; `None` at the goal.
    pub load: Option<Load>,
    /// The fewest crossings to the goal, that one included.
    pub crossings_left: u32,
}

/// The hint for one state, or `None` where there is no solution.
///
/// For many states of one puzzle, a [`Graph`](super::Graph) searches only once.
pub fn hint(puzzle: Puzzle, state: State) -> Result<Option<Hint>, LimitError> {
    // Every crossing can be sailed back, so distances from the goal are distances to it.
    let to_goal = Field::spread(puzzle, puzzle.goal(), Some(state), Limits::SEARCH, |_, _| {})?;
    Ok(read(puzzle, &to_goal, state))
}

/// Of the loads that lead one crossing nearer, takes the smallest, then the one with most devils.
pub(super) fn read(puzzle: Puzzle, to_goal: &Field, state: State) -> Option<Hint> {
    let crossings_left = to_goal.distance(state)?;
    let load = puzzle
        .moves(state)
        .filter(|&(_, next)| to_goal.distance(next).is_some_and(|left| left < crossings_left))
        .map(|(load, _)| load)
        .min_by_key(|load| (load.total(), load.priests));
    Some(Hint { load, crossings_left })
}
