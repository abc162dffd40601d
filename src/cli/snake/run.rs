//! `pathplay snake run`.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use super::interrupt::STOP;
use super::outputs::Outputs;
use super::repeat::explain_failure;
use super::{BoardArgs, PilotArgs, report};
use crate::snake::{Driver, Game, PilotSpec, Recording, play_observed};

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
    let mut outputs = Outputs::open(args.record.as_deref(), args.movements.as_deref(), &game)?;
    let specs = Vec::from_iter(std::iter::once(&args.pilot).chain(&args.rival));
    let pilots = specs.iter().map(|spec| spec.build(&args.pilots.options()));
    let mut pilots = pilots.collect::<Result<Vec<_>, _>>()?;
    let mut recording = Recording::new(&game);
    let is_recorded = args.record.is_some();
    let played = play_observed(&mut game, &mut pilots, |headings, game| {
        if is_recorded {
            recording.record(headings, game);
        }
        outputs.note_move(game);
        anyhow::ensure!(!STOP.load(Relaxed), "at move {}, it was interrupted", game.steps());
        // With its movements file lost, a game goes on only for the sake of its recording.
        anyhow::ensure!(
            is_recorded || !outputs.has_failed(),
            "it stopped at move {}",
            game.steps()
        );
        Ok(())
    });
    let written = outputs.finish(&recording);
    let drivers: Vec<_> = specs.into_iter().cloned().map(Driver::Pilot).collect();
    let played = match played {
        Ok(_) => report::print(&game, args.json),
        Err(cause) => Err(explain_failure(cause, game.setup(), &drivers, &args.pilots)),
    };
    report::both(written, played)
}
