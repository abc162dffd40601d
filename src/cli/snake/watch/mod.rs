//! `pathplay snake watch`.

mod captions;
mod keys;
mod screen;
mod session;
mod view;

use std::io::{self, IsTerminal, Seek};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
pub use screen::Screen;
use session::Session;

use super::repeat::explain_failure;
use super::{BoardArgs, LiveArgs, PilotArgs, report};
use crate::snake::{
    Arena, Explanations, LiveOptions, PilotError, Rules, redirect_bot_errors, wait_for_bots,
};

const EXAMPLES: &str = "\
Examples:
  pathplay snake watch
  pathplay snake watch --rival five-step
  pathplay snake watch --size 30 --pilot ace --interval 5";

const DEFAULT_INTERVAL_MS: u32 = 200;
const DEFAULT_FPS: u32 = 60;

#[derive(clap::Args)]
#[command(after_help = format!("Keys: {}\n\n{EXAMPLES}", captions::keys(|_| true)))]
pub(in crate::cli) struct Args {
    /// Save the last game played, for `snake replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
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
    let mut session = Session::new(live_options(args), record, movements)?;
    let played = session.play(Duration::from_secs(1) / args.live.fps.unwrap_or(DEFAULT_FPS));
    let written = session.write_outputs();
    let (game, options) = (session.live.game(), session.live.options());
    let played = played.map_err(|error| {
        if error.is::<PilotError>() {
            explain_failure(error, game.setup(), &options.drivers, &args.pilots)
        } else {
            error
        }
    });
    report::both(played, written)?;
    report::print(game, false)
}

fn live_options(Args { live, board, pilots, .. }: &Args) -> LiveOptions {
    LiveOptions {
        arena: Arena::open(board.size.unwrap_or_default()),
        rules: Rules::default(),
        start: board.start(live.rival.is_some()),
        seed: board.seed,
        drivers: [live.pilot.clone().unwrap_or_default()]
            .into_iter()
            .chain(live.rival.clone())
            .collect(),
        pilots: pilots.options(),
        auto_move: !live.no_auto_move,
        interval: Duration::from_millis(live.interval.unwrap_or(DEFAULT_INTERVAL_MS).into()),
        explanations: Explanations::Never,
    }
}
