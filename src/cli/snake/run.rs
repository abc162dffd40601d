//! `pathplay snake run`.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use super::interrupt::STOP;
use super::logs::Logs;
use super::{BoardArgs, PilotArgs, report};
use crate::snake::{Game, PilotSpec, play_observed};

const EXAMPLES: &str = "\
Examples:
  pathplay snake run --size 10 --seed 7 --record game.snake
  pathplay snake run --pilot five-step --rival cycle --json
  pathplay snake run --size 8 --pilot 'exec:python3 bot.py' --movements movements.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Who steers: ace, five-step, cycle or exec:COMMAND
    #[arg(long, value_name = "NAME", default_value_t)]
    pilot: PilotSpec,
    /// Add a second snake, with this pilot
    #[arg(long, value_name = "NAME")]
    rival: Option<PilotSpec>,
    /// Save the game, for `snake replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the grid after every move to this file
    #[arg(long, value_name = "FILE")]
    movements: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pilots: PilotArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let mut game = Game::new(args.board.setup(args.rival.is_some()));
    let mut logs = Logs::open(args.record.as_deref(), args.movements.as_deref(), &game)?;
    let specs = std::iter::once(&args.pilot).chain(&args.rival);
    let mut pilots =
        specs.map(|spec| spec.build(&args.pilots.options())).collect::<Result<Vec<_>, _>>()?;
    let seed = game.setup().seed;
    let played = play_observed(&mut game, &mut pilots, |headings, game| {
        anyhow::ensure!(!STOP.load(Relaxed), "interrupted");
        logs.note(headings, game)
    });
    played.map_err(|error| anyhow::anyhow!("with seed {seed}, {error:#}"))?;
    logs.finish()?;
    report::print(&game, args.json)
}
