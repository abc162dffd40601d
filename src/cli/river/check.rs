//! `pathplay river check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::args::{PuzzleArgs, source};
use crate::cli::Ending;
use crate::cli::output::write_json;
use crate::files;
use crate::river::text::counted;
use crate::river::{Puzzle, Review, hint};
use crate::search::Cost;

const MOST_BYTES: u64 = 16 << 20;

const EXAMPLES: &str = "\
A route has one crossing a line, such as `2 devils`, `Priest and devil`, `farmer, goat` or
`move farmer from left to right`. With an island, each line says where to: `farmer to island`.

Examples:
  pathplay river check answer.txt
  pathplay river check --puzzle wolf-goat-cabbage answer.txt --json
  pathplay river solve --boat 3 | pathplay river check --boat 3 -

The exit status is 1 for a wrong route, and 2 for a line that cannot be read.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// The route, or - for standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Report {
    right: bool,
    line: Option<usize>,
    why: Option<String>,
    crossings: usize,
    cost: Cost,
    best: Option<Cost>,
    cost_left: Option<Cost>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<Ending> {
    let both_piped = args.puzzle.reads_input() && args.file == Path::new("-");
    ensure!(!both_piped, "the puzzle and the route cannot both come from standard input");
    let (puzzle, from) = args.puzzle.resolve()?;
    let text = files::read_input(&args.file, MOST_BYTES)
        .with_context(|| format!("cannot read {}", source(&args.file)))?;
    let review =
        puzzle.review(from, puzzle.read_route(&text)).with_context(|| source(&args.file))?;
    let least_cost = |state| hint(&puzzle, state).map(|hint| hint.map(|hint| hint.cost_left));
    let why = why_wrong(&puzzle, &review);
    let report = Report {
        right: why.is_none(),
        line: review.fault.map(|(line, _)| line),
        why,
        crossings: review.crossings,
        cost: review.cost,
        best: least_cost(from)?,
        cost_left: least_cost(review.reached)?,
    };
    if args.json { write_json(out, &report) } else { print(&puzzle, &report, out) }?;
    Ok(if report.right { Ending::Done } else { Ending::NothingFound })
}

fn why_wrong(puzzle: &Puzzle, review: &Review) -> Option<String> {
    match review.fault {
        Some((_, fault)) => Some(fault.in_words(puzzle, review.reached)),
        None if puzzle.is_goal(review.reached) => None,
        None => Some(format!(
            "it stops short, with {} still to cross",
            puzzle.show(puzzle.waiting(review.reached))
        )),
    }
}

fn print(puzzle: &Puzzle, report: &Report, out: &mut impl Write) -> io::Result<()> {
    let mut done = counted(report.crossings, "crossing");
    if puzzle.is_timed() {
        done = format!("{done} in {}", puzzle.cost_in_words(report.cost));
    }
    match (&report.why, report.line) {
        (None, _) => writeln!(out, "right: {done}")?,
        (Some(why), Some(line)) => writeln!(out, "wrong at line {line}: {why}")?,
        (Some(why), None) => writeln!(out, "wrong: {why}")?,
    }
    let (Some(best), Some(left)) = (report.best, report.cost_left) else {
        return writeln!(out, "this puzzle has no solution");
    };
    let [best_words, left_words] = [best, left].map(|cost| puzzle.cost_in_words(cost));
    match report.cost - best.min(report.cost) {
        _ if !report.right => writeln!(
            out,
            "after {done} the goal is {left_words} away; the best route takes {best_words}"
        ),
        0 => writeln!(out, "that is the best there is"),
        over => writeln!(
            out,
            "that is {} more than the best, which is {best}",
            puzzle.cost_in_words(over)
        ),
    }
}
