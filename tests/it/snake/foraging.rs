//! `ace` alone where it has no proof, and the way out of a lost game.

use pathplay::maze::{Map, MapSize, MazeKind, generate};
use pathplay::snake::*;
use serde_json::json;
use tempfile::tempdir;

use super::*;

const ROOMS: &str = "\
S.....#.....
......#.....
............
............
......#.....
##..#####..#
......#.....
............
............
......#.....
";

fn rooms() -> Layout {
    Layout::from_map(&ROOMS.parse().unwrap()).unwrap()
}

fn played(layout: Layout, rules: Rules, seed: u64) -> Game {
    let variant = Variant { arena: Arena::new(layout).unwrap(), rules, ..Variant::default() };
    let mut game = Game::of(&variant, seed);
    play(&mut game, &mut [Ace::new(Effort::MIN)]).unwrap();
    game
}

#[test]
fn on_a_maze_it_says_that_it_has_no_proof_and_fills_nine_tenths() {
    let folder = tempdir().unwrap();
    let mut bench = snake(&folder, "bench --map - --games 6 --json");
    let bench =
        bench.write_stdin(ROOMS).assert().stderr(predicates::str::contains("cannot prove a win"));
    let rows: serde_json::Value = serde_json::from_slice(&bench.get_output().stdout).unwrap();
    let floor = Arena::new(rooms()).unwrap().floor_count() as f64;
    assert!(rows[0]["mean_length"].as_f64().unwrap() >= 0.9 * floor, "{rows}");
}

fn length_on(map: &Map, seed: u64) -> (usize, usize) {
    let game = played(Layout::from_map(map).unwrap(), Rules::default(), seed);
    (game.board().snake(Player::One).length(), game.board().arena().floor_count())
}

#[test]
fn it_fills_nine_tenths_of_generated_rooms() {
    let map = |seed| generate(MazeKind::Rooms, MapSize::new(17, 13).unwrap(), seed);
    let (lengths, floors): (Vec<_>, Vec<_>) =
        (0..4).map(|seed| length_on(&map(seed), seed)).unzip();
    assert!(10 * lengths.iter().sum::<usize>() >= 9 * floors.iter().sum::<usize>(), "{lengths:?}");
}

#[test]
fn in_a_maze_without_loops_it_still_eats() {
    let map = generate(MazeKind::Backtracker, MapSize::new(11, 11).unwrap(), 0);
    assert!((0..10).all(|seed| length_on(&map, seed).0 >= 2));
}

#[test]
fn it_meets_a_quota_through_portals_and_across_edges_under_both_rule_sets() {
    let walls = Vec::from_iter((0..10).map(|y| at(6, y)));
    let portals = vec![[at(2, 2), at(9, 7)], [at(3, 7), at(9, 2)]];
    let halves = Layout { walls, ..rooms() };
    for layout in [rooms(), Layout { wrap: true, ..halves.clone() }, Layout { portals, ..halves }] {
        for (set, seed) in [RuleSet::Classic, RuleSet::Battlesnake].into_iter().cycle().zip(0..20) {
            let rules = Rules { quota: NonZero::new(25), bonus: true, ..set.into() };
            assert_eq!(played(layout.clone(), rules, seed).outcome(), Some(Outcome::Won), "{seed}");
        }
    }
}

#[test]
fn joined_edges_leave_its_proof_as_it_is() {
    for seed in 0..20 {
        let layout = Layout { size: size(6, 6), wrap: true, ..Layout::default() };
        assert_eq!(played(layout, Rules::default(), seed).outcome(), Some(Outcome::Won));
    }
}

#[test]
fn no_food_falls_in_a_dead_end_while_there_is_room_elsewhere() {
    let layout = Layout::from_map(&"S....\n..###\n..###\n".parse().unwrap()).unwrap();
    let variant = Variant { arena: Arena::new(layout).unwrap(), ..Variant::default() };
    assert!((0..200).all(|seed| Game::of(&variant, seed).board().food().unwrap().x < 2));
}

