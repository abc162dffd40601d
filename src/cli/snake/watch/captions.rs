//! The lines of text above and below the board.

use crate::bindings::{Command, Context, SharedCommand, SnakeCommand, bindings_in};
use crate::cli::snake::report;
use crate::snake::{LiveAction, LiveGame, Player, Status};

pub(super) fn status(live: &LiveGame) -> String {
    let (game, interval) = (live.game(), live.options().interval);
    let state = match live.status() {
        Status::Over(outcome) => {
            let verdict = report::verdict(Some(outcome)).to_uppercase();
            format!("{verdict}; {} plays again", live_key(LiveAction::Restart))
        }
        Status::Failed(_) => "the bot has stopped".into(),
        Status::Paused => "paused".into(),
        Status::Waiting => "press a direction to start".into(),
        Status::Stepping => "one move a key".into(),
        Status::Running if interval.is_zero() => "full speed".into(),
        Status::Running => format!("{} ms a move", interval.as_millis()),
    };
    format!("{}  move {}  {state}", report::lengths(game), game.steps())
}

/// The keys that do something, with the head of the snake that each cluster steers.
pub(super) fn keys(is_human: impl Fn(Player) -> bool) -> String {
    let seats = [(Player::One, Context::FirstSnake, '@'), (Player::Two, Context::SecondSnake, '&')];
    let mut parts = Vec::new();
    for (_, context, head) in seats.into_iter().filter(|seat| is_human(seat.0)) {
        let cluster: String = bindings_in(context).map(|binding| key(binding.command)).collect();
        parts.push(format!("{cluster} {head}"));
    }
    let [faster, slower] = [SnakeCommand::Faster, SnakeCommand::Slower].map(Command::Snake);
    parts.extend([
        format!("{} pause", live_key(LiveAction::TogglePause)),
        format!("{} step", live_key(LiveAction::Step)),
        format!("{}/{} speed", key(faster), key(slower)),
        format!("{} restart", live_key(LiveAction::Restart)),
        format!("{} quit", key(Command::Shared(SharedCommand::Quit))),
    ]);
    parts.join("  ")
}

fn key(command: Command) -> String {
    command.key().map(|key| key.to_string()).unwrap_or_default()
}

fn live_key(action: LiveAction) -> String {
    key(Command::Snake(SnakeCommand::Live(action)))
}
