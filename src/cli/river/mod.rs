//! The `river` commands.

mod all_routes;
mod args;
mod check;
mod compare;
mod generate;
mod graph;
mod hint;
mod list;
mod solve;

use std::io::{self, BufWriter, Write};

#[cfg(feature = "game")]
pub(super) use args::PuzzleArgs;

use super::Ending;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a route across the river
    Solve(solve::Args),
    /// Print the best next load
    Hint(hint::Args),
    /// Print the graph of reachable states
    Graph(graph::Args),
    /// Judge a route that someone has written down
    Check(check::Args),
    /// Run every search, and print a table of them
    Compare(compare::Args),
    /// List the built-in puzzles, or print one's file
    List(list::Args),
    /// Print the file of a new puzzle
    Generate(generate::Args),
}

pub(super) fn run(command: Command) -> anyhow::Result<Ending> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let ending = match command {
        Command::Solve(args) => solve::run(&args, &mut out),
        Command::Hint(args) => hint::run(&args, &mut out),
        Command::Graph(args) => graph::run(&args, &mut out),
        Command::Check(args) => check::run(&args, &mut out),
        Command::Compare(args) => compare::run(&args, &mut out),
        Command::List(args) => list::run(&args, &mut out),
        Command::Generate(args) => generate::run(&args, &mut out),
    };
    out.flush()?;
    ending
}
