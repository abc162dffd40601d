//! The terminal's loop for a recording.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::keys::{self, Input, QUIT};
use super::screen::Screen;
use super::{captions, pace, view};
use crate::bindings::{Command, Context, SnakeCommand};
use crate::cli::snake::interrupt::STOP;
use crate::snake::ReplayPlayer;

/// The share of the game that a jump passes over.
const JUMP: f64 = 0.1;

/// Shows the recording until the user quits.
pub(super) fn play(
    player: &mut ReplayPlayer,
    mut interval: Duration,
    frame: Duration,
) -> Result<()> {
    let (mut screen, inputs) = (Screen::open()?, keys::listen(&[Context::Replay]));
    let (mut last_tick, mut is_stale) = (Instant::now(), true);
    while !STOP.load(Relaxed) {
        if is_stale {
            let status = captions::replay_status(player, interval);
            screen.show(view::page(player.game(), status, captions::replay_keys())?)?;
        }
        let input = inputs.recv_timeout(frame).ok();
        let (now, steps) = (Instant::now(), player.game().steps());
        player.pass_time(now - std::mem::replace(&mut last_tick, now), interval);
        match input {
            Some(Input::Command(QUIT)) => break,
            Some(Input::Command(Command::Snake(command))) => match command {
                SnakeCommand::Live(action) => player.apply(action),
                SnakeCommand::MoveBack => player.step(-1),
                SnakeCommand::MoveOn => player.step(1),
                SnakeCommand::JumpBack => player.seek(player.share() - JUMP),
                SnakeCommand::JumpOn => player.seek(player.share() + JUMP),
                SnakeCommand::GoToStart => player.seek(0.0),
                SnakeCommand::GoToEnd => player.seek(1.0),
                _ => interval = pace::changed(interval, command),
            },
            Some(Input::Resized) => screen.forget(),
            Some(Input::Command(_)) | None => {}
        }
        is_stale = input.is_some() || player.game().steps() != steps;
    }
    Ok(())
}
