//! Tests of the river's rules, searches, figures and commands.

mod commands;
mod figures;
mod graph;
mod known_answers;
mod oracle;
mod play;
mod rules;
mod searches;

use pathplay::river::{Load, Puzzle, State};
use proptest::test_runner::{Config, RngSeed};

fn puzzle(priests: u32, devils: u32, seats: u32) -> Puzzle {
    Puzzle::new(priests, devils, seats).unwrap()
}

fn state(text: &str) -> State {
    text.parse().unwrap()
}

fn load(priests: u32, devils: u32) -> Load {
    Load { priests, devils }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
