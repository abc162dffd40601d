//! Depth-first search, with its own stack in place of recursion.

use super::visited::Visited;
use super::{Crossing, LimitError, Limits, Puzzle, Solution, State};

/// Searches from a safe state.
pub(super) fn search(
    puzzle: Puzzle,
    from: State,
    limits: Limits,
    mut on_edge: impl FnMut(State, State),
) -> Result<Solution, LimitError> {
    let mut visited = Visited::new(puzzle, limits);
    visited.insert(from)?;
    // The stack is the route so far. A crossing is enough to back out of a dead end: the same load
    // sails home, and the loads still to try there are those that come after it.
    let mut stack: Vec<Crossing> = Vec::new();
    let mut state = from;
    let mut moves = puzzle.moves(state);
    while !puzzle.is_goal(state) {
        if let Some((load, next)) = moves.next() {
            if visited.insert(next)?.is_none() {
                on_edge(state, next);
                stack.push(Crossing { load, from: state.boat });
                state = next;
                moves = puzzle.moves(state);
            }
        } else if let Some(crossing) = stack.pop() {
            state = state.after(crossing.load);
            moves = puzzle.moves(state);
            moves.resume_after(crossing.load);
        } else {
            break;
        }
    }
    let route = puzzle.is_goal(state).then_some(stack);
    Ok(Solution { route, expanded: visited.len(), shortest_routes: None })
}
