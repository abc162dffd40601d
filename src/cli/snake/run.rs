//! `pathplay snake run`.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use super::interrupt::STOP;
use super::outputs::Outputs;
use super::repeat::{Repeat, drivers};
use super::warnings::{Warnings, warn_if_unproven};
use super::{BoardArgs, PilotArgs, report};
use crate::snake::{Game, PilotSpec, Recording, play_observed};

const EXAMPLES: &str = "\
Examples:
  pathplay snake run --size 10 --seed 7 --record game.snake
  pathplay snake run --rules battlesnake --rival five-step --rival ace:2 --json
  pathplay snake run --map maze.txt --wrap --foods 3
  pathplay snake run --size 8 --pilot 'exec:python3 bot.py' --movements movements.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Who steers: ace, five-step, cycle, exec:COMMAND or http://HOST:PORT
    #[arg(long, value_name = "NAME", default_value_t)]
    pilot: PilotSpec,
    /// Add a snake with this pilot, up to three times
    #[arg(long, value_name = "NAME")]
    rival: Vec<PilotSpec>,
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
    let specs = [std::slice::from_ref(&args.pilot), &args.rival].concat();
    let variant = args.board.single_game(specs.len())?;
    // Short enough to type again.
    let seed = args.board.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut game = Game::of(&variant, seed);
    let mut outputs = Outputs::open(args.record.as_deref(), args.movements.as_deref(), &game)?;
    warn_if_unproven(&specs, &variant);
    let warnings = Vec::from_iter(specs.iter().map(Warnings::new));
    let pilots = warnings.iter().map(|warnings| warnings.build(&args.pilots.options()));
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
    let repeat = Repeat { variant: &variant, board: &args.board, pilots: &args.pilots };
    let played = match played {
        Ok(_) => report::print(&game, args.json),
        Err(cause) => Err(repeat.explain_failure(cause, &drivers(&specs), seed)),
    };
    report::both(written, played)
}
