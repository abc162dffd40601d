//! Answers known independently of this program.

use pathplay::river::{Graph, Limits, Place, Puzzle, State, hint, solve, trace};
use pathplay::search::Search;

use super::{level, load, puzzle, state};

fn crossings(puzzle: &Puzzle, from: State, search: Search) -> Option<usize> {
    solve(puzzle, from, search).unwrap().route.map(|route| route.len())
}

#[test]
fn the_classics_least_costs_and_how_many_routes_have_them() {
    let mut two_seats = level("four-couples").description().clone();
    two_seats.rules.seats = 2;
    for (puzzle, least, routes) in [
        (level("wolf-goat-cabbage"), Some(7), 2),
        (level("heavy-family"), Some(9), 1),
        (level("heavy-family-and-dog"), Some(11), 6),
        (level("three-couples"), Some(11), 486),
        (&two_seats.try_into().unwrap(), None, 0),
        (level("four-couples"), Some(9), 15_360),
        (level("five-couples"), Some(11), 711_480),
        (level("island"), Some(16), 677_376),
        (level("two-rowers"), Some(13), 4),
        (level("three-sacks"), Some(13), 8),
        (level("family-and-thief"), Some(17), 2),
        (level("bridge-and-torch"), Some(15), 2),
        (level("last-train"), Some(29), 8),
    ] {
        for search in [Search::Ucs, Search::Astar, Search::Bidirectional] {
            let solution = solve(puzzle, puzzle.start(), search).unwrap();
            assert_eq!(solution.route.map(|route| route.cost()), least, "{search} on {puzzle}");
            assert!(search != Search::Ucs || solution.shortest_routes == Some(routes), "{puzzle}");
        }
        let mut listed = 0;
        let count = |_: &[_]| {
            listed += 1;
            Ok::<(), ()>(())
        };
        Graph::new(puzzle, puzzle.start()).unwrap().for_each_cheapest_route(count).unwrap();
        assert_eq!(listed, routes, "{puzzle}");
    }
}

#[test]
fn the_classic_graph_has_20_safe_states_16_reachable_and_17_edges() {
    let classic = Puzzle::classic();
    let graph = Graph::new(&classic, classic.start()).unwrap();
    assert_eq!((classic.most_states(), graph.states().len(), graph.edge_count()), (20, 16, 17));
}

#[test]
fn fewest_crossings_and_shortest_routes() {
    for (priests, devils, seats, fewest, routes) in [
        (2, 2, 2, Some(5), 4),
        (3, 3, 2, Some(11), 4),
        (4, 4, 2, None, 0),
        (4, 3, 2, Some(11), 25),
        (4, 2, 3, Some(5), 22),
        (5, 5, 3, Some(11), 25),
        (6, 6, 3, None, 0),
        (100, 100, 4, Some(197), 361),
    ] {
        let puzzle = puzzle(priests, devils, seats);
        let solution = solve(&puzzle, puzzle.start(), Search::Bfs).unwrap();
        assert_eq!(solution.route.map(|route| route.len()), fewest, "{puzzle}");
        assert_eq!(solution.shortest_routes, Some(routes), "{puzzle}");
    }
}

#[test]
fn with_four_seats_n_pairs_need_2n_minus_3_crossings() {
    for pairs in (2..60).chain([1_000_000]) {
        let puzzle = puzzle(pairs, pairs, 4);
        assert_eq!(crossings(&puzzle, puzzle.start(), Search::Bfs), Some(2 * pairs as usize - 3));
    }
}

#[test]
fn dfs_tries_13_edges_and_backs_out_of_two_states() {
    let classic = Puzzle::classic();
    let trace = trace(&classic, classic.start(), Search::Dfs, Limits::TRACE).unwrap();
    let expected = "0,0,1>1,0,0  0,0,1>1,1,0  1,1,0>1,0,1  1,0,1>2,0,0  1,0,1>3,0,0  3,0,0>2,0,1
                    2,0,1>2,2,0  2,2,0>1,1,1  1,1,1>1,3,0  1,3,0>0,3,1  0,3,1>2,3,0  2,3,0>2,2,1
                    2,2,1>3,3,0";
    let edges = expected.split_whitespace().map(|edge| edge.split_once('>').unwrap());
    assert!(trace.edges().eq(edges.map(|(a, b)| (state(a), state(b)))));
    assert_eq!(trace.abandoned(), ["1,0,0", "2,0,0"].map(state));
    assert_eq!(trace.steps(), 14);
}

#[test]
fn dfs_finds_a_route_but_not_the_shortest() {
    let both = |puzzle: Puzzle, from| {
        [Search::Dfs, Search::Bfs].map(|m| crossings(&puzzle, state(from), m))
    };
    assert_eq!(both(Puzzle::classic(), "2,2,1"), [Some(3), Some(1)]);
    assert_eq!(both(puzzle(3, 3, 3), "0,0,1"), [Some(9), Some(5)]);
}

#[test]
fn the_hint_agrees_with_the_classic_table() {
    // Priests and devils on the boat's bank, then the priests and devils to load.
    let on_the_right = [
        (0, 1, 0, 1),
        (0, 2, 0, 2),
        (0, 3, 0, 2),
        (3, 2, 0, 2),
        (3, 3, 0, 2),
        (1, 1, 1, 1),
        (2, 2, 2, 0),
        (3, 1, 2, 0),
    ];
    let on_the_left = [
        (0, 1, 0, 1),
        (0, 2, 0, 1),
        (0, 3, 0, 1),
        (1, 1, 1, 0),
        (2, 2, 1, 1),
        (3, 1, 0, 1),
        (3, 2, 0, 1),
    ];
    let classic = Puzzle::classic();
    let graph = Graph::new(&classic, classic.start()).unwrap();
    for (bank, rows) in [(Place::Right, &on_the_right[..]), (Place::Left, &on_the_left[..])] {
        for &(priests, devils, load_priests, load_devils) in rows {
            let is_row = |&&state: &&State| {
                state.boat() == bank && classic.group_at(state, bank) == load(priests, devils)
            };
            let state = *graph.states().iter().find(is_row).unwrap();
            let crossing = graph.hint(state).unwrap().crossing.unwrap();
            assert_eq!(crossing.load, load(load_priests, load_devils), "{}", classic.show(state));
            assert_eq!(hint(&classic, state), Ok(graph.hint(state)));
        }
    }
    assert_eq!(
        graph.hint(classic.goal()).map(|hint| (hint.crossing, hint.cost_left)),
        Some((None, 0))
    );
}
