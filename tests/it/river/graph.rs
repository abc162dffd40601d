//! The state graph, its neighbourhoods and its layout.

use std::collections::{HashMap, HashSet};

use pathfinding::prelude::dijkstra_all;
use pathplay::river::{Graph, Layout, Limits, Puzzle, State};
use proptest::prelude::*;

use super::{oracle, puzzle, seeded};

fn distances(puzzle: Puzzle, from: State) -> HashMap<State, u32> {
    let successors = oracle::successors(puzzle);
    let reached = dijkstra_all(&from, |state| successors(state).into_iter().map(|next| (next, 1)));
    reached.into_iter().map(|(state, (_, cost))| (state, cost)).chain([(from, 0)]).collect()
}

/// Counts crossing edges pair by pair, given each drawn node's layer and place.
fn tangles(graph: &Graph, layers: &[Vec<usize>]) -> usize {
    let places: HashMap<_, _> = layers.iter().flat_map(|layer| layer.iter().zip(0..)).collect();
    let edges: Vec<(u32, i32, i32)> = (graph.edges().iter())
        .filter_map(|e| Some((graph.depth(e.a), *places.get(&e.a)?, *places.get(&e.b)?)))
        .collect();
    let crossed =
        |e: &(u32, i32, i32)| edges.iter().filter(|f| e.0 == f.0 && e.1 < f.1 && e.2 > f.2).count();
    edges.iter().map(crossed).sum()
}

#[test]
fn the_layout_untangles_the_well_known_puzzles() {
    for puzzle in [Puzzle::CLASSIC, puzzle(2, 2, 2), puzzle(4, 4, 2)] {
        let graph = Graph::new(puzzle, puzzle.start()).unwrap();
        let layout = Layout::new(&graph, &graph.neighbourhood(0, usize::MAX));
        assert_eq!(tangles(&graph, layout.layers()), 0, "{puzzle}");
    }
}

#[test]
fn the_state_limit_is_exact() {
    let within = |states| {
        Graph::within(Puzzle::CLASSIC, Puzzle::CLASSIC.start(), Limits { states, ..Limits::GRAPH })
    };
    assert_eq!(within(16).unwrap().edges(), within(20).unwrap().edges());
    assert!(within(15).is_err());
}

#[test]
fn every_puzzle_of_up_to_20_pairs_and_6_seats_can_be_drawn() {
    for puzzle in oracle::small_puzzles(20, 6) {
        assert!(Graph::within(puzzle, puzzle.start(), Limits::DRAWING).is_ok(), "{puzzle}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_graph_is_every_reachable_state_and_each_edge_once((puzzle, from) in oracle::position()) {
        let graph = Graph::new(puzzle, from).unwrap();
        let states = graph.states();
        let depths = distances(puzzle, from);
        prop_assert_eq!(states.len(), depths.len());
        for state in oracle::safe_states(puzzle) {
            let found = graph.index_of(state).map(|index| (states[index], graph.depth(index)));
            prop_assert_eq!(found, depths.get(&state).map(|&depth| (state, depth)));
        }
        let mut moves = HashSet::new();
        for (index, &state) in states.iter().enumerate() {
            let neighbours: Vec<_> = graph.neighbours(index).map(|next| states[next]).collect();
            prop_assert_eq!(neighbours, oracle::successors(puzzle)(&state));
            moves.extend(oracle::moves(puzzle, state).into_iter().map(|m| (state, m.0, m.1)));
        }
        for edge in graph.edges() {
            prop_assert!(moves.remove(&(states[edge.a], edge.load, states[edge.b])));
            prop_assert!(moves.remove(&(states[edge.b], edge.load, states[edge.a])));
        }
        prop_assert!(moves.is_empty());
    }

    #[test]
    fn a_neighbourhood_is_the_nearest_states_and_lays_out_by_depth(
        (puzzle, from) in oracle::position(), centre: prop::sample::Index, most in 1..60usize
    ) {
        let graph = Graph::new(puzzle, from).unwrap();
        let centre = centre.index(graph.states().len());
        let mut nodes = graph.neighbourhood(centre, most);
        let away = distances(puzzle, graph.states()[centre]);
        let mut nearest: Vec<_> = away.values().copied().collect();
        nearest.sort_unstable();
        nearest.truncate(most);
        prop_assert_eq!(Vec::from_iter(nodes.iter().map(|&n| away[&graph.states()[n]])), nearest);

        let layout = Layout::new(&graph, &nodes);
        nodes.sort_unstable();
        let by_depth = nodes.chunk_by(|&a, &b| graph.depth(a) == graph.depth(b));
        let unordered: Vec<_> = by_depth.map(<[usize]>::to_vec).collect();
        let mut layers = layout.layers().to_vec();
        prop_assert_eq!(layout.crossings(&graph), tangles(&graph, &layers));
        prop_assert!(layout.crossings(&graph) <= tangles(&graph, &unordered));
        layers.iter_mut().for_each(|layer| layer.sort_unstable());
        prop_assert_eq!(layers, unordered);
    }
}
