//! Answers known independently of this program.

use pathplay::river::{Bank, Graph, Method, Puzzle, State, Trace, hint, solve};

use super::{load, puzzle, state};

fn crossings(puzzle: Puzzle, from: State, method: Method) -> Option<usize> {
    solve(puzzle, from, method).unwrap().route.map(|route| route.len())
}

#[test]
fn the_classic_graph_has_20_safe_states_16_reachable_and_17_edges() {
    let graph = Graph::new(Puzzle::CLASSIC, Puzzle::CLASSIC.start()).unwrap();
    assert_eq!(Puzzle::CLASSIC.safe_states(), 20);
    assert_eq!((graph.states().len(), graph.edges().len()), (16, 17));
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
        let solution = solve(puzzle, puzzle.start(), Method::Bfs).unwrap();
        assert_eq!(solution.route.map(|route| route.len()), fewest, "{puzzle}");
        assert_eq!(solution.shortest_routes, Some(routes), "{puzzle}");
    }
}

#[test]
fn with_four_seats_n_pairs_need_2n_minus_3_crossings() {
    for pairs in (2..60).chain([1_000_000]) {
        let puzzle = puzzle(pairs, pairs, 4);
        assert_eq!(crossings(puzzle, puzzle.start(), Method::Bfs), Some(2 * pairs as usize - 3));
    }
}

#[test]
fn dfs_tries_13_edges_and_meets_two_dead_ends() {
    let trace = Trace::record(Puzzle::CLASSIC, Puzzle::CLASSIC.start(), Method::Dfs).unwrap();
    let expected = "0,0,1>1,0,0  0,0,1>1,1,0  1,1,0>1,0,1  1,0,1>2,0,0  1,0,1>3,0,0  3,0,0>2,0,1
                    2,0,1>2,2,0  2,2,0>1,1,1  1,1,1>1,3,0  1,3,0>0,3,1  0,3,1>2,3,0  2,3,0>2,2,1
                    2,2,1>3,3,0";
    let edges = expected.split_whitespace().map(|edge| edge.split_once('>').unwrap());
    assert_eq!(trace.edges(), Vec::from_iter(edges.map(|(a, b)| (state(a), state(b)))));
    assert_eq!(trace.at(13).dead_ends, [state("1,0,0"), state("2,0,0")]);
    assert_eq!(trace.solution().expanded, 14);
}

#[test]
fn dfs_finds_a_route_but_not_the_shortest() {
    let both = |puzzle, from| [Method::Dfs, Method::Bfs].map(|m| crossings(puzzle, state(from), m));
    assert_eq!(both(Puzzle::CLASSIC, "2,2,1"), [Some(3), Some(1)]);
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
    let classic = Puzzle::CLASSIC;
    let graph = Graph::new(classic, classic.start()).unwrap();
    for (bank, rows) in [(Bank::Right, &on_the_right[..]), (Bank::Left, &on_the_left[..])] {
        for &(priests, devils, load_priests, load_devils) in rows {
            let is_row = |&&state: &&State| {
                state.boat == bank && classic.on_bank(state, bank) == load(priests, devils)
            };
            let state = *graph.states().iter().find(is_row).unwrap();
            let expected = Some(load(load_priests, load_devils));
            assert_eq!(graph.hint(state), expected, "{state}");
            assert_eq!(hint(classic, state).unwrap().unwrap().load, expected, "{state}");
        }
    }
    assert_eq!((graph.hint(classic.goal()), graph.crossings_left(classic.goal())), (None, Some(0)));
}
