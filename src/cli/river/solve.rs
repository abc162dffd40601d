//! `pathplay river solve`.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::all_routes::{AllRoutes, EachRoute};
use super::args::{PuzzleArgs, search_parser};
use crate::cli::Ending;
use crate::cli::output::{Sequence, write_json};
use crate::cli::steps::{Entry, Steps};
use crate::river::text::counted;
use crate::river::{Crossing, Graph, Limits, Puzzle, Solution, State, solve, trace};
use crate::search::{Cost, Search, Visit};

const EXAMPLES: &str = "\
Examples:
  pathplay river solve
  pathplay river solve --trace
  pathplay river solve --search bfs --from 2,2,1
  pathplay river solve --search bfs --priests 5 --devils 5 --boat 3 --json
  pathplay river solve --puzzle bridge-and-torch --search astar --frontier
  pathplay river solve --puzzle wolf-goat-cabbage --all

The exit status is 1 where there is no solution.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// How to search [default: dfs, or with --all ucs]
    #[arg(long, ignore_case = true, value_parser = search_parser())]
    search: Option<Search>,
    /// First print each edge that the search tries
    #[arg(long)]
    trace: bool,
    /// First print each step: the state expanded and the frontier, with g, h and f
    #[arg(long)]
    frontier: bool,
    /// Print every cheapest route
    #[arg(long)]
    all: bool,
    /// Stop --all after this many routes, with exit status 2
    #[arg(long, value_name = "N", default_value_t = 10_000_000, requires = "all")]
    max_routes: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Report<Loads, Stops, Edges, Steps, Routes, RouteStops> {
    loads: Option<Loads>,
    stops: Option<Stops>,
    cost: Option<Cost>,
    expanded: usize,
    largest_frontier: usize,
    /// Absent for a search that does not count; null for a count too large to give.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_routes: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Edges>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<Routes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route_stops: Option<RouteStops>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<Ending> {
    let (puzzle, from) = &args.puzzle.resolve()?;
    let search = args.search.unwrap_or(if args.all { Search::Ucs } else { Search::Dfs });
    let graph = args.all.then(|| Graph::new(puzzle, *from)).transpose()?;
    let all = graph.as_ref().map(|graph| AllRoutes {
        graph,
        most: args.max_routes,
        is_cut: Cell::new(false),
    });
    let record = (args.trace || args.frontier)
        .then(|| trace(puzzle, *from, search, Limits::TRACE))
        .transpose()?;
    let solution = match &record {
        Some(record) => Solution::of(puzzle, record),
        None => solve(puzzle, *from, search)?,
    };
    let entry = |visit: &Visit<State>| Entry::new(visit, puzzle.show(visit.state), |cost| cost);
    let stepped = record.as_ref().filter(|_| args.frontier);
    let steps = stepped.map(|record| Steps::new(record, entry)).transpose()?;
    let edges = record
        .as_ref()
        .filter(|_| args.trace)
        .map(|record| record.edges().map(|(state, next)| (puzzle.show(state), puzzle.show(next))));
    if args.json {
        let route = solution.route.as_ref();
        let report = Report {
            loads: route
                .map(|route| Sequence(route.crossings().map(|step| puzzle.show(step.load)))),
            stops: route.map(|route| Sequence(route.stops())),
            cost: route.map(|route| route.cost()),
            expanded: solution.expanded,
            largest_frontier: solution.largest_frontier,
            shortest_routes: matches!(search, Search::Bfs | Search::Ucs)
                .then_some(solution.shortest_routes),
            trace: edges.map(Sequence),
            steps: steps.as_ref().map(Steps::as_json),
            routes: all.as_ref().map(|all| EachRoute(all, |step: Crossing| puzzle.show(step.load))),
            route_stops: all
                .as_ref()
                .filter(|_| puzzle.rules().island)
                .map(|all| EachRoute(all, |step: Crossing| step.to)),
        };
        write_json(out, &report)?;
    } else {
        for (state, next) in edges.into_iter().flatten() {
            writeln!(out, "{state}->{next}")?;
        }
        steps.map(|steps| steps.print(out)).transpose()?;
        print_routes(puzzle, search, &solution, all.as_ref(), out)?;
    }
    let is_cut = all.is_some_and(|all| all.is_cut.get());
    ensure!(
        !is_cut,
        "stopped at the limit of {}; --max-routes raises it",
        counted(args.max_routes, "route")
    );
    Ok(if solution.route.is_some() { Ending::Done } else { Ending::NothingFound })
}

fn print_routes(
    puzzle: &Puzzle,
    search: Search,
    solution: &Solution,
    all: Option<&AllRoutes>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(route) = &solution.route else {
        return match search {
            // These two count some states twice, or stop before they have seen them all.
            Search::Iddfs | Search::Bidirectional => {
                writeln!(out, "no solution: the goal is out of reach")
            }
            _ => {
                let states = counted(solution.expanded, "reachable state");
                writeln!(out, "no solution: the goal is not among the {states}")
            }
        };
    };
    let mut lines = FxHashMap::default();
    match all {
        None => print_route(puzzle, route.crossings(), &mut lines, out)?,
        Some(all) => all.for_each(|number, route| {
            writeln!(out, "{}# route {number}", if number == 1 { "" } else { "\n" })?;
            print_route(puzzle, route.iter().copied(), &mut lines, out)
        })?,
    }
    // The counts are for a reader; a script has `--json`, and gets the route alone here.
    if io::stderr().is_terminal() {
        out.flush()?;
        writeln!(io::stderr(), "{}: {}", search.title(), puzzle.show(solution))?;
    }
    Ok(())
}

/// Routes are long and their different crossings few, so `lines` keeps each one's words.
fn print_route(
    puzzle: &Puzzle,
    route: impl Iterator<Item = Crossing>,
    lines: &mut FxHashMap<Crossing, String>,
    out: &mut impl Write,
) -> io::Result<()> {
    for crossing in route {
        let line = lines.entry(crossing).or_insert_with(|| format!("{}\n", puzzle.show(crossing)));
        out.write_all(line.as_bytes())?;
    }
    writeln!(out, "success!")
}
