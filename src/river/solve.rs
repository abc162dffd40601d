//! Runs a search on a puzzle, within its limits.

use super::limits::{LimitError, Limits};
use super::puzzle::Puzzle;
use super::route::Route;
use super::space::PuzzleSpace;
use super::state::State;
use crate::search::{self, Ending, Outcome, Search, Trace};

/// The last integer that every JSON reader holds exactly.
const MOST_ROUTES: u64 = 1 << 53;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The crossings to the goal: empty at the goal, `None` where there is no solution.
    pub route: Option<Route>,
    /// The states that it entered or took from its frontier, the first and the goal included.
    pub expanded: usize,
    /// The most states that its frontier held at once.
    pub largest_frontier: usize,
    /// How many routes have the fewest crossings (BFS) or the least cost (uniform cost), up to
    /// 2^53. The other searches do not count.
    pub shortest_routes: Option<u64>,
}

impl Solution {
    /// What a recorded search of `puzzle` found.
    pub fn of(puzzle: &Puzzle, trace: &Trace<State>) -> Self {
        Self::new(trace.outcome().clone(), |route| Route::of_states(puzzle, route))
    }

    fn new<T>(outcome: Outcome<T>, keep: impl FnOnce(search::Route<T>) -> Route) -> Self {
        Self {
            route: match outcome.ending {
                Ending::Found(route) => Some(keep(route)),
                Ending::Exhausted | Ending::Stopped => None,
            },
            expanded: outcome.expanded,
            largest_frontier: outcome.largest_frontier,
            shortest_routes: outcome.best_routes.filter(|&routes| routes <= MOST_ROUTES),
        }
    }
}

/// Searches for a route from `from` to the goal. A lost state has none.
pub fn solve(puzzle: &Puzzle, from: State, search: Search) -> Result<Solution, LimitError> {
    solve_within(puzzle, from, search, Limits::of_search(puzzle, search))
}

/// Like [`solve`], under other limits.
pub fn solve_within(
    puzzle: &Puzzle,
    from: State,
    search: Search,
    limits: Limits,
) -> Result<Solution, LimitError> {
    if puzzle.danger_in(from).is_some() {
        let shortest_routes = matches!(search, Search::Bfs | Search::Ucs).then_some(0);
        return Ok(Solution { route: None, expanded: 1, largest_frontier: 1, shortest_routes });
    }
    let space = PuzzleSpace::new(puzzle, limits);
    let bounds = limits.for_search(puzzle);
    if let Some(counts) = puzzle.pairs().filter(|_| limits.exceeded_by(puzzle).is_none()) {
        let outcome = counts.search(puzzle.unpack_pair(from), search, bounds);
        space.accept(&outcome)?;
        return Ok(Solution::new(outcome, |route| Route::of_slots(puzzle, route)));
    }
    let outcome = search::run(&space, from, search, bounds);
    space.accept(&outcome)?;
    Ok(Solution::new(outcome, |route| Route::of_states(puzzle, route)))
}

/// Runs a search from a safe state and keeps its record.
///
/// # Panics
///
/// If `from` is lost.
pub fn trace(
    puzzle: &Puzzle,
    from: State,
    search: Search,
    limits: Limits,
) -> Result<Trace<State>, LimitError> {
    assert!(puzzle.danger_in(from).is_none(), "a search begins from a safe state");
    let space = PuzzleSpace::new(puzzle, limits);
    let bounds = limits.for_search(puzzle);
    if limits.exceeded_by(puzzle).is_none() {
        let trace = Trace::record(&space, from, search, bounds);
        return space.accept(trace.outcome()).map(|()| trace);
    }
    // Recording looks at each move again, which must not count against the short try.
    space.accept(&search::run(&space, from, search, bounds))?;
    Ok(Trace::record(&space.unrationed(), from, search, bounds))
}
