//! Tests of the generic searches, on random graphs with one-way moves.

mod routes;
mod traces;

use pathplay::search::{Cost, Space};
use proptest::prelude::*;

/// A graph given as its moves. The start is state 0.
#[derive(Clone, Debug)]
struct Listed {
    size: usize,
    moves: Vec<(usize, usize, Cost)>,
    goal: usize,
    estimates: Vec<Cost>,
    is_dense: bool,
}

impl Listed {
    /// Its estimate is two thirds of the true cost, which is consistent.
    fn new(size: usize, mut moves: Vec<(usize, usize, Cost)>, goal: usize) -> Self {
        let mut seen = std::collections::HashSet::new();
        moves.retain(|&(from, to, _)| from != to && seen.insert((from, to)));
        let mut graph = Self { size, moves, goal, estimates: Vec::new(), is_dense: true };
        let estimate = |state| graph.least_cost_from(state).map_or(1 << 40, |cost| cost * 2 / 3);
        graph.estimates = (0..size).map(estimate).collect();
        graph
    }

    /// Each move goes both ways.
    fn both_ways(moves: &[(usize, usize, Cost)], goal: usize) -> Self {
        let size = moves.iter().map(|&(a, b, _)| a.max(b) + 1).max().unwrap();
        let moves = moves.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]);
        Self::new(size, moves.collect(), goal)
    }

    fn least_cost_from(&self, state: usize) -> Option<Cost> {
        let successors = |&state: &usize| Vec::from_iter(self.successors(state));
        pathfinding::prelude::dijkstra(&state, successors, |&state| state == self.goal).map(|r| r.1)
    }
}

impl Space for Listed {
    type State = usize;

    fn goal(&self) -> usize {
        self.goal
    }

    fn successors(&self, state: usize) -> impl Iterator<Item = (usize, Cost)> {
        self.moves.iter().filter(move |edge| edge.0 == state).map(|edge| (edge.1, edge.2))
    }

    fn predecessors(&self, state: usize) -> impl Iterator<Item = (usize, Cost)> {
        self.moves.iter().filter(move |edge| edge.1 == state).map(|edge| (edge.0, edge.2))
    }

    fn estimate(&self, state: usize) -> Cost {
        self.estimates[state]
    }

    fn least_cost(&self) -> Cost {
        self.moves.iter().map(|edge| edge.2).min().unwrap_or(1)
    }

    fn is_uniform(&self) -> bool {
        self.moves.iter().all(|edge| edge.2 == self.least_cost())
    }

    fn slots(&self) -> usize {
        if self.is_dense { self.size } else { 0 }
    }

    fn slot(&self, state: usize) -> usize {
        state
    }
}

/// Costs are all equal, small, far apart, or large and close together.
fn graphs() -> impl Strategy<Value = Listed> {
    let costs = prop_oneof![Just(3..4u64), Just(1..4), Just(1..9000), Just(100_000..104_000)];
    (1..30usize, costs).prop_flat_map(|(size, costs)| {
        let moves = prop::collection::vec((0..size, 0..size, costs), 0..4 * size);
        (moves, 0..size, any::<bool>()).prop_map(move |(moves, goal, is_dense)| Listed {
            is_dense,
            ..Listed::new(size, moves, goal)
        })
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
