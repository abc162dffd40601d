//! `pathplay snake watch`.

mod captions;
mod keys;
mod pace;
mod replay;
mod screen;
mod session;
mod view;

use std::io::{self, IsTerminal, Seek};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
pub use screen::Screen;
use session::Session;

use super::repeat::Repeat;
use super::replay::load;
use super::warnings::warn;
use super::{BoardArgs, LiveArgs, PilotArgs, report};
use crate::snake::{
    Contest, Explanations, LiveAction, LiveOptions, PilotError, ReplayPlayer, Variant,
    redirect_bot_errors, wait_for_bots,
};

const EXAMPLES: &str = "\
Examples:
  pathplay snake watch
  pathplay snake watch --rival five-step
  pathplay snake watch --size 30 --pilot ace --interval 5
  pathplay snake watch --replay game.snake";

const DEFAULT_INTERVAL_MS: u32 = 200;
const DEFAULT_FPS: u32 = 60;

#[derive(clap::Args)]
#[command(after_help = format!("Keys: {}\nIn a replay: {}\n\n{EXAMPLES}", captions::keys(|_| true), captions::replay_keys()))]
pub(in crate::cli) struct Args {
    /// Save the last game played, for `snake replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Step through a recording; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "pilot", "rival", "movements", "BoardArgs", "PilotArgs"])]
    replay: Option<PathBuf>,
    #[command(flatten)]
    live: LiveArgs,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pilots: PilotArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    anyhow::ensure!(
        io::stdout().is_terminal(),
        "`snake watch` needs a terminal; `snake run` plays without one"
    );
    if let Some(path) = &args.replay {
        let mut player = ReplayPlayer::new(load(path)?);
        if args.live.no_auto_move {
            player.apply(LiveAction::Pause);
        }
        replay::play(&mut player, interval(args), frame(args))?;
        return report::print(player.game(), false);
    }
    // What bots say would smear the board, so it waits until the screen is given back.
    let mut bot_errors = io::stderr().is_terminal().then(tempfile::tempfile).transpose()?;
    if let Some(file) = &bot_errors {
        redirect_bot_errors(file.try_clone()?);
    }
    let result = play(args);
    wait_for_bots();
    if let Some(file) = &mut bot_errors {
        file.rewind()?;
        io::copy(file, &mut io::stderr())?;
    }
    result
}

fn play(args: &Args) -> Result<()> {
    let (record, movements) = (args.record.as_deref(), args.live.movements.as_deref());
    let mut session = Session::new(live_options(args)?, record, movements)?;
    let played = session.play(frame(args));
    let written = session.write_outputs();
    let (game, options) = (session.live.game(), session.live.options());
    let played = played.map_err(|error| {
        if error.is::<PilotError>() {
            let repeat =
                Repeat { variant: &options.variant(), board: &args.board, pilots: &args.pilots };
            repeat.explain_failure(error, &options.drivers, game.setup().seed)
        } else {
            error
        }
    });
    session.live.warning().into_iter().for_each(warn);
    report::both(played, written)?;
    report::print(game, false)
}

fn live_options(args: &Args) -> Result<LiveOptions> {
    let drivers = args.live.drivers()?;
    let Variant { arena, rules, start, .. } = args.board.single_game(drivers.len())?;
    Ok(LiveOptions {
        arena,
        rules,
        start,
        seed: args.board.seed,
        drivers,
        contest: Contest::SingleRound,
        pilots: args.pilots.options(),
        auto_move: !args.live.no_auto_move,
        interval: interval(args),
        explanations: Explanations::Never,
    })
}

fn interval(args: &Args) -> Duration {
    Duration::from_millis(args.live.interval.unwrap_or(DEFAULT_INTERVAL_MS).into())
}

fn frame(args: &Args) -> Duration {
    Duration::from_secs(1) / args.live.fps.unwrap_or(DEFAULT_FPS)
}
