//! Breadth-first search, and the distance field it leaves behind.

use super::visited::Visited;
use super::{Crossing, LimitError, Limits, Load, Puzzle, Solution, State};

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
        let mut layer_starts = vec![0];
        // The queue, in two halves. Each state comes with the count of shortest routes to it.
        let mut layer = vec![(source, 1u64)];
        let mut next_layer: Vec<(State, u64)> = Vec::new();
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

/// Searches from a safe state.
pub(super) fn search(
    puzzle: Puzzle,
    from: State,
    limits: Limits,
    mut on_edge: impl FnMut(State, State),
) -> Result<Solution, LimitError> {
    // By state number, the load that first reached the state. The same load leads back.
    let mut arrivals = vec![Load::default()];
    let field = Field::spread(puzzle, from, Some(puzzle.goal()), limits, |state, next| {
        arrivals.push(state.load_to(next));
        on_edge(state, next);
    })?;
    let goal = field.number(puzzle.goal());
    let route = goal.map(|goal| {
        let mut route = Vec::with_capacity(field.depth(goal) as usize);
        let mut state = puzzle.goal();
        while let Some(number @ 1..) = field.number(state) {
            let load = arrivals[number];
            state = state.after(load);
            route.push(Crossing { load, from: state.boat });
        }
        route.reverse();
        route
    });
    Ok(Solution {
        route,
        // States leave the queue in the order of their numbers.
        expanded: goal.map_or(arrivals.len(), |goal| goal + 1),
        shortest_routes: (field.routes <= MOST_ROUTES).then_some(field.routes),
    })
}
