//! `pathplay snake pilot`.

use std::io;

use crate::snake::{Effort, PilotOptions, PilotSpec, ServeError, serve};

const EXAMPLES: &str = r"Examples:
  printf 'start 4 4 2 0 1 0 0 0\nfood 3 2\ngo\n' | pathplay snake pilot five-step
  pathplay snake run --size 10 --pilot 'exec:pathplay snake pilot cycle'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// ace, five-step or cycle
    name: PilotSpec,
    /// How hard `ace` thinks, from 1 to 5
    #[arg(long, value_name = "1-5", default_value_t)]
    effort: Effort,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    anyhow::ensure!(!args.name.is_bot(), "{} is already a bot", args.name);
    let mut pilot = args.name.build(&PilotOptions { effort: args.effort, ..Default::default() })?;
    match serve(&mut pilot, io::stdin().lock(), io::stdout().lock()) {
        // Bare, so that a referee that has gone ends this quietly.
        Err(ServeError::Output(error)) => Err(error.into()),
        served => Ok(served?),
    }
}
