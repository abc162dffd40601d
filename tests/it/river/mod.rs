//! Tests of the river's rules, searches, figures and commands.

mod campaign;
mod commands;
mod figures;
mod files;
mod graph;
mod known_answers;
mod oracle;
mod play;
mod puzzle_commands;
mod rules;
mod searches;
mod typed_routes;

use pathplay::river::{Group, Level, Puzzle, State};
use proptest::test_runner::{Config, RngSeed};

fn puzzle(priests: u32, devils: u32, seats: u32) -> Puzzle {
    Puzzle::new(priests, devils, seats).unwrap()
}

fn level(name: &str) -> &'static Puzzle {
    &Level::named(name).unwrap().puzzle
}

/// A state of the classic puzzle.
fn state(text: &str) -> State {
    Puzzle::classic().parse_state(text).unwrap()
}

/// A group of the classic puzzle.
fn load(priests: u32, devils: u32) -> Group {
    Puzzle::classic().group(&[devils, priests]).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
