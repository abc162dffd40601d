//! Tests of the snake, and what they share.

mod ace;
mod arenas;
mod battlesnake;
mod bots;
mod commands;
mod duels;
#[cfg(unix)]
mod failures;
mod foraging;
mod levels;
mod live;
mod peer;
mod pilots;
mod recordings;
mod rules;
mod servers;
mod terminal;

use std::num::NonZero;
use std::path::Path;

use assert_cmd::Command;
use pathplay::snake::{
    Arena, Board, Cell, Game, Heading, Layout, Player, Players, RuleSet, Rules, Setup, Size, Start,
    Variant,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

const PATHPLAY: &str = env!("CARGO_BIN_EXE_pathplay");

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Default::default()
    }
}

fn at(x: u16, y: u16) -> Cell {
    Cell { x, y }
}

fn size(width: u16, height: u16) -> Size {
    Size::new(width, height).unwrap()
}

/// A board with these snakes, head first, and this food.
fn position(size: Size, snakes: &[&[(u16, u16)]], food: (u16, u16)) -> Board {
    board_on(Arena::open(size), Rules::default(), snakes, &[food])
}

fn bodies(board: &Board) -> Vec<Vec<Cell>> {
    board.snakes().iter().map(|snake| snake.cells().collect()).collect()
}

fn length(game: &Game) -> usize {
    game.board().snake(Player::One).length()
}

fn is_walk(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
}

fn setups(max_side: u16) -> impl Strategy<Value = Setup> {
    let start = prop_oneof![Just(Start::Corner), Just(Start::Centre), Just(Start::Random)];
    let players = prop_oneof![Just(Players::One), Just(Players::Two)];
    (2..=max_side, 2..=max_side, start, any::<u64>(), players).prop_map(
        |(width, height, start, seed, players)| Setup {
            size: size(width, height),
            start,
            seed,
            players,
        },
    )
}

/// Any rules, for one to four snakes, among walls and portals.
fn variants(max_side: u16) -> impl Strategy<Value = Variant> {
    let switches = (any::<[bool; 4]>(), 1..4_u8, 0..30_u32);
    let cells = || prop::collection::vec((0..max_side, 0..max_side), 0..9);
    let parts = (setups(max_side), 1..=4_usize, switches, cells(), cells(), 0..4_usize);
    parts.prop_filter_map("no arena", |(setup, players, switches, walls, portals, starts)| {
        let ([is_battlesnake, wrap, bonus, speed_up], foods, quota) = switches;
        let inside = |cells: Vec<(u16, u16)>| {
            let cells = cells.into_iter().map(|(x, y)| at(x, y));
            Vec::from_iter(cells.filter(|&cell| setup.size.contains(cell)))
        };
        let (walls, portals) = (inside(walls), inside(portals).as_chunks().0.to_vec());
        let starts = Vec::from_iter((starts == 0).then(|| vec![at(1, 0), at(0, 0)]));
        let arena = Arena::new(Layout { size: setup.size, walls, wrap, portals, starts }).ok()?;
        let set = if is_battlesnake { RuleSet::Battlesnake } else { RuleSet::Classic };
        let (foods, quota) = (NonZero::new(foods)?, NonZero::new(quota.saturating_sub(15)));
        let rules = Rules { set, foods, bonus, speed_up, quota };
        Some(Variant { arena, rules, start: setup.start, players: Players::new(players)? })
    })
}

/// A board under any rules, with these snakes, head first, and these foods.
fn board_on(arena: Arena, rules: Rules, snakes: &[&[(u16, u16)]], foods: &[(u16, u16)]) -> Board {
    let body = |cells: &&[(u16, u16)]| cells.iter().map(|&(x, y)| at(x, y)).collect::<Vec<_>>();
    let mut board = Board::on(arena, rules, &Vec::from_iter(snakes.iter().map(body))).unwrap();
    foods.iter().for_each(|&(x, y)| board.add_food(at(x, y)).unwrap());
    board
}

/// Makes up to `steps` random moves, fatal only when there is no other, and shows each to `observe`.
fn wander(game: &mut Game, steps: u64, mut observe: impl FnMut(&[Heading], &Game)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(!game.setup().seed);
    while game.steps() < steps && game.outcome().is_none() {
        let board = game.board();
        let choose =
            |&player| board.exits(player).choose(&mut rng).map_or(Heading::Up, |exit| exit.0);
        let headings: Vec<_> = Player::ALL[..board.snakes().len()].iter().map(choose).collect();
        game.step(&headings);
        observe(&headings, game);
    }
}

/// `pathplay snake` with these arguments, split as a shell would, to be run in `folder`.
pub fn snake(folder: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(PATHPLAY);
    command.current_dir(folder).arg("snake").args(shlex::split(arguments).unwrap());
    command
}

pub fn json(command: &mut Command) -> serde_json::Value {
    serde_json::from_slice(&command.arg("--json").assert().success().get_output().stdout).unwrap()
}

/// Asserts status 2, nothing on standard output, and a message with all these words.
#[track_caller]
pub fn assert_refused(command: &mut Command, words: &[&str]) {
    let refusal = command.assert().code(2).stdout("");
    let message = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} not in {message:?}");
}

#[track_caller]
pub(crate) fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
    while !condition() {
        assert!(std::time::Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
