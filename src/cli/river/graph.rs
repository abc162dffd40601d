//! `pathplay river graph`.

use std::io::{self, Write};

use serde::Serialize;

use super::args::{PuzzleArgs, search_parser};
use crate::cli::Ending;
use crate::cli::output::{Sequence, write_json};
use crate::river::{Figure, Graph, Limits, State, trace};
use crate::search::{Search, Trace};

const EXAMPLES: &str = "\
Examples:
  pathplay river graph --format svg > river.svg
  pathplay river graph --format svg --search dfs > dfs.svg
  pathplay river graph --format dot --priests 4 --devils 4 | dot -Tpdf > unsolvable.pdf
  pathplay river graph --format svg --puzzle wolf-goat-cabbage --search astar > astar.svg
  pathplay river graph --format json --search bfs";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// What to print
    #[arg(long, default_value = "dot", ignore_case = true)]
    format: Format,
    /// Mark this search's tree, route and dead ends
    #[arg(long, ignore_case = true, value_parser = search_parser())]
    search: Option<Search>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For Graphviz
    Dot,
    /// A finished picture
    Svg,
    /// The states, and the edges as indexes into them
    Json,
}

#[derive(Serialize)]
struct Report<States, Edges, Tree> {
    states: States,
    edges: Edges,
    #[serde(flatten)]
    search: Option<SearchReport<Tree>>,
}

#[derive(Serialize)]
struct SearchReport<Tree> {
    tree: Tree,
    route: Option<Vec<usize>>,
    dead_ends: Vec<usize>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    let (puzzle, from) = args.puzzle.resolve()?;
    let limits = if args.format == Format::Svg { Limits::DRAWING } else { Limits::GRAPH };
    let graph = Graph::within(&puzzle, from, limits)?;
    let record =
        args.search.map(|search| trace(&puzzle, from, search, Limits::TRACE)).transpose()?;
    match args.format {
        Format::Dot => Figure::new(&graph, record.as_ref()).write_dot(out),
        Format::Svg => Figure::new(&graph, record.as_ref()).write_svg(out),
        Format::Json => print_json(&graph, record.as_ref(), out),
    }?;
    Ok(Ending::Done)
}

fn print_json(
    graph: &Graph,
    record: Option<&Trace<State>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let index_of = &graph.indexer();
    let search = record.map(|record| {
        let route = record.outcome().route();
        let indexes = move |(from, to)| Some([index_of(from)?, index_of(to)?]);
        SearchReport {
            tree: Sequence(record.edges().filter_map(indexes)),
            route: route.and_then(|route| route.states.iter().copied().map(index_of).collect()),
            dead_ends: record.abandoned().into_iter().filter_map(index_of).collect(),
        }
    });
    let states = Sequence(graph.states().iter().map(|&state| graph.puzzle().show(state)));
    let edges = Sequence(graph.edges().map(|edge| [edge.a, edge.b]));
    write_json(out, &Report { states, edges, search })
}
