//! Times the searches on maps against `pathfinding` and `grid_pathfinding`, in turns in one process.
//!
//! `cargo bench --bench maze -- MAP SCENARIO` adds a Moving AI scenario of your own.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use pathplay::maze::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn main() {
    plain();
    weighted();
    println!(
        "\njps, µs a query                    ours  grid_pathfinding  ratio   set-up ms: ours  theirs"
    );
    let files = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with("--")));
    if let [map, scenario] = &files[..] {
        let Scenario(problems) = Scenario::load(Path::new(scenario)).unwrap();
        // Thousands of problems would take the peer many minutes with four ways.
        let sample = problems.iter().step_by(problems.len().div_ceil(100));
        let ends = Vec::from_iter(sample.map(|problem| (problem.start, problem.goal)));
        jumps("the scenario", &Map::load(Path::new(map)).unwrap(), &ends);
    }
    for (name, map) in [
        ("50x50 rooms", made(MazeKind::Rooms, 50)),
        ("600x600 rooms", made(MazeKind::Rooms, 600)),
        ("301x301 backtracker", made(MazeKind::Backtracker, 301)),
        ("301x301 prim", made(MazeKind::Prim, 301)),
        ("500x500, 1% walls", scattered(500, 0.01)),
        ("500x500, 20% walls", scattered(500, 0.2)),
    ] {
        jumps(name, &map, &random_ends(&map, 100));
    }
}

/// The best of several runs of each, taken in turns, in microseconds.
fn race<const N: usize>(runs: usize, mut work: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..runs {
        for (best, work) in best.iter_mut().zip(&mut work) {
            let began = Instant::now();
            work();
            *best = best.min(began.elapsed().as_secs_f64() * 1e6);
        }
    }
    best
}

fn made(kind: MazeKind, side: u16) -> Map {
    generate(kind, MapSize::new(side, side).unwrap(), 77)
}

/// Corner to corner through scattered walls: the first seed that leaves a way.
fn scattered(side: u16, walls: f64) -> Map {
    let draw = |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut map = Map::from_fn(side, side, |_| u8::from(!rng.random_bool(walls)));
        map.place_missing_markers();
        map
    };
    let has_way = |map: &Map| peer_astar(map, map.query(PathSearch::Astar).unwrap()).is_some();
    (0..).map(draw).find(has_way).unwrap()
}

/// Pairs of cells that the start can reach.
fn random_ends(map: &Map, count: usize) -> Vec<(Cell, Cell)> {
    let near = |&cell: &Cell| exits(map, cell).map(|exit| exit.0);
    let cells = Vec::from_iter(pathfinding::prelude::bfs_reach(map.start().unwrap(), near));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut pick = || *cells.choose(&mut rng).unwrap();
    (0..count).map(|_| (pick(), pick())).collect()
}

fn exits(map: &Map, Cell { x, y }: Cell) -> impl Iterator<Item = (Cell, u32)> {
    let near = [(x, y.wrapping_sub(1)), (x, y + 1), (x.wrapping_sub(1), y), (x + 1, y)];
    let weighed = near.into_iter().map(|(x, y)| (Cell { x, y }, map.weight(Cell { x, y }).into()));
    weighed.filter(|&(_, weight)| weight > 0)
}

fn peer_astar(map: &Map, Query { start, goal, .. }: Query) -> Option<f64> {
    let found = pathfinding::prelude::astar(
        &start,
        |&cell| exits(map, cell),
        |cell| cell.distance(goal),
        |&cell| cell == goal,
    );
    found.map(|(_, cost)| cost.into())
}

