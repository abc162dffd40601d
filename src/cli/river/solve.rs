//! `pathplay river solve`.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::{Ending, PuzzleArgs, Sequence, write_json};
use crate::river::words::counted;
use crate::river::{Method, Solution, State, Trace, solve};

const EXAMPLES: &str = "\
Examples:
  pathplay river solve
  pathplay river solve --trace
  pathplay river solve --search bfs --from 2,2,1
  pathplay river solve --search bfs --priests 5 --devils 5 --boat 3 --json

The exit status is 1 where there is no solution.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// How to search
    #[arg(long, default_value = "dfs", ignore_case = true)]
    search: Method,
    /// First print each edge that the search tries
    #[arg(long)]
    trace: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Report<'a, Loads> {
    loads: Option<Loads>,
    expanded: usize,
    /// Absent for DFS; null for a count too large to give.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_routes: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<&'a [(State, State)]>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    let (puzzle, from) = args.puzzle.resolve()?;
    if args.trace {
        let trace = Trace::record(puzzle, from, args.search)?;
        Ok(print(args, trace.solution(), Some(trace.edges()), out)?)
    } else {
        Ok(print(args, &solve(puzzle, from, args.search)?, None, out)?)
    }
}

fn print(
    args: &Args,
    solution: &Solution,
    trace: Option<&[(State, State)]>,
    out: &mut impl Write,
) -> io::Result<Ending> {
    if args.json {
        let route = solution.route.as_ref();
        let report = Report {
            loads: route.map(|route| Sequence(route.iter().map(|crossing| crossing.load))),
            expanded: solution.expanded,
            shortest_routes: (args.search == Method::Bfs).then_some(solution.shortest_routes),
            trace,
        };
        write_json(out, &report)?;
    } else {
        for (state, next) in trace.unwrap_or_default() {
            writeln!(out, "{state}->{next}")?;
        }
        print_route(solution, out)?;
    }
    Ok(if solution.route.is_some() { Ending::Done } else { Ending::NothingFound })
}

fn print_route(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let Some(route) = &solution.route else {
        let states = counted(solution.expanded, "reachable state");
        return writeln!(out, "no solution: the goal is not among the {states}");
    };
    for crossing in route {
        writeln!(out, "{crossing}")?;
    }
    writeln!(out, "success!")?;
    // The counts are for a reader; a script has `--json`, and gets the route alone here.
    if io::stderr().is_terminal() {
        out.flush()?;
        writeln!(io::stderr(), "{solution}")?;
    }
    Ok(())
}
