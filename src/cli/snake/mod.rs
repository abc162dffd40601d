//! The `snake` commands.

mod args;

pub use args::{BoardArgs, LiveArgs, PilotArgs};

use super::Ending;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> anyhow::Result<Ending> {
    match command {}
}
