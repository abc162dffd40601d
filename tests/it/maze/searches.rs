//! Every search against an independent oracle, and the pilots' quick ones against the textbook's.

use std::collections::HashSet;

use pathplay::maze::{Grid, Query, QueryError};
use pathplay::search::{Judgement, Limits};

use super::*;

/// The fewest moves and the least cost.
fn oracle(map: &Map, moves: Moves) -> Option<(usize, f64)> {
    let (start, is_goal) = (map.start().unwrap(), |&cell: &Cell| Some(cell) == map.goal());
    let cells = |&cell: &Cell| exits(map, moves, cell).into_iter().map(|exit| exit.0);
    let costs = |&cell: &Cell| {
        exits(map, moves, cell).into_iter().map(|(to, cost)| (to, (cost * 1e12) as u64))
    };
    let fewest = pathfinding::prelude::bfs(&start, cells, is_goal)?.len() - 1;
    Some((fewest, pathfinding::prelude::dijkstra(&start, costs, is_goal)?.1 as f64 / 1e12))
}

fn check(map: &Map, moves: Moves, method: PathSearch) {
    use PathSearch::*;
    let (report, best) = (search(map, moves, method), oracle(map, moves));
    assert_eq!(
        (report.path.is_some(), report.scanned.len()),
        (best.is_some(), report.expanded),
        "{method}"
    );
    let (Some(path), Some((fewest, least))) = (&report.path, best) else { return };
    assert_eq!((path.first().copied(), path.last().copied()), (map.start(), map.goal()));
    assert_eq!(HashSet::<&Cell>::from_iter(path).len(), path.len(), "{method}");
    let cost_of =
        |pair: &[Cell]| exits(map, moves, pair[0]).iter().find(|exit| exit.0 == pair[1]).unwrap().1;
    let cost: f64 = path.windows(2).map(cost_of).sum();
    assert!((report.cost.unwrap() - cost).abs() < 1e-6, "{method}");
    match method {
        Bfs | Iddfs => assert_eq!(report.moves(), Some(fewest), "{method}"),
        Ucs | Astar | Bidirectional | Jps => assert!((cost - least).abs() < 1e-6, "{method}"),
        Dfs | Greedy | AstarSum | Longest => {}
    }
}

fn any_moves() -> impl Strategy<Value = Moves> {
    prop_oneof![Just(Moves::Straight), Just(Moves::Diagonal)]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_search_keeps_its_promise_on_plain_maps(map in maps(1), moves in any_moves()) {
        PathSearch::ALL.into_iter().for_each(|method| check(&map, moves, method));
    }

    #[test]
    fn every_search_keeps_its_promise_on_weighted_maps(map in maps(9), moves in any_moves()) {
        let methods = PathSearch::ALL.into_iter().filter(|&method| method != PathSearch::Jps);
        methods.for_each(|method| check(&map, moves, method));
    }

    #[test]
    fn a_record_is_the_same_search_and_accepts_its_own_steps(map in maps(1), moves in any_moves()) {
        let mut finder = Pathfinder::new(&map, moves);
        for method in PathSearch::ALL {
            let query = map.query(method).unwrap();
            let record = finder.record(query, Limits::DEFAULT).unwrap();
            assert_eq!(*record.report(), finder.report(query).unwrap());
            for (step, &cell) in record.report().scanned.iter().enumerate().take(8) {
                assert_eq!(record.judge(step, cell), Judgement::Right);
                let way = record.way_back(record.visit(step + 1, cell).unwrap());
                assert!(way[0] == cell && [query.start, query.goal].contains(&way[way.len() - 1]));
            }
        }
    }

    #[test]
    fn the_quick_weighted_astar_is_the_textbooks_step_for_step(map in maps(9)) {
        let (mut finder, query) = (Pathfinder::new(&map, Moves::Straight), map.query(PathSearch::Astar).unwrap());
        for query in [query, Query { start: query.goal, goal: query.start, ..query }, query] {
            assert_eq!(finder.report(query).unwrap(), *finder.record(query, Limits::DEFAULT).unwrap().report());
        }
    }

    #[test]
    fn the_quick_searches_agree_with_the_textbooks(map in maps(1)) {
        let mut grid = Grid::of(&map);
        for method in PathSearch::ALL {
            let textbook = search(&map, Moves::Straight, method);
            let path = grid.search(method, map.start().unwrap(), map.goal().unwrap()).map(<[Cell]>::to_vec);
            // A* may break a tie another way.
            if method == PathSearch::Astar {
                assert_eq!(path.map(|path| path.len() - 1), textbook.moves());
            } else {
                assert_eq!((path, grid.scanned()), (textbook.path, &textbook.scanned[..]), "{method}");
            }
        }
    }
}

