//! `pathplay play`: opens the window on a scene. A flag overrides a saved option for this run.
//!
//! Every file and value is checked before the window opens.

mod river;
mod snake;

use anyhow::Result;

use crate::game;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// River crossings; with no options, the game in progress
    River(river::Args),
    /// Snake
    Snake(Box<snake::Args>),
}

pub(super) fn run(command: Option<Command>) -> Result<()> {
    match command {
        None => game::run(|_| {}),
        Some(Command::River(args)) => river::run(args),
        Some(Command::Snake(args)) => snake::run(*args),
    }
}
