//! Runs a search on a puzzle, within its limits.

use super::limits::{LimitError, Limits};
use super::puzzle::Puzzle;
use super::route::Route;
use super::space::PuzzleSpace;
use super::state::State;
use crate::search::{self, Ending, Event, Outcome, Search, Searcher, Trace};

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
    solve_observed(puzzle, from, search, limits, |_, _| {})
}

/// Like [`solve_within`], and tells `on_edge` of each move that reaches a state. Those are the
/// [edges](Trace::edges) of a [`trace`], at a fraction of its memory.
pub fn solve_observed(
    puzzle: &Puzzle,
    from: State,
    search: Search,
    limits: Limits,
    mut on_edge: impl FnMut(State, State),
) -> Result<Solution, LimitError> {
    if puzzle.danger_in(from).is_some() {
        let shortest_routes = matches!(search, Search::Bfs | Search::Ucs).then_some(0);
        return Ok(Solution { route: None, expanded: 1, largest_frontier: 1, shortest_routes });
    }
    let bounds = limits.for_search(puzzle);
    if let Some(counts) = puzzle.pairs().filter(|_| limits.exceeded_by(puzzle).is_none()) {
        let unpack = |slot| puzzle.pack_pair(counts.state_in(slot));
        let observe = edges_only(|state, next| on_edge(unpack(state), unpack(next)));
        let outcome = counts.search(puzzle.unpack_pair(from), search, bounds, observe);
        if outcome.is_stopped() {
            return Err(LimitError::Expansions(outcome.expanded));
        }
        return Ok(Solution::new(outcome, |route| Route::of_slots(puzzle, route)));
    }
    let space = PuzzleSpace::new(puzzle, limits);
    let outcome = Searcher::default().run(&space, from, search, bounds, edges_only(on_edge));
    space.accept(&outcome)?;
    Ok(Solution::new(outcome, |route| Route::of_states(puzzle, route)))
}

fn edges_only<T>(mut on_edge: impl FnMut(T, T)) -> impl FnMut(Event<T>) {
    move |event| {
        if let Event::Reach { state, from: Some((before, _)), .. } = event {
            on_edge(before, state);
        }
    }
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
