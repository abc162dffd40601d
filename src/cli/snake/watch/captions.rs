//! The lines of text above and below the board.

use std::time::Duration;

use super::keys::QUIT;
use super::view::head;
use crate::bindings::{Command, Context, Device, SnakeCommand, bindings_in};
use crate::cli::snake::report;
use crate::cli::snake::warnings::{UNPROVEN, is_unproven};
use crate::river::text::listed;
use crate::snake::{Driver, Game, LiveAction, LiveGame, Player, ReplayPlayer, Status};

/// A line of figures, and then a line for each thing that needs saying.
pub(super) fn status(live: &LiveGame) -> Vec<String> {
    let game = live.game();
    let state = match live.status() {
        Status::Over(_) => {
            let verdict = report::verdict(game).to_uppercase();
            format!("{verdict}; {} plays again", live_key(LiveAction::Restart))
        }
        Status::Failed(_) => "the bot has stopped".into(),
        Status::Paused => "paused".into(),
        Status::Countdown(seconds) => format!("starting in {seconds}"),
        Status::Waiting => "press a direction to start".into(),
        Status::Stepping => "one move a key".into(),
        Status::Running => speed(live.interval()),
    };
    let mut lines = vec![format!("{}  move {}  {state}", figures(game), game.steps())];
    let name = |player| Some(format!("{} {}", head(player), live.identity(player)?.name));
    let names = Vec::from_iter(Player::ALL.into_iter().filter_map(name));
    lines.extend((!names.is_empty()).then(|| names.join("  ")));
    let is_unproven = matches!(&live.options().drivers[0], Driver::Pilot(spec) if is_unproven(spec, game.board()));
    lines.extend(is_unproven.then(|| UNPROVEN.into()));
    lines.extend(live.warning().map(ToString::to_string));
    [lines, report::causes(game)].concat()
}

pub(super) fn replay_status(player: &ReplayPlayer, interval: Duration) -> Vec<String> {
    let (game, steps) = (player.game(), player.recording().steps());
    let state = match game.steps() == steps {
        true => report::verdict(game).to_uppercase(),
        false if player.is_playing() => speed(interval),
        false => "paused".into(),
    };
    let line = format!("{}  move {} of {steps}  {state}", figures(game), game.steps());
    [vec![line], report::causes(game)].concat()
}

fn figures(game: &Game) -> String {
    let (board, lengths) = (game.board(), report::lengths(game));
    if !board.rules().is_battlesnake() {
        return lengths;
    }
    let healths =
        board.snakes().iter().map(|snake| if snake.is_out() { 0 } else { snake.health() });
    format!("{lengths}  health {}", listed(healths))
}

fn speed(interval: Duration) -> String {
    match interval.as_millis() {
        0 => "full speed".into(),
        milliseconds => format!("{milliseconds} ms a move"),
    }
}

pub(super) fn replay_keys() -> String {
    use SnakeCommand::*;
    let pairs = [
        (MoveBack, MoveOn, "step"),
        (JumpBack, JumpOn, "jump"),
        (GoToStart, GoToEnd, "ends"),
        (Faster, Slower, "speed"),
    ];
    let pairs = pairs.map(|(one, other, meaning)| {
        format!("{}/{} {meaning}", key(Command::Snake(one)), key(Command::Snake(other)))
    });
    let (pause, quit) = (live_key(LiveAction::TogglePause), key(QUIT));
    format!("{pause} pause  {}  {quit} quit", pairs.join("  "))
}

/// The keys that do something, with the head of the snake that each cluster steers.
pub(super) fn keys(is_human: impl Fn(Player) -> bool) -> String {
    let seats = [(Player::One, Context::FirstSnake), (Player::Two, Context::SecondSnake)];
    let mut parts = Vec::new();
    for (player, context) in seats.into_iter().filter(|seat| is_human(seat.0)) {
        let cluster: String = bindings_in(context).map(|binding| key(binding.command)).collect();
        parts.push(format!("{cluster} {}", head(player)));
    }
    let [faster, slower] = [SnakeCommand::Faster, SnakeCommand::Slower].map(Command::Snake);
    parts.extend([
        format!("{} pause", live_key(LiveAction::TogglePause)),
        format!("{} step", live_key(LiveAction::Step)),
        format!("{}/{} speed", key(faster), key(slower)),
        format!("{} restart", live_key(LiveAction::Restart)),
        format!("{} quit", key(QUIT)),
    ]);
    parts.join("  ")
}

fn key(command: Command) -> String {
    command.key(Device::Keyboard).map(|key| key.to_string()).unwrap_or_default()
}

fn live_key(action: LiveAction) -> String {
    key(Command::Snake(SnakeCommand::Live(action)))
}
