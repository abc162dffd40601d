//! The `river` commands.

use super::Ending;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> anyhow::Result<Ending> {
    match command {}
}
