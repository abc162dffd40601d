//! What a trace means, and the judging of a student's guess.

use pathplay::search::{Judgement, Limits, Mark, Mistake, Search, Space, Trace, run};
use proptest::prelude::*;

use super::{Listed, graphs, seeded};

/// Two ways from 0 to 4, by 1 or more dearly by 2, and a blind alley of 5 and 6.
fn fork() -> Listed {
    let moves = [(0, 5, 1), (5, 6, 1), (0, 1, 1), (0, 2, 3), (1, 3, 1), (2, 3, 1), (3, 4, 9)];
    Listed::both_ways(&moves, 4)
}

fn record(graph: &Listed, search: Search) -> Trace<usize> {
    Trace::record(graph, 0, search, Limits::DEFAULT)
}

fn marked(trace: &Trace<usize>, step: usize, wanted: Mark) -> Vec<usize> {
    trace.marks(step).filter(|found| found.1 == wanted).map(|found| found.0.state).collect()
}

#[test]
fn a_state_that_adds_nothing_new_is_no_dead_end_if_a_route_can_use_it() {
    let bfs = record(&fork(), Search::Bfs);
    assert_eq!(marked(&bfs, usize::MAX, Mark::DeadEnd), [5, 6]);
    assert_eq!(marked(&bfs, usize::MAX, Mark::Visited), [2]);
    assert_eq!(marked(&bfs, 4, Mark::DeadEnd), [0; 0]);
    let dfs = record(&fork(), Search::Dfs);
    assert_eq!(marked(&dfs, usize::MAX, Mark::BackedOut), [5, 6, 2]);
    assert_eq!(marked(&dfs, usize::MAX, Mark::Route), [0, 1, 3, 4]);
}

#[test]
fn each_round_of_iterative_deepening_begins_afresh() {
    let trace = record(&fork(), Search::Iddfs);
    let order = Vec::from_iter(trace.expansions().map(|visit| visit.state));
    assert_eq!(order, [0, 0, 5, 1, 2, 0, 5, 6, 1, 3, 2, 0, 5, 6, 1, 3, 4]);
    assert_eq!((trace.depth_limit(5), trace.marks(5).count()), (Some(1), 4));
    assert_eq!((trace.depth_limit(6), trace.marks(6).count()), (Some(2), 1));
}

#[test]
fn a_wrong_guess_is_told_why() {
    let graph = fork();
    for (search, step, guess, expected) in [
        (Search::Ucs, 1, 2, Mistake::NotLowest { guessed: 3, lowest: 1 }),
        (Search::Bfs, 2, 6, Mistake::NotLowest { guessed: 2, lowest: 1 }),
        (Search::Bfs, 1, 0, Mistake::AlreadyExpanded),
        (Search::Astar, 1, 4, Mistake::NotReached),
        (Search::Dfs, 0, 1, Mistake::BeginsAtStart),
        (Search::Dfs, 2, 1, Mistake::NotFromDeepest),
        (Search::Dfs, 99, 1, Mistake::Finished),
        (Search::Iddfs, 3, 6, Mistake::PastDepthLimit { limit: 1 }),
        (Search::Iddfs, 16, 2, Mistake::ShorterWayKnown),
    ] {
        let judgement = record(&graph, search).judge(&graph, step, guess);
        assert_eq!(judgement, Judgement::Wrong(expected), "{search} at {step}");
    }
    for search in [Search::Dfs, Search::Bfs, Search::Ucs] {
        let guesses = [5, 1].map(|guess| record(&graph, search).judge(&graph, 1, guess));
        assert_eq!(guesses, [Judgement::Right, Judgement::Tied], "{search}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_tie_can_be_taken_and_an_exact_search_stays_exact(graph in graphs(), salt in 0..97usize) {
        for search in Search::ALL {
            let usual = record(&graph, search);
            let (mut trace, mut step) = (usual.clone(), 0);
            while step < trace.steps().min(12) {
                let states = usual.visits().iter().map(|visit| visit.state);
                let tied = Vec::from_iter(states.filter(|&state| trace.judge(&graph, step, state) == Judgement::Tied));
                if let Some(&pick) = tied.get(salt % (tied.len() + 1)) {
                    let taken = |trace: &Trace<_>, steps| Vec::from_iter(trace.expansions().take(steps).map(|it| (it.state, it.direction)));
                    let before = taken(&trace, step);
                    trace = trace.breaking_tie(&graph, Limits::DEFAULT, step, pick);
                    prop_assert_eq!(taken(&trace, step), before, "{}", search);
                    prop_assert_eq!(trace.expanded_at(step + 1).unwrap().state, pick, "{}", search);
                }
                step += 1;
            }
            let measure = |trace: &Trace<_>| trace.outcome().route().map(|route| match search {
                Search::Bfs | Search::Iddfs => route.states.len() as u64,
                Search::Ucs | Search::Astar | Search::Bidirectional => route.cost,
                Search::Dfs | Search::Greedy => 0,
            });
            prop_assert_eq!(measure(&trace), measure(&usual), "{}", search);
        }
    }

    #[test]
    fn every_step_takes_the_head_of_the_frontier(graph in graphs()) {
        for search in Search::ALL {
            let trace = record(&graph, search);
            prop_assert_eq!(trace.outcome(), &run(&graph, 0, search, Limits::DEFAULT));
            prop_assert_eq!(trace.steps(), trace.outcome().expanded);
            let largest = trace.frontiers().map(|frontier| frontier.len()).max();
            // A failed dive has backed out of everything by its last step.
            if !search.is_depth_first() || trace.outcome().route().is_some() {
                prop_assert_eq!(largest, Some(trace.outcome().largest_frontier), "{}", search);
            }
            for (step, frontier) in trace.frontiers().enumerate().take(trace.steps()) {
                prop_assert_eq!(&frontier, &trace.frontier(step));
                let next = trace.expanded_at(step + 1).unwrap();
                prop_assert_eq!(trace.judge(&graph, step, next.state), Judgement::Right);
                if !search.is_depth_first() {
                    prop_assert_eq!(frontier[0], next, "{}", search);
                } else if let Some(parent) = trace.parent(next) {
                    prop_assert!(frontier.contains(&parent));
                }
            }
        }
    }

    #[test]
    fn no_route_passes_a_dead_end(graph in graphs()) {
        let next = |&state: &usize| Vec::from_iter(graph.successors(state));
        let routes = pathfinding::prelude::yen(&0, next, |&state| state == graph.goal, 8);
        for search in [Search::Bfs, Search::Ucs, Search::Greedy, Search::Astar] {
            let dead_ends = marked(&record(&graph, search), usize::MAX, Mark::DeadEnd);
            let is_dead = |state| dead_ends.contains(state);
            prop_assert!(!routes.iter().flat_map(|route| &route.0).any(is_dead), "{}", search);
        }
    }
}
