//! What each search finds, against `pathfinding`.

use pathfinding::prelude::{astar_bag_collect, bfs, dijkstra_all};
use pathplay::search::{Cost, Distances, Ending, Limits, Search, Searcher, Space, run};
use proptest::prelude::*;

use super::{Listed, graphs, seeded};

#[test]
fn a_name_reads_back_in_any_case_and_a_wrong_one_lists_them() {
    for search in Search::ALL {
        assert_eq!(search.to_string().to_uppercase().parse(), Ok(search));
        assert_eq!(serde_json::to_value(search).unwrap(), search.name());
    }
    let error = "dijkstra".parse::<Search>().unwrap_err().to_string();
    assert!(error.ends_with("dfs, bfs, iddfs, ucs, greedy, astar, bidirectional"), "{error}");
}

#[test]
fn a_search_at_its_limit_says_so() {
    let line = Listed::both_ways(&Vec::from_iter((0..99).map(|n| (n, n + 1, 1))), 99);
    for search in Search::ALL {
        assert!(run(&line, 0, search, Limits { states: 50, ..Limits::DEFAULT }).is_stopped());
    }
    let deepen = |expansions| run(&line, 0, Search::Iddfs, Limits { expansions, states: 100 });
    assert_eq!((deepen(5049).ending, deepen(5049).expanded), (Ending::Stopped, 5049));
    assert_eq!(deepen(5050).route().unwrap().moves(), 99);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_route_is_real_and_as_good_as_promised(graph in graphs()) {
        let next = |&state: &usize| Vec::from_iter(graph.successors(state).map(|next| next.0));
        let fewest = bfs(&0, next, |&state| state == graph.goal).map(|states| states.len() - 1);
        let mut searcher = Searcher::default();
        for search in Search::ALL {
            let outcome = searcher.run(&graph, 0, search, Limits::DEFAULT, |_| {});
            prop_assert_eq!(&outcome, &run(&graph, 0, search, Limits::DEFAULT));
            let Some(route) = outcome.route() else {
                prop_assert_eq!((fewest, outcome.ending), (None, Ending::Exhausted));
                continue;
            };
            let cost = |pair: &[usize]| graph.successors(pair[0]).find(|m| m.0 == pair[1]).unwrap().1;
            prop_assert_eq!(route.states.windows(2).map(cost).sum::<Cost>(), route.cost);
            prop_assert_eq!((route.states[0], route.states[route.moves()]), (0, graph.goal));
            if search.finds_cheapest() {
                prop_assert_eq!(Some(route.cost), graph.least_cost_from(0), "{}", search);
            } else if matches!(search, Search::Bfs | Search::Iddfs) {
                prop_assert_eq!(Some(route.moves()), fewest, "{}", search);
            }
        }
    }

    #[test]
    fn the_best_routes_are_counted(graph in graphs()) {
        for search in [Search::Bfs, Search::Ucs] {
            let cost = |cost| if search == Search::Bfs { 1 } else { cost };
            let next = |&state: &usize| Vec::from_iter(graph.successors(state).map(|m| (m.0, cost(m.1))));
            let all = astar_bag_collect(&0, next, |_| 0, |&state| state == graph.goal);
            let count = all.map_or(0, |(routes, _)| routes.len() as u64);
            prop_assert_eq!(run(&graph, 0, search, Limits::DEFAULT).best_routes, Some(count));
        }
    }

    #[test]
    fn distances_are_least_costs(graph in graphs()) {
        let expected = dijkstra_all(&0, |&state| Vec::from_iter(graph.successors(state)));
        let distances = Distances::measure(&graph, 0, None, Limits::DEFAULT).unwrap();
        for state in 1..graph.size {
            prop_assert_eq!(distances.get(&graph, state), expected.get(&state).map(|found| found.1));
        }
    }
}
