//! The four searches against an independent oracle, and map files.

use std::collections::HashSet;

use pathplay::snake::{Grid, Map, PathSearch};

use super::*;

fn maps() -> impl Strategy<Value = Map> {
    let walls = |(width, height, density): (usize, usize, f64)| {
        let cells = prop::collection::vec(prop::bool::weighted(density), width * height);
        (Just(width), cells, 0..width * height, 1..width * height)
    };
    (2..24_usize, 1..24_usize, 0.0..0.4).prop_flat_map(walls).prop_map(
        |(width, walls, start, gap)| {
            let mut symbols: Vec<char> =
                walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
            symbols[start] = 'S';
            symbols[(start + gap) % walls.len()] = 'G';
            symbols
                .chunks(width)
                .map(|row| String::from_iter(row) + "\n")
                .collect::<String>()
                .parse()
                .unwrap()
        },
    )
}

fn oracle(map: &Map) -> Option<usize> {
    let size = size(Size::MAX_SIDE, Size::MAX_SIDE);
    let exits = |&cell: &Cell| {
        let near =
            Heading::ALL.into_iter().filter_map(move |heading| size.neighbour(cell, heading));
        near.filter(|&next| !map.is_wall(next))
    };
    pathfinding::prelude::bfs(&map.start(), exits, |&cell| cell == map.goal())
        .map(|path| path.len())
}

fn is_distinct(cells: &[Cell]) -> bool {
    cells.iter().collect::<HashSet<_>>().len() == cells.len()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_path_is_simple_and_astar_is_as_short_as_bfs(map in maps()) {
        let (shortest, mut reused) = (oracle(&map), map.grid());
        for search in PathSearch::ALL {
            let report = map.search(search);
            assert_eq!(reused.search(search, map.start(), map.goal()), report.path.as_deref());
            assert!(is_distinct(&report.scanned) && !report.scanned.iter().any(|&cell| map.is_wall(cell)));
            assert_eq!(report.path.is_some(), shortest.is_some());
            let Some(path) = report.path else { continue };
            assert_eq!((path[0], path[path.len() - 1]), (map.start(), map.goal()));
            assert!(is_walk(&path) && is_distinct(&path));
            assert!(path.iter().all(|cell| report.scanned.contains(cell)));
            if matches!(search, PathSearch::Bfs | PathSearch::Astar) {
                assert_eq!(Some(path.len()), shortest);
            }
        }
    }

    #[test]
    fn a_map_survives_being_saved_in_any_way(map in maps()) {
        let text = map.to_string();
        for saved in [text.replace('\n', " \r\n\r\n"), text.replace('\n', "\r"), text.trim().to_lowercase()] {
            assert_eq!(saved.parse::<Map>().unwrap(), map);
        }
    }

    #[test]
    fn any_text_is_a_map_or_an_error(text in "([#.]{0,2}[SGsg 路\t]?[#.]{0,2}[\n\r]){0,4}|\\PC{0,20}") {
        if let Ok(map) = text.parse::<Map>() {
            assert_eq!(map.search(PathSearch::Astar).path.map(|path| path.len()), oracle(&map));
        }
    }
}

#[test]
fn the_default_map_has_the_known_walls_and_answers() {
    let map = Map::default();
    assert_eq!(
        (map.width(), map.height(), map.start(), map.goal()),
        (40, 20, at(4, 9), at(31, 14))
    );
    assert_eq!(map.to_string().matches('#').count(), 116 + 2 * 20 + 10);
    let [bfs, astar, _, longest] = PathSearch::ALL.map(|search| map.search(search));
    assert!(astar.scanned.len() < bfs.scanned.len() / 2);
    assert_eq!(astar.path.unwrap().len(), 37);
    assert!(longest.path.unwrap().len() > 300);
}

#[test]
fn astar_sum_can_miss_the_shortest_path() {
    let map: Map = include_str!("../../../examples/detour.txt").parse().unwrap();
    let moves = |search| map.search(search).path.unwrap().len() - 1;
    assert!(moves(PathSearch::AstarSum) > moves(PathSearch::Astar));
}

#[test]
fn one_step_is_not_a_way_to_the_tail() {
    let mut grid = Grid::default();
    let square: &[(u16, u16)] = &[(1, 0), (0, 0), (0, 1), (1, 1)];
    for search in PathSearch::ALL {
        grid.load(&position(size(3, 2), &[square], (2, 0)));
        let round = [at(1, 0), at(2, 0), at(2, 1), at(1, 1)];
        assert_eq!(grid.detour(search, at(1, 0), at(1, 1)), Some(&round[..]));
        grid.set_wall(at(2, 1), true);
        assert_eq!(grid.detour(search, at(1, 0), at(1, 1)), None);
    }
}

#[test]
fn editing_keeps_the_markers_apart_and_off_the_walls() {
    let mut map = Map::default();
    map.set_wall(map.start(), true);
    map.set_wall(at(99, 99), true);
    map.move_start(map.goal());
    map.move_goal(at(0, 0));
    map.move_goal(at(40, 3));
    assert_eq!(map, Map::default());
    map.set_wall(at(0, 0), false);
    map.move_goal(at(0, 0));
    assert_eq!(map.search(PathSearch::Bfs).path, None);
}

#[test]
fn a_bad_map_is_refused_with_its_place() {
    for (text, message) in [
        ("", "the map has no rows"),
        ("S..", "the map has no goal (G)"),
        ("S.G\n\n..", "line 3: this row has 2 cells, but the first has 3"),
        ("S.G\r\n.x.", "line 2: 'x' in column 2 is not # . S or G"),
        ("S.G\n..S", "line 2: a second S in column 3"),
        (&".".repeat(2049), "line 1: a map is at most 2048 by 2048 cells"),
        (&".\n".repeat(2049), "line 2049: a map is at most 2048 by 2048 cells"),
    ] {
        assert_eq!(text.parse::<Map>().unwrap_err().to_string(), message);
    }
}
