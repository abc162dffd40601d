//! The `snake` commands.

mod args;
mod bench;
mod duel;
mod interrupt;
mod outputs;
mod pilot;
mod repeat;
mod replay;
mod report;
mod run;
mod series;
mod serve;
mod warnings;
mod watch;

pub use args::{BoardArgs, LiveArgs, PilotArgs};
#[cfg(feature = "game")]
pub(super) use outputs::require_writable;
pub use watch::Screen;

use super::Ending;
use super::maze::{generate, path};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play one game at full speed
    Run(run::Args),
    /// Play many games and compare pilots
    Bench(bench::Args),
    /// Play a match between two pilots, or a round robin
    Duel(duel::Args),
    /// Play in the terminal, by keys or by pilot
    Watch(watch::Args),
    /// Check a recording by playing it, or make a GIF of it
    Replay(replay::Args),
    /// Search a map, or compare every search on it
    Path(path::Args),
    /// Print a new map
    Maze(generate::Args),
    /// Run a built-in pilot as a bot, on standard input and output
    Pilot(pilot::Args),
    /// Run a built-in pilot as a Battlesnake server
    Serve(serve::Args),
}

pub(super) fn run(command: Command) -> anyhow::Result<Ending> {
    match command {
        Command::Run(args) => interrupt::guard(|| run::run(&args))?,
        Command::Bench(args) => interrupt::guard(|| bench::run(&args))?,
        Command::Duel(args) => interrupt::guard(|| duel::run(&args))?,
        Command::Serve(args) => serve::run(&args)?,
        Command::Watch(args) => interrupt::guard(|| watch::run(&args))?,
        Command::Replay(args) => replay::run(&args)?,
        Command::Path(args) => return path::run(&args),
        Command::Maze(args) => generate::run(&args)?,
        Command::Pilot(args) => pilot::run(&args)?,
    }
    Ok(Ending::Done)
}
