//! The result of one game, as `run`, `replay` and `watch` print it.

use std::io::{self, Write};

use crate::snake::{Game, Outcome, Player, Snake};

#[derive(serde::Serialize)]
struct Report {
    outcome: &'static str,
    steps: u64,
    length: usize,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival_length: Option<usize>,
}

/// How a game stands, in a few words.
pub(super) fn verdict(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Winner(Player::One)) => "snake 1 won",
        Some(Outcome::Winner(Player::Two)) => "snake 2 won",
        _ => Outcome::name(outcome),
    }
}

/// The snakes' lengths, such as `length 12` or `lengths 12 and 9`.
pub(super) fn lengths(game: &Game) -> String {
    match game.board().snakes() {
        [one, two] => format!("lengths {} and {}", one.length(), two.length()),
        snakes => format!("length {}", snakes[0].length()),
    }
}

pub(super) fn print(game: &Game, json: bool) -> anyhow::Result<()> {
    let (steps, setup) = (game.steps(), game.setup());
    let line = if json {
        serde_json::to_string(&Report {
            outcome: Outcome::name(game.outcome()),
            steps,
            length: game.board().snake(Player::One).length(),
            seed: setup.seed,
            rival_length: game.board().rival(Player::One).map(Snake::length),
        })?
    } else {
        let (verdict, lengths) = (verdict(game.outcome()), lengths(game));
        format!("{verdict} at move {steps}: {lengths} on {}, seed {}", setup.size, setup.seed)
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// The result of two things that were both tried, with neither's error lost.
pub(super) fn both(first: anyhow::Result<()>, second: anyhow::Result<()>) -> anyhow::Result<()> {
    match (first, second) {
        (Err(first), Err(second)) => Err(anyhow::anyhow!("{first:#}\npathplay: {second:#}")),
        (first, second) => first.and(second),
    }
}
