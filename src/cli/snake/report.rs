//! The result of one game, as `run`, `replay` and `watch` print it.

use std::io::{self, Write};

use crate::river::text::listed;
use crate::snake::{Cause, Game, Loss, Outcome, Player, Snake};

#[derive(serde::Serialize)]
struct Report {
    outcome: &'static str,
    steps: u64,
    length: usize,
    seed: u64,
    #[serde(flatten)]
    loss: Option<LossReport>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    all_but_one: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival_length: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<RivalReport>,
}

#[derive(serde::Serialize)]
struct RivalReport {
    length: usize,
    #[serde(flatten)]
    loss: Option<LossReport>,
}

#[derive(serde::Serialize)]
struct LossReport {
    cause: &'static str,
    safe_move: bool,
    out_at: u64,
}

/// How a game stands, in a few words.
pub(super) fn verdict(game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Winner(player)) => format!("snake {} won", player.number()),
        Some(_) if game.is_all_but_one() => "filled all cells but one".into(),
        _ if game.loss(Player::One).is_some_and(|loss| loss.cause == Cause::Starved)
            && game.board().snakes().len() == 1 =>
        {
            "starved".into()
        }
        outcome => Outcome::name(outcome).into(),
    }
}

/// The snakes' lengths, such as `length 12` or `lengths 12, 4 and 9`.
pub(super) fn lengths(game: &Game) -> String {
    let noun = if game.board().snakes().len() == 1 { "length" } else { "lengths" };
    format!("{noun} {}", listed(game.board().snakes().iter().map(Snake::length)))
}

/// Why each snake that has not won did not, such as `it hit a wall, with no safe move`.
pub(super) fn causes(game: &Game) -> Vec<String> {
    let is_alone = game.board().snakes().len() == 1;
    let describe = |(player, snake): (Player, &Snake)| {
        let Loss { cause, step, had_safe_move } = game.loss(player)?;
        let name = if is_alone { "it".into() } else { format!("snake {}", player.number()) };
        let time = if step < game.steps() { format!(" at move {step}") } else { String::new() };
        let choice = match had_safe_move {
            _ if !snake.is_out() => "",
            true => ", though a move was safe",
            false => ", with no safe move",
        };
        Some(format!("{name} {cause}{time}{choice}"))
    };
    game.board().players().filter_map(describe).collect()
}

pub(super) fn print(game: &Game, json: bool) -> anyhow::Result<()> {
    let (steps, setup, board) = (game.steps(), game.setup(), game.board());
    let loss = |player| {
        let Loss { cause, step, had_safe_move } = game.loss(player)?;
        Some(LossReport { cause: cause.name(), safe_move: had_safe_move, out_at: step })
    };
    let line = if json {
        let rival = |(player, snake): (_, &Snake)| RivalReport {
            length: snake.length(),
            loss: loss(player),
        };
        let went_early = !board.snake(Player::One).is_on_board() && game.outcome().is_some();
        serde_json::to_string(&Report {
            outcome: if went_early { "lost" } else { Outcome::name(game.outcome()) },
            steps,
            length: board.snake(Player::One).length(),
            seed: setup.seed,
            loss: loss(Player::One),
            all_but_one: game.outcome().is_some() && game.is_all_but_one(),
            rival_length: board.snakes().get(1).map(Snake::length),
            rivals: board.players().skip(1).map(rival).collect(),
        })?
    } else {
        let (verdict, lengths) = (verdict(game), lengths(game));
        let result =
            format!("{verdict} at move {steps}: {lengths} on {}, seed {}", setup.size, setup.seed);
        [vec![result], causes(game)].concat().join("; ")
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
