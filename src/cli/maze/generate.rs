//! `pathplay snake maze`.

use std::io::{self, IsTerminal, Write};

use crate::maze::{MapSize, MazeKind, generate};

const EXAMPLES: &str = "\
Examples:
  pathplay snake maze --size 41x21 --kind prim --seed 7 > maze.txt
  pathplay snake maze --kind terrain | pathplay snake path - --compare";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Cells across and down, the outer wall included
    #[arg(long, value_name = "WxH", default_value = "41x21")]
    size: MapSize,
    /// backtracker, prim, rooms or terrain
    #[arg(long, value_name = "NAME", default_value_t)]
    kind: MazeKind,
    /// The same seed gives the same map [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(in crate::cli) fn run(args: &Args) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    io::stdout().write_all(generate(args.kind, args.size, seed).to_string().as_bytes())?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        writeln!(io::stderr(), "seed {seed}")?;
    }
    Ok(())
}
