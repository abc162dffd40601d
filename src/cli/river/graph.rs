//! `pathplay river graph`.

use std::io::{self, Write};

use serde::Serialize;

use super::{Ending, PuzzleArgs, Sequence, write_json};
use crate::river::{Figure, Graph, Limits, Marks, Method, State};

const EXAMPLES: &str = "\
Examples:
  pathplay river graph --format svg > river.svg
  pathplay river graph --format svg --search dfs > dfs.svg
  pathplay river graph --format dot --priests 4 --devils 4 | dot -Tpdf > unsolvable.pdf
  pathplay river graph --format json --search bfs";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// What to print
    #[arg(long, default_value = "dot", ignore_case = true)]
    format: Format,
    /// Mark this search's tree, route and dead ends
    #[arg(long, ignore_case = true)]
    search: Option<Method>,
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
struct Report<'a, Edges> {
    states: &'a [State],
    edges: Edges,
    #[serde(flatten)]
    marks: Option<&'a Marks>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    let (puzzle, from) = args.puzzle.resolve()?;
    let limits = if args.format == Format::Svg { Limits::DRAWING } else { Limits::GRAPH };
    let graph = Graph::within(puzzle, from, limits)?;
    let figure = Figure::new(&graph, args.search)?;
    match args.format {
        Format::Dot => figure.write_dot(out),
        Format::Svg => figure.write_svg(out),
        Format::Json => print_json(&graph, figure.marks(), out),
    }?;
    Ok(Ending::Done)
}

fn print_json(graph: &Graph, marks: Option<&Marks>, out: &mut impl Write) -> io::Result<()> {
    let edges = Sequence(graph.edges().iter().map(|edge| [edge.a, edge.b]));
    write_json(out, &Report { states: graph.states(), edges, marks })
}
