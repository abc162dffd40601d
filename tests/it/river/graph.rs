//! The state graph and its layout.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra_all;
use pathplay::river::{Graph, Layout, Limits, Puzzle, State};
use proptest::prelude::*;

use super::{level, oracle, puzzle, seeded};

/// Counts crossing edges pair by pair, given each node's layer and place.
fn tangles(graph: &Graph, layers: &[Vec<usize>]) -> usize {
    let places: HashMap<_, _> = layers.iter().flat_map(|layer| layer.iter().zip(0..)).collect();
    let between_layers = graph.edges().filter(|edge| graph.depth(edge.a) != graph.depth(edge.b));
    let edges: Vec<(u32, i32, i32)> =
        between_layers.map(|e| (graph.depth(e.a), places[&e.a], places[&e.b])).collect();
    let crossed =
        |e: &(u32, i32, i32)| edges.iter().filter(|f| e.0 == f.0 && e.1 < f.1 && e.2 > f.2).count();
    edges.iter().map(crossed).sum()
}

#[test]
fn the_layout_untangles_the_well_known_puzzles() {
    for puzzle in
        [&Puzzle::classic(), &puzzle(2, 2, 2), &puzzle(4, 4, 2), level("wolf-goat-cabbage")]
    {
        let graph = Graph::new(puzzle, puzzle.start()).unwrap();
        assert_eq!(tangles(&graph, Layout::new(&graph).layers()), 0, "{puzzle}");
    }
}

#[test]
fn the_state_limit_is_exact() {
    let classic = Puzzle::classic();
    let within =
        |states| Graph::within(&classic, classic.start(), Limits { states, ..Limits::GRAPH });
    assert!(within(16).unwrap().edges().eq(within(20).unwrap().edges()));
    assert!(within(15).is_err());
}

#[test]
fn every_puzzle_of_up_to_20_pairs_and_6_seats_can_be_drawn() {
    for puzzle in oracle::small_puzzles(20, 6) {
        assert!(Graph::within(&puzzle, puzzle.start(), Limits::DRAWING).is_ok(), "{puzzle}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_graph_is_every_reachable_state_and_each_edge_once((puzzle, from) in oracle::position()) {
        let graph = Graph::new(&puzzle, from).unwrap();
        let states = graph.states();
        let next = |state: State| oracle::moves(&puzzle, state).into_iter().map(|(next, _)| next);
        let reached = dijkstra_all(&from, |&state| next(state).map(|next| (next, 1)));
        let depths: HashMap<_, _> = reached.into_iter().map(|(state, (_, depth))| (state, depth)).chain([(from, 0)]).collect();
        prop_assert_eq!(states.len(), depths.len());
        for state in oracle::safe_states(&puzzle) {
            let found = graph.index_of(state).map(|index| (states[index], graph.depth(index)));
            prop_assert_eq!(found, depths.get(&state).map(|&depth| (state, depth)));
        }
        for (index, &state) in states.iter().enumerate() {
            prop_assert!(graph.neighbours(index).map(|next| states[next]).eq(next(state)));
        }
        prop_assert_eq!(graph.edges().count(), graph.edge_count());
    }

    #[test]
    fn a_layout_is_by_depth_and_no_more_tangled_than_the_order_found((puzzle, from) in oracle::position()) {
        let graph = Graph::new(&puzzle, from).unwrap();
        prop_assume!(graph.edge_count() < 400);
        let (layout, nodes) = (Layout::new(&graph), Vec::from_iter(0..graph.states().len()));
        let by_depth = nodes.chunk_by(|&a, &b| graph.depth(a) == graph.depth(b));
        let unordered: Vec<_> = by_depth.map(<[usize]>::to_vec).collect();
        let mut layers = layout.layers().to_vec();
        prop_assert_eq!(layout.crossings(&graph), tangles(&graph, &layers));
        prop_assert!(layout.crossings(&graph) <= tangles(&graph, &unordered));
        layers.iter_mut().for_each(|layer| layer.sort_unstable());
        prop_assert_eq!(layers, unordered);
    }
}
