//! Both searches, their traces and the hint, against the oracle.

use std::collections::{HashSet, VecDeque};

use pathplay::river::{
    Graph, LimitError, Limits, Method, Puzzle, Snapshot, State, Trace, hint, solve,
};
use proptest::prelude::*;

use super::{oracle, puzzle, seeded, state};

const METHODS: [Method; 2] = [Method::Dfs, Method::Bfs];

fn check_routes(puzzle: Puzzle, from: State) {
    let fewest = oracle::fewest_crossings(puzzle, from);
    for method in METHODS {
        let route = solve(puzzle, from, method).unwrap().route;
        assert_eq!(route.is_some(), fewest.is_some(), "{method} on {puzzle} from {from}");
        if let Some(route) = route {
            let states = oracle::play(puzzle, from, &route);
            assert_eq!(states.last(), Some(&puzzle.goal()));
            assert_eq!(HashSet::<&State>::from_iter(&states).len(), states.len());
            assert!(method == Method::Dfs || Some(route.len()) == fewest);
        }
    }
    let left = hint(puzzle, from).unwrap().map(|hint| hint.crossings_left as usize);
    assert_eq!(left, fewest);
}

/// The textbook search, photographed at the start, after each edge and at the end.
fn textbook(puzzle: Puzzle, from: State, method: Method) -> Vec<Snapshot> {
    let successors = oracle::successors(puzzle);
    let mut now = Snapshot { frontier: vec![from], visited: vec![from], ..Snapshot::default() };
    now.expanded = usize::from(method == Method::Dfs);
    let mut photos = vec![now.clone()];
    let mut queue = VecDeque::from([from]);
    loop {
        let current = match method {
            Method::Dfs => queue.back().copied(),
            Method::Bfs => queue.pop_front().inspect(|_| now.expanded += 1),
        };
        let Some(current) = current.filter(|&state| state != puzzle.goal()) else { break };
        let mut fresh = successors(&current);
        fresh.retain(|next| !now.visited.contains(next));
        if fresh.is_empty() {
            now.dead_ends.push(current);
            queue.retain(|&state| state != current);
        } else if method == Method::Dfs {
            fresh.truncate(1);
            now.expanded += 1;
        }
        for next in fresh {
            now.visited.push(next);
            queue.push_back(next);
            photos.push(Snapshot { frontier: queue.clone().into(), ..now.clone() });
        }
    }
    *photos.last_mut().unwrap() = Snapshot { frontier: queue.into(), ..now };
    photos
}

#[test]
fn both_searches_are_right_from_every_safe_state_of_every_small_puzzle() {
    for puzzle in oracle::small_puzzles(6, 5) {
        oracle::safe_states(puzzle).into_iter().for_each(|from| check_routes(puzzle, from));
    }
}

#[test]
fn every_moment_of_a_trace_is_the_textbook_search() {
    for puzzle in oracle::small_puzzles(5, 3) {
        for (from, method) in
            oracle::safe_states(puzzle).into_iter().flat_map(|from| METHODS.map(|m| (from, m)))
        {
            let trace = Trace::record(puzzle, from, method).unwrap();
            let moments: Vec<_> = (0..=trace.edges().len()).map(|n| trace.at(n)).collect();
            assert_eq!(moments, textbook(puzzle, from, method), "{method}, {puzzle}, {from}");
            assert_eq!(trace.solution(), &solve(puzzle, from, method).unwrap());
            assert_eq!(trace.at(usize::MAX).expanded, trace.solution().expanded);
            let route = trace.solution().route.as_deref().unwrap_or_default();
            for step in oracle::play(puzzle, from, route).windows(2) {
                assert!(trace.edges().contains(&(step[0], step[1])));
            }
        }
    }
}

#[test]
fn a_lost_or_impossible_state_has_no_solution() {
    for from in ["2,1,0", "9,0,1", "4294967295,4294967295,0"].map(state) {
        for method in METHODS {
            let trace = Trace::record(Puzzle::CLASSIC, from, method).unwrap();
            assert_eq!((&trace.solution().route, trace.at(0).dead_ends), (&None, vec![from]));
        }
        assert_eq!(hint(Puzzle::CLASSIC, from), Ok(None));
        let graph = Graph::new(Puzzle::CLASSIC, from).unwrap();
        assert_eq!((graph.states(), graph.index_of(from)), (&[from][..], Some(0)));
        assert_eq!((graph.neighbours(0).count(), graph.depth(0), graph.hint(from)), (0, 0, None));
    }
}

#[test]
fn route_counts_stop_past_2_to_the_53() {
    let puzzle = puzzle(200, 100, 3);
    let solution = solve(puzzle, puzzle.start(), Method::Bfs).unwrap();
    assert_eq!((solution.route.is_some(), solution.shortest_routes), (true, None));
}

#[test]
fn a_puzzle_past_the_limit_is_still_searched_where_few_states_matter() {
    let stuck = puzzle(1_000_000_000, 500_000_000, 1);
    for method in METHODS {
        let solution = solve(stuck, stuck.start(), method).unwrap();
        assert_eq!((solution.route, solution.expanded), (None, 3));
    }
    let (vast, nearly) = (puzzle(1_000_000, 500_000, 2), state("499990,999990,1"));
    let route = solve(vast, nearly, Method::Bfs).unwrap().route.unwrap();
    assert_eq!(oracle::play(vast, nearly, &route).last(), Some(&vast.goal()));
    assert_eq!(hint(vast, nearly).unwrap().unwrap().crossings_left as usize, route.len());
    assert_eq!(Some(route.len()), oracle::fewest_crossings(vast, nearly));
    let refusal = LimitError::States { states: vast.safe_states(), limits: Limits::SEARCH };
    assert_eq!(solve(vast, vast.start(), Method::Bfs), Err(refusal));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn routes_play_to_the_goal_and_bfs_is_shortest((puzzle, from) in oracle::position()) {
        check_routes(puzzle, from);
    }

    #[test]
    fn shortest_routes_are_counted_exactly((puzzle, from) in oracle::position()) {
        let expected = oracle::fewest_crossings(puzzle, from).map_or(0, |fewest| {
            let successors = oracle::successors(puzzle);
            // A walk of the fewest crossings that ends at the goal is a shortest route.
            let mut walks = std::collections::HashMap::from([(from, 1u128)]);
            for _ in 0..fewest {
                for (state, count) in std::mem::take(&mut walks) {
                    for next in successors(&state) {
                        let sum = walks.entry(next).or_default();
                        *sum = count.saturating_add(*sum);
                    }
                }
            }
            walks[&puzzle.goal()]
        });
        let counted = solve(puzzle, from, Method::Bfs).unwrap().shortest_routes;
        prop_assert_eq!(counted.map(u128::from), (expected <= 1 << 53).then_some(expected));
    }

    #[test]
    fn following_hints_takes_the_fewest_crossings((puzzle, from) in oracle::position()) {
        let graph = Graph::new(puzzle, from).unwrap();
        let fewest = oracle::fewest_crossings(puzzle, from);
        let mut state = from;
        for left in (1..=fewest.unwrap_or(0)).rev() {
            prop_assert_eq!(graph.crossings_left(state), Some(left as u32));
            let load = graph.hint(state).unwrap();
            prop_assert_eq!(hint(puzzle, state).unwrap().unwrap().load, Some(load));
            state = puzzle.cross(state, load).unwrap();
            prop_assert_eq!(puzzle.danger(state, load), None);
        }
        prop_assert_eq!(graph.hint(state), None);
        prop_assert_eq!(puzzle.is_goal(state), fewest.is_some());
    }
}
