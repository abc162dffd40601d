//! `pathplay river compare`.

use std::io::Write;
use std::time::Instant;

use super::args::PuzzleArgs;
use crate::cli::Ending;
use crate::cli::comparison::{self, Row};
use crate::river::{LimitError, Puzzle, State, solve};
use crate::search::{Cost, Search};

const EXAMPLES: &str = "\
Examples:
  pathplay river compare --boat 3
  pathplay river compare --puzzle last-train
  pathplay river compare --puzzle five-couples --json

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

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    let (puzzle, from) = args.puzzle.resolve()?;
    let mut rows = Vec::new();
    for search in Search::ALL {
        let (row, error) = measure(&puzzle, from, search);
        // What BFS cannot hold is past every search's limit, and is refused at once.
        if let Some(error) = error.filter(|_| search == Search::Bfs) {
            return Err(error.into());
        }
        rows.push(row);
    }
    Ok(comparison::print(&rows, args.json, out)?)
}

fn measure(puzzle: &Puzzle, from: State, search: Search) -> (Row<Cost>, Option<LimitError>) {
    let began = Instant::now();
    let result = solve(puzzle, from, search);
    let seconds = began.elapsed().as_secs_f64();
    let solution = result.as_ref().ok();
    let route = solution.and_then(|solution| solution.route.as_ref());
    let row = Row {
        search: search.to_string(),
        cost: route.map(|route| route.cost()),
        moves: route.map(|route| route.len()),
        expanded: solution.map(|solution| solution.expanded),
        largest_frontier: solution.map(|solution| solution.largest_frontier),
        seconds,
        stopped: result.as_ref().err().map(LimitError::to_string),
    };
    (row, result.err())
}
