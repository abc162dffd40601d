//! `pathplay river hint`.

use std::io::Write;

use serde::Serialize;

use super::args::PuzzleArgs;
use crate::cli::Ending;
use crate::cli::output::write_json;
use crate::river::text::counted;
use crate::river::{Group, Hint, Place, Shown, hint};
use crate::search::Cost;

const EXAMPLES: &str = "\
Examples:
  pathplay river hint
  pathplay river hint --from \"(1, 0, 1)\"
  pathplay river hint --priests 100 --devils 100 --boat 4 --json
  pathplay river hint --puzzle last-train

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
struct Report<'a> {
    load: Option<Shown<'a, Group>>,
    crossings_left: Option<u64>,
    /// Absent without an island, where the boat has no choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    stop: Option<Option<Place>>,
    /// Absent without minutes, where it is the crossings.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Option<Cost>>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    let (puzzle, from) = args.puzzle.resolve()?;
    let hint = hint(&puzzle, from)?;
    match hint {
        _ if args.json => {
            let crossing = hint.and_then(|hint| hint.crossing);
            let report = Report {
                load: crossing.map(|crossing| puzzle.show(crossing.load)),
                crossings_left: hint.map(|hint| hint.crossings_left),
                stop: puzzle.rules().island.then_some(crossing.map(|crossing| crossing.to)),
                cost: puzzle.is_timed().then_some(hint.map(|hint| hint.cost_left)),
            };
            write_json(out, &report)?;
        }
        Some(Hint { crossing: Some(crossing), cost_left, crossings_left }) => {
            writeln!(out, "{}", puzzle.show(crossing))?;
            write!(out, "{} left", counted(crossings_left, "crossing"))?;
            if puzzle.is_timed() {
                write!(out, ", in {}", puzzle.cost_in_words(cost_left))?;
            }
            writeln!(out)?;
        }
        Some(Hint { crossing: None, .. }) => {
            writeln!(out, "everyone is across: land the passengers")?
        }
        None => writeln!(out, "no solution from {}", puzzle.show(from))?,
    }
    Ok(if hint.is_some() { Ending::Done } else { Ending::NothingFound })
}
