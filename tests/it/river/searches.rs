//! Every search, the estimate and the hint, against the oracle.

use pathplay::river::{
    Graph, LimitError, Limits, Puzzle, PuzzleSpace, Solution, hint, solve, solve_observed, trace,
};
use pathplay::search::{Search, Space};
use proptest::prelude::*;

use super::{level, oracle, puzzle, seeded, state};

#[test]
fn a_lost_state_has_no_solution() {
    let (classic, lost) = (Puzzle::classic(), state("2,1,0"));
    assert!(
        Search::ALL.iter().all(|&search| solve(&classic, lost, search).unwrap().route.is_none())
    );
    assert_eq!(hint(&classic, lost), Ok(None));
    let graph = Graph::new(&classic, lost).unwrap();
    assert_eq!((graph.states(), graph.index_of(lost)), (&[lost][..], Some(0)));
    assert_eq!((graph.neighbours(0).count(), graph.depth(0), graph.hint(lost)), (0, 0, None));
}

#[test]
fn route_counts_stop_past_2_to_the_53() {
    let puzzle = puzzle(200, 100, 3);
    let solution = solve(&puzzle, puzzle.start(), Search::Bfs).unwrap();
    assert_eq!((solution.route.is_some(), solution.shortest_routes), (true, None));
}

#[test]
fn a_puzzle_past_the_limit_is_still_searched_where_few_states_matter() {
    let stuck = puzzle(1_000_000_000, 500_000_000, 1);
    for search in [Search::Dfs, Search::Bfs, Search::Astar] {
        let solution = solve(&stuck, stuck.start(), search).unwrap();
        assert_eq!((solution.route, solution.expanded), (None, 3));
        assert_eq!(trace(&stuck, stuck.start(), search, Limits::TRACE).unwrap().steps(), 3);
    }
    let vast = puzzle(1_000_000, 500_000, 2);
    let nearly = vast.parse_state("499990,999990,1").unwrap();
    let route = solve(&vast, nearly, Search::Bfs).unwrap().route.unwrap();
    assert_eq!(Some(oracle::play(&vast, nearly, &route)), oracle::least_cost(&vast, nearly));
    assert_eq!(hint(&vast, nearly).unwrap().unwrap().cost_left, route.cost());
    let refusal = LimitError::States { states: vast.most_states(), limits: Limits::PAIRS };
    assert_eq!(solve(&vast, vast.start(), Search::Bfs), Err(refusal));
}

#[test]
fn the_estimate_saves_a_star_work_on_the_torch() {
    let train = level("last-train");
    let [blind, guided] = [Search::Ucs, Search::Astar]
        .map(|search| solve(train, train.start(), search).unwrap().expanded);
    assert_eq!((blind, guided), (57, 42));
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_route_is_legal_and_as_good_as_its_search_promises((puzzle, from) in oracle::position()) {
        let (least, fewest) = (oracle::least_cost(&puzzle, from), oracle::fewest_crossings(&puzzle, from));
        for search in Search::ALL {
            let solution = solve(&puzzle, from, search).unwrap();
            let recorded = trace(&puzzle, from, search, Limits::TRACE).unwrap();
            let counts = |found: &Solution| (found.expanded, found.route.as_ref().map(|route| Vec::from_iter(route.crossings())));
            prop_assert_eq!(counts(&Solution::of(&puzzle, &recorded)), counts(&solution));
            let mut edges = Vec::new();
            let observed = solve_observed(&puzzle, from, search, Limits::TRACE, |a, b| edges.push((a, b)));
            prop_assert_eq!(observed.as_ref(), Ok(&solution));
            prop_assert!(recorded.edges().eq(edges));
            prop_assert_eq!(solution.route.is_some(), least.is_some(), "{}", search);
            let Some(route) = solution.route else { continue };
            prop_assert_eq!(oracle::play(&puzzle, from, &route), route.cost());
            prop_assert!(!search.finds_cheapest() || Some(route.cost()) == least, "{}", search);
            prop_assert!(!matches!(search, Search::Bfs | Search::Iddfs) || Some(route.len()) == fewest);
        }
    }

    #[test]
    fn a_space_gives_the_same_moves_however_they_are_read((puzzle, from) in oracle::position()) {
        let space = PuzzleSpace::new(&puzzle, Limits::SEARCH);
        let folded = |state, skipped| {
            let mut moves = space.successors(state);
            let first = Vec::from_iter(std::iter::from_fn(|| moves.next()).take(skipped));
            moves.fold(first, |all, next| [all, vec![next]].concat())
        };
        assert!(puzzle.moves(from).eq(folded(from, 0)) && puzzle.moves(from).eq(folded(from, 1)));
        space.successors(from).for_each(|(next, _)| assert!(puzzle.moves(next).eq(folded(next, 0))));
    }

    /// Consistent, and so admissible; the second is checked directly too.
    #[test]
    fn the_estimate_is_never_too_high((puzzle, from) in oracle::position()) {
        let (graph, space) = (Graph::new(&puzzle, from).unwrap(), PuzzleSpace::new(&puzzle, Limits::SEARCH));
        prop_assert_eq!(space.estimate(puzzle.goal()), 0);
        for (index, &state) in graph.states().iter().enumerate() {
            prop_assert!(graph.cost_left(index).is_none_or(|cost| space.estimate(state) <= cost));
            for (next, cost) in puzzle.moves(state) {
                prop_assert!(space.estimate(state) <= cost + space.estimate(next));
            }
        }
    }

    #[test]
    fn the_cheapest_routes_are_counted_and_listed_exactly((puzzle, from) in oracle::position()) {
        let counted = solve(&puzzle, from, Search::Ucs).unwrap().shortest_routes.unwrap();
        prop_assume!(counted < 3000);
        let all = pathfinding::prelude::astar_bag_collect(&from, |&state| oracle::moves(&puzzle, state), |_| 0, |&state| state == puzzle.goal());
        let crossings = |states: Vec<_>| Vec::from_iter(states.windows(2).map(|pair| puzzle.crossing_between(pair[0], pair[1])));
        let expected = Vec::from_iter(all.into_iter().flat_map(|all| all.0).map(crossings));
        let mut listed = std::collections::HashSet::new();
        let graph = Graph::new(&puzzle, from).unwrap();
        graph.for_each_cheapest_route(|route| listed.insert(route.to_vec()).then_some(()).ok_or("listed twice")).unwrap();
        prop_assert_eq!(counted as usize, expected.len());
        prop_assert_eq!(listed, expected.into_iter().collect());
    }

    #[test]
    fn following_hints_costs_the_least((puzzle, from) in oracle::position()) {
        let (graph, first) = (Graph::new(&puzzle, from).unwrap(), hint(&puzzle, from).unwrap());
        let (mut state, mut cost, mut crossings) = (from, 0, 0);
        while let Some(crossing) = graph.hint(state).and_then(|hint| hint.crossing) {
            prop_assert_eq!(hint(&puzzle, state).unwrap(), graph.hint(state));
            state = puzzle.cross(state, crossing.load, crossing.to).unwrap();
            prop_assert_eq!(puzzle.danger(state, crossing), None);
            cost += puzzle.cost(crossing.load);
            crossings += 1;
        }
        let promised = first.map(|hint| (hint.cost_left, hint.crossings_left));
        prop_assert_eq!(puzzle.is_goal(state).then_some((cost, crossings)), promised);
        prop_assert_eq!(first.map(|hint| hint.cost_left), oracle::least_cost(&puzzle, from));
    }
}
