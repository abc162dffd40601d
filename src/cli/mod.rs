//! The command line: parses the arguments, runs one command and chooses the exit status.

mod comparison;
mod maze;
mod output;
#[cfg(feature = "game")]
mod play;
mod river;
mod snake;
mod steps;

pub use snake::Screen;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  pathplay                                    open the game
  pathplay play snake --size 30 --pilot ace   watch the best pilot fill a board
  pathplay river solve --search bfs           print a shortest route
  pathplay river graph --format svg           draw the state graph
  pathplay snake bench --pilot ace --pilot cycle --size 10";

/// A 3D game about search: the Priests and Devils river crossing, and Snake.
#[derive(Parser)]
#[command(name = "pathplay", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game on a scene
    #[cfg(feature = "game")]
    #[command(subcommand)]
    Play(play::Command),
    /// Solve and draw the river crossing
    #[command(subcommand)]
    River(river::Command),
    /// Play, measure and replay Snake
    #[command(subcommand)]
    Snake(Box<snake::Command>),
    /// Print a completion script for a shell
    Completions {
        /// The shell to write for
        shell: clap_complete::Shell,
    },
}

/// How a command that understood its input ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Done,
    /// No solution, or no path.
    NothingFound,
}

/// Runs the program.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(Ending::Done) => ExitCode::SUCCESS,
        Ok(Ending::NothingFound) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the status is all that is left to say it.
            let _ = writeln!(io::stderr(), "pathplay: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<Ending> {
    match cli.command {
        #[cfg(feature = "game")]
        None => play::run(None).map(|()| Ending::Done),
        #[cfg(feature = "game")]
        Some(Command::Play(command)) => play::run(Some(command)).map(|()| Ending::Done),
        #[cfg(not(feature = "game"))]
        None => anyhow::bail!("this build has no window; see `pathplay --help`"),
        Some(Command::River(command)) => river::run(command),
        Some(Command::Snake(command)) => snake::run(*command),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pathplay", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Ending::Done)
        }
    }
}

/// Only a bare I/O error counts: one with context is about a file or a bot, not standard output.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = match error.downcast_ref::<serde_json::Error>() {
        Some(error) => error.io_error_kind(),
        None => error.downcast_ref::<io::Error>().map(io::Error::kind),
    };
    error.chain().count() == 1 && kind == Some(io::ErrorKind::BrokenPipe)
}
