//! `pathplay river hint`.

use std::io::Write;

use serde::Serialize;

use super::{Ending, PuzzleArgs, write_json};
use crate::river::words::counted;
use crate::river::{Crossing, Hint, Load, hint};

const EXAMPLES: &str = "\
Examples:
  pathplay river hint
  pathplay river hint --from \"(1, 0, 1)\"
  pathplay river hint --priests 100 --devils 100 --boat 4 --json

The exit status is 1 where there is no solution.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Report {
    load: Option<Load>,
    crossings_left: Option<u32>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    let (puzzle, from) = args.puzzle.resolve()?;
    let hint = hint(puzzle, from)?;
    match hint {
        _ if args.json => {
            let load = hint.and_then(|hint| hint.load);
            let crossings_left = hint.map(|hint| hint.crossings_left);
            write_json(out, &Report { load, crossings_left })?;
        }
        Some(Hint { load: Some(load), crossings_left }) => {
            writeln!(out, "{}", Crossing { load, from: from.boat })?;
            writeln!(out, "{} left", counted(crossings_left as usize, "crossing"))?;
        }
        Some(Hint { load: None, .. }) => writeln!(out, "everyone is across: land the passengers")?,
        None => writeln!(out, "no solution from {from}")?,
    }
    Ok(if hint.is_some() { Ending::Done } else { Ending::NothingFound })
}
