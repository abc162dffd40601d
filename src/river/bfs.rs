//! Breadth-first search, and the distance field it leaves behind.

use super::visited::Visited;
use super::{Crossing, LimitError, Limits, Puzzle, Solution, State};

const MOST_ROUTES: u64 = 1 << 53;

/// The states that a breadth-first search has found, numbered in order, with their distances.
#[derive(Clone, Debug)]
pub(super) struct Field {
    visited: Visited,
    /// The number of the first state at each distance.
    layer_starts: Vec<u32>,
    /// How many shortest routes reach the target, saturating; 0 if it was not reached.
    routes: u64,
}

impl Field {
    /// Spreads from a safe `source` until `target` leaves the queue, or until the queue is empty.
    pub(super) fn spread(
        puzzle: Puzzle,
        source: State,
        target: Option<State>,
        limits: Limits,
        mut on_edge: impl FnMut(State, State),
    ) -> Result<Self, LimitError> {
        let mut visited = Visited::new(puzzle, limits);
        visited.insert(source)?;
        let mut layer_starts = list_of(0);
        // The queue, in two halves. Each state comes with the count of shortest routes to it.
        let mut layer = list_of((source, 1u64));
        let mut next_layer: Vec<(State, u64)> = Vec::with_capacity(layer.capacity());
        while !layer.is_empty() {
            let next_start = visited.len();
            layer_starts.push(next_start as u32);
            for &(state, routes) in &layer {
                if Some(state) == target {
                    return Ok(Self { visited, layer_starts, routes });
                }
                for (_, next) in puzzle.moves(state) {
                    match visited.insert(next)? {
                        None => {
                            on_edge(state, next);
                            next_layer.push((next, routes));
                        }
                        Some(number) if number >= next_start => {
                            let count = &mut next_layer[number - next_start].1;
                            *count = count.saturating_add(routes);
                        }
                        Some(_) => {}
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
            next_layer.clear();
        }
        Ok(Self { visited, layer_starts, routes: 0 })
    }

    /// How many states were found before `state`.
    #[inline]
    pub(super) fn number(&self, state: State) -> Option<usize> {
        self.visited.get(state)
    }

    /// The crossings between the source and the state with this number.
    pub(super) fn depth(&self, number: usize) -> u32 {
        self.layer_starts.partition_point(|&start| start as usize <= number) as u32 - 1
    }

    /// The crossings between the source and `state`.
    pub(super) fn distance(&self, state: State) -> Option<u32> {
        self.number(state).map(|number| self.depth(number))
    }
}

/// A list with room to grow: on a small puzzle, reallocating would take longer than the search.
fn list_of<T>(first: T) -> Vec<T> {
    let mut list = Vec::with_capacity(32);
    list.push(first);
    list
}

/// Searches from a safe state.
pub(super) fn search(
    puzzle: Puzzle,
    from: State,
    limits: Limits,
    on_edge: impl FnMut(State, State),
) -> Result<Solution, LimitError> {
    let field = Field::spread(puzzle, from, Some(puzzle.goal()), limits, on_edge)?;
    let goal = field.number(puzzle.goal());
    let route = goal.map(|goal| {
        let mut state = puzzle.goal();
        // No parents are stored: a state was found by whichever neighbour left the queue first.
        let step_back = |_| {
            let (load, parent) = puzzle
                .moves(state)
                .min_by_key(|&(_, next)| field.number(next).unwrap_or(usize::MAX))
                .expect("a state that was reached has a way back");
            state = parent;
            Crossing { load, from: parent.boat }
        };
        let mut route: Vec<_> = (0..field.depth(goal)).map(step_back).collect();
        route.reverse();
        route
    });
    Ok(Solution {
        route,
        // States leave the queue in the order of their numbers.
        expanded: goal.map_or(field.visited.len(), |goal| goal + 1),
        shortest_routes: (field.routes <= MOST_ROUTES).then_some(field.routes),
    })
}
