//! `pathplay river solve`.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;

use super::all_routes::{AllRoutes, EachRoute};
use super::args::{PuzzleArgs, search_parser};
use crate::cli::Ending;
use crate::cli::output::{Object, Sequence};
use crate::cli::steps::{Entry, Steps};
use crate::river::text::counted;
use crate::river::{
    Crossing, Graph, Limits, Puzzle, Solution, State, solve, solve_observed, trace,
};
use crate::search::{Search, Visit};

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

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<Ending> {
    let (puzzle, from) = &args.puzzle.resolve()?;
    let search = args.search.unwrap_or(if args.all { Search::Ucs } else { Search::Dfs });
    let graph = args.all.then(|| Graph::new(puzzle, *from)).transpose()?;
    let all = graph.as_ref().map(|graph| AllRoutes {
        graph,
        most: args.max_routes,
        is_cut: Cell::new(false),
    });
    let record = args.frontier.then(|| trace(puzzle, *from, search, Limits::TRACE)).transpose()?;
    let mut edges = Vec::new();
    let solution = match &record {
        _ if args.trace => {
            let on_edge = |state, next| edges.push((state, next));
            solve_observed(puzzle, *from, search, Limits::TRACE, on_edge)?
        }
        Some(record) => Solution::of(puzzle, record),
        None => solve(puzzle, *from, search)?,
    };
    let entry = |visit: &Visit<State>| Entry::new(visit, puzzle.show(visit.state), |cost| cost);
    let steps = record.as_ref().map(|record| Steps::new(record, entry)).transpose()?;
    let edges = edges.iter().map(|&(state, next)| (puzzle.show(state), puzzle.show(next)));
    if args.json {
        let mut report = Object::new(&mut *out);
        report_solution(puzzle, search, &solution, &mut report)?;
        report.optional("trace", args.trace.then_some(Sequence(edges)))?;
        report.optional("steps", steps.as_ref().map(Steps::as_json))?;
        if let Some(all) = &all {
            report.field("routes", EachRoute(all, |step: Crossing| puzzle.show(step.load)))?;
            let stops = EachRoute(all, |step: Crossing| step.to);
            report.optional("route_stops", puzzle.rules().island.then_some(stops))?;
        }
        report.end()?;
    } else {
        for (state, next) in edges {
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

fn report_solution(
    puzzle: &Puzzle,
    search: Search,
    solution: &Solution,
    report: &mut Object<impl Write>,
) -> io::Result<()> {
    let route = solution.route.as_ref();
    let loads = route.map(|route| route.crossings().map(|step| step.load));
    report.repeating("loads", loads, |load| puzzle.show(load))?;
    report.repeating("stops", route.map(|route| route.stops()), |stop| stop)?;
    report.field("cost", route.map(|route| route.cost()))?;
    report.field("expanded", solution.expanded)?;
    report.field("largest_frontier", solution.largest_frontier)?;
    // Absent for a search that does not count; null for a count too large to give.
    let counts_routes = matches!(search, Search::Bfs | Search::Ucs);
    report.optional("shortest_routes", counts_routes.then_some(solution.shortest_routes))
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
