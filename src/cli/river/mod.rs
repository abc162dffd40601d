//! The `river` commands, and the options that choose a puzzle.

mod graph;
mod hint;
mod solve;

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use serde::{Serialize, Serializer};

use super::Ending;
use crate::river::{Puzzle, State};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a route across the river
    Solve(solve::Args),
    /// Print the best next load
    Hint(hint::Args),
    /// Print the graph of reachable states
    Graph(graph::Args),
}

pub(super) fn run(command: Command) -> anyhow::Result<Ending> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let ending = match command {
        Command::Solve(args) => solve::run(&args, &mut out),
        Command::Hint(args) => hint::run(&args, &mut out),
        Command::Graph(args) => graph::run(&args, &mut out),
    }?;
    out.flush()?;
    Ok(ending)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub(super) struct PuzzleArgs {
    /// How many priests there are [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    priests: Option<u32>,
    /// How many devils there are [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    devils: Option<u32>,
    /// How many people the boat holds [default: 2]
    #[arg(long, value_name = "SEATS", allow_negative_numbers = true)]
    boat: Option<u32>,
    /// Begin with D devils and P priests on the left bank, and the boat on the left (SIDE 0) or
    /// the right (1) [default: 0,0,1]
    #[arg(long, value_name = "D,P,SIDE", allow_hyphen_values = true)]
    from: Option<State>,
}

impl PuzzleArgs {
    /// The puzzle, and the safe state to begin from.
    pub(super) fn resolve(&self) -> anyhow::Result<(Puzzle, State)> {
        let puzzle = Puzzle::new(
            self.priests.unwrap_or(Puzzle::CLASSIC.priests()),
            self.devils.unwrap_or(Puzzle::CLASSIC.devils()),
            self.boat.unwrap_or(Puzzle::CLASSIC.seats()),
        )?;
        let from = self.from.unwrap_or(puzzle.start());
        puzzle.check(from).with_context(|| format!("cannot begin from {from}"))?;
        Ok((puzzle, from))
    }

    /// Whether any of the options was used.
    #[cfg(feature = "game")]
    pub(super) fn is_given(&self) -> bool {
        self.priests.or(self.devils).or(self.boat).is_some() || self.from.is_some()
    }
}

/// A JSON array written straight from an iterator, since a copy could be millions of items.
struct Sequence<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Sequence<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// Writes `value` as one line of JSON.
fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
