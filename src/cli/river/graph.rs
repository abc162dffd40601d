//! `pathplay river graph`.

use std::io::Write;

use super::{Ending, PuzzleArgs, write_json};
use crate::river::Graph;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    let (puzzle, from) = args.puzzle.resolve()?;
    let graph = Graph::new(puzzle, from)?;
    let edges: Vec<_> = graph.edges().iter().map(|edge| [edge.a, edge.b]).collect();
    write_json(out, &serde_json::json!({ "states": graph.states(), "edges": edges }))?;
    Ok(Ending::Done)
}