#[test]
fn the_default_map_has_the_known_walls_and_answers() {
    let map = Map::default();
    assert_eq!(
        (map.width(), map.height(), map.start(), map.goal()),
        (40, 20, Some(at(4, 9)), Some(at(31, 14)))
    );
    assert_eq!(map.to_string().matches('#').count(), 116 + 2 * 20 + 10);
    let [bfs, astar, jps, longest] =
        [PathSearch::Bfs, PathSearch::Astar, PathSearch::Jps, PathSearch::Longest]
            .map(|method| search(&map, Moves::Straight, method));
    assert!(astar.expanded < bfs.expanded / 2 && jps.expanded < astar.expanded / 10);
    assert_eq!(astar.moves(), Some(36));
    assert!(longest.moves() > Some(300));
}

#[test]
fn astar_sum_can_miss_the_shortest_path() {
    let map: Map = include_str!("../../../examples/detour.txt").parse().unwrap();
    let moves = [PathSearch::Astar, PathSearch::AstarSum]
        .map(|method| search(&map, Moves::Straight, method).moves());
    assert_eq!(moves, [Some(24), Some(26)]);
}

#[test]
fn one_step_is_not_a_way_to_the_tail() {
    for method in PathSearch::ALL {
        let mut grid = Grid::of(&"##.\n##.".parse().unwrap());
        let round = [at(1, 0), at(2, 0), at(2, 1), at(1, 1)];
        assert_eq!(grid.detour(method, at(1, 0), at(1, 1)), Some(&round[..]));
        grid.set_wall(at(2, 1), true);
        assert_eq!(grid.detour(method, at(1, 0), at(1, 1)), None);
    }
}

#[test]
fn a_query_that_cannot_be_searched_says_why() {
    let mut finder = Pathfinder::new(&"S#\n5G".parse().unwrap(), Moves::Straight);
    let mut ask = |goal, search| {
        finder.find(Query { start: at(0, 0), goal, search }).map(|report| report.cost)
    };
    assert_eq!(ask(at(2, 0), PathSearch::Bfs), Err(QueryError::Outside(at(2, 0), 2, 2)));
    assert_eq!(ask(at(1, 0), PathSearch::Bfs), Err(QueryError::Wall(at(1, 0))));
    assert_eq!(ask(at(1, 1), PathSearch::Jps), Err(QueryError::Weighted));
    assert_eq!(ask(at(0, 0), PathSearch::Bidirectional), Ok(Some(0.0)));
}

#[test]
fn editing_keeps_the_markers_apart_and_off_the_walls() {
    let mut map = Map::default();
    map.set_weight(at(4, 9), Map::WALL);
    map.set_weight(at(99, 99), Map::WALL);
    map.move_start(at(31, 14));
    map.move_goal(at(0, 0));
    map.move_goal(at(40, 3));
    assert_eq!(map, Map::default());
    map.set_weight(at(0, 0), 1);
    map.move_goal(at(0, 0));
    assert_eq!(search(&map, Moves::Diagonal, PathSearch::Bfs).path, None);
}