fn plain() {
    println!(
        "plain maps, µs          quick A*  pathfinding  ratio   the quick over Pathfinder  : A*   bfs  longest"
    );
    for (name, map) in [
        ("default map", Map::default()),
        ("100x100 open", scattered(100, 0.0)),
        ("100x100, 30% walls", scattered(100, 0.3)),
        ("1000x1000, 10% walls", scattered(1000, 0.1)),
        ("1000x1000, 35% walls", scattered(1000, 0.35)),
    ] {
        let (mut grid, mut finder) = (Grid::of(&map), Pathfinder::new(&map, Moves::Straight));
        let runs = if map.width() > 100 { 5 } else { 200 };
        let [astar, bfs, longest] =
            [PathSearch::Astar, PathSearch::Bfs, PathSearch::Longest].map(|search| {
                let query = map.query(search).unwrap();
                race(
                    runs,
                    [
                        &mut || {
                            black_box(grid.search(search, query.start, query.goal));
                        },
                        &mut || {
                            black_box(finder.find(query).unwrap());
                        },
                        &mut || {
                            black_box(peer_astar(&map, query));
                        },
                    ],
                )
            });
        let gains = [astar, bfs, longest].map(|times| times[1] / times[0]);
        println!(
            "{name:<22}{:>10.1}{:>13.1}{:>7.1}{:>34.1}{:>6.1}{:>9.1}",
            astar[0],
            astar[2],
            astar[2] / astar[0],
            gains[0],
            gains[1],
            gains[2]
        );
    }
}

fn weighted() {
    println!("\nweighted A*, µs a query      ours  pathfinding  ratio");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let mut noise = Map::from_fn(512, 512, |_| rng.random_range(0..=9));
    noise.place_missing_markers();
    for (name, map, count) in [
        ("41x41 terrain", made(MazeKind::Terrain, 41), 200),
        ("200x200 terrain", made(MazeKind::Terrain, 200), 50),
        ("1500x1500 terrain", made(MazeKind::Terrain, 1500), 3),
        ("512x512 random weights", noise, 10),
    ] {
        let query = |(start, goal)| Query { start, goal, search: PathSearch::Astar };
        let queries = Vec::from_iter(random_ends(&map, count).into_iter().map(query));
        let mut finder = Pathfinder::new(&map, Moves::Straight);
        let (mut our_costs, mut their_costs) = (Vec::new(), Vec::new());
        let [ours, theirs] = race(
            3,
            [
                &mut || {
                    our_costs.extend(queries.iter().map(|&query| finder.find(query).unwrap().cost))
                },
                &mut || their_costs.extend(queries.iter().map(|&query| peer_astar(&map, query))),
            ],
        );
        assert_eq!(our_costs, their_costs);
        println!(
            "{name:<24}{:>9.1}{:>13.1}{:>7.1}",
            ours / count as f64,
            theirs / count as f64,
            theirs / ours
        );
    }
}

/// The peer lets a diagonal move cut a wall's corner, and has no way to forbid that. With four
/// ways the rules are the same.
fn jumps(name: &str, map: &Map, ends: &[(Cell, Cell)]) {
    jumps_by(&format!("{name}, 8 ways"), Moves::Diagonal, map, ends);
    jumps_by(&format!("{name}, 4 ways"), Moves::Straight, map, ends);
}

fn jumps_by(name: &str, moves: Moves, map: &Map, ends: &[(Cell, Cell)]) {
    let point = |cell: Cell| Point::new(cell.x.into(), cell.y.into());
    let query = |(start, goal)| Query { start, goal, search: PathSearch::Jps };
    let make_ours = || {
        let mut finder = Pathfinder::new(map, moves);
        finder.find(query((ends[0].0, ends[0].0))).unwrap();
        finder
    };
    let make_theirs = || {
        let mut peer = PathingGrid::new(map.width().into(), map.height().into(), false);
        peer.allow_diagonal_move = moves == Moves::Diagonal;
        for cell in map.cells().filter(|&cell| map.is_wall(cell)) {
            peer.set(cell.x.into(), cell.y.into(), true);
        }
        peer.generate_components();
        peer
    };
    let set_up = race(
        3,
        [
            &mut || {
                black_box(make_ours());
            },
            &mut || {
                black_box(make_theirs());
            },
        ],
    );
    let (mut finder, peer) = (make_ours(), make_theirs());
    let [ours, theirs] = race(
        3,
        [
            &mut || {
                ends.iter()
                    .for_each(|&ends| assert!(finder.find(query(ends)).unwrap().path.is_some()))
            },
            &mut || {
                ends.iter().for_each(|&(start, goal)| {
                    assert!(peer.get_path_single_goal(point(start), point(goal), false).is_some())
                })
            },
        ],
    );
    let count = ends.len() as f64;
    println!(
        "{name:<30}{:>9.1}{:>18.1}{:>7.1}{:>18.2}{:>8.2}",
        ours / count,
        theirs / count,
        theirs / ours,
        set_up[0] / 1e3,
        set_up[1] / 1e3
    );
}