#[test]
fn a_cell_is_a_trap_for_a_snake_that_is_longer_than_its_pocket() {
    use rand::{RngExt, SeedableRng};
    let mut pockets = 0;
    for seed in 0..40 {
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let map = Map::from_fn(9, 8, |_| u8::from(!rng.random_bool(0.22)));
        let layout = Layout { wrap: seed % 4 == 0, ..Layout::from_map(&map).unwrap() };
        let arena = &Arena::new(layout).unwrap();
        for cell in arena.floor().filter(|&cell| !arena.is_trap(cell, 1)) {
            let part = |cut| {
                let onward = move |&at: &Cell| {
                    arena.neighbours(at).map(|(_, next)| next).filter(move |&next| next != cut)
                };
                pathfinding::prelude::bfs_reach(cell, onward).count()
            };
            let smallest = arena.floor().filter(|&cut| cut != cell).map(part).min().unwrap();
            let expected = (2 * smallest < arena.floor_count()).then_some(smallest + 1);
            assert_eq!((1..100).find(|&length| arena.is_trap(cell, length)), expected, "{seed}");
            pockets += usize::from(expected.is_some());
        }
    }
    assert!(pockets > 100, "{pockets}");
}

#[test]
fn food_keeps_out_of_a_pocket_that_the_snake_has_outgrown() {
    let map = format!("S....#..\n........\n{}", ".....###\n".repeat(6)).parse().unwrap();
    assert!((0..10).all(|seed| length_on(&map, seed).0 >= 38));
}

#[test]
fn an_escape_begins_at_the_last_position_that_could_be_saved() {
    // Its fourth move is into a corridor with no way out, and its seventh into the end of it.
    let layout =
        Layout::from_map(&format!("S.....\n{}", "...###\n".repeat(15)).parse().unwrap()).unwrap();
    let board = board_on(
        Arena::new(layout).unwrap(),
        Rules::default(),
        &[&[(0, 1), (0, 2), (0, 3)]],
        &[(2, 3)],
    );
    let mut game = Game::from_board(board, 0);
    let mut recording = Recording::new(&game);
    assert!(find_escape(&recording, Player::One).is_none());
    for heading in [Heading::Up].into_iter().chain([Heading::Right; 6]) {
        game.step(&[heading]);
        recording.record(&[heading], &game);
    }
    let escape = find_escape(&recording, Player::One).unwrap();
    let mut replay = Replay::new(escape.recording.to_string().parse().unwrap());
    replay.seek(u64::MAX);
    assert_eq!((game.outcome(), escape.step), (Some(Outcome::Crashed), 3));
    assert!(replay.steps() > game.steps() && !replay.game().has_crashed(Player::One));
}

#[test]
fn every_game_that_the_lowest_effort_loses_has_an_escape() {
    for seed in 0..10 {
        let mut game = Game::new(Setup { size: size(10, 10), seed, ..Setup::default() });
        let mut recording = Recording::new(&game);
        play_observed(&mut game, &mut [Duellist::new(Effort::MIN)], |headings, game| {
            recording.record(headings, game);
            Ok::<(), PilotError>(())
        })
        .unwrap();
        let escape = find_escape(&recording, Player::One).unwrap();
        assert!(game.steps() - escape.step < 40, "{seed}: {} of {}", escape.step, game.steps());
    }
}

#[test]
fn all_cells_but_one_is_reported_as_that() {
    let rows = json(&mut snake(".", "bench --size 5 --games 20 --pilot cycle"));
    assert_eq!(rows[0]["endings"], json!({"all-but-one": 20 - rows[0]["won"].as_u64().unwrap()}));
    let run =
        format!("run --size 5 --start random --pilot cycle --seed {}", rows[0]["lost_seeds"][0]);
    snake(".", &run).assert().stdout(predicates::str::starts_with("filled all cells but one at"));
    assert_eq!(json(&mut snake(".", &run))["all_but_one"], true);
}
