//! `pathplay play snake`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bevy::prelude::{NextState, World};

use crate::cli::snake::{BoardArgs, LiveArgs, PilotArgs, require_writable};
use crate::game::lab::Lab;
use crate::game::settings::{Settings, Within};
use crate::game::snake::{Mode, SnakeOptions};
use crate::game::{self, Scene};
use crate::maze::Map;
use crate::snake::{Player, Recording};

const EXAMPLES: &str = "\
Examples:
  pathplay play snake --size 30 --pilot ace --interval 10
  pathplay play snake --rival five-step
  pathplay play snake --replay game.snake";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Show a recording
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Open the lab, on a map file or the default map
    #[arg(long, value_name = "MAP", conflicts_with = "replay")]
    lab: Option<Option<PathBuf>>,
    #[command(flatten)]
    live: LiveArgs,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pilots: PilotArgs,
}

pub(super) fn run(args: Args) -> Result<()> {
    let recording = open(args.replay.as_deref(), |path| Ok(Recording::load(path)?))?;
    let map = args.lab.as_ref().and_then(Option::as_deref);
    let lab = open(map, |path| Ok(Lab::new(Map::load(path)?)?))?;
    let mode = recording.map_or(Mode::Play, |recording| Mode::replaying(recording, true));
    let scene = if args.lab.is_some() { Scene::Lab } else { Scene::Snake };
    args.live.movements.as_deref().map(require_writable).transpose()?;
    game::run(|world| {
        world.insert_resource(mode);
        if let Some(lab) = lab {
            world.insert_resource(lab);
        }
        world.resource_mut::<NextState<Scene>>().set(scene);
        override_options(args, world);
    })
}

/// Loads a file if one was named, and names it in any error.
fn open<T>(path: Option<&Path>, load: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    path.map(|path| load(path).with_context(|| format!("cannot open {}", path.display())))
        .transpose()
}

fn override_options(Args { live, board, pilots, .. }: Args, world: &mut World) {
    if let Some(fps) = live.fps {
        world.resource_mut::<Settings>().frame_cap = Some(Within::nearest(fps));
    }
    let mut options = world.resource_mut::<SnakeOptions>();
    options.size = board.size.unwrap_or(options.size);
    options.start = board.start.unwrap_or(options.start);
    options.effort =
        pilots.effort.map_or(options.effort, |effort| Within::nearest(effort.level().into()));
    options.auto_move &= !live.no_auto_move;
    // Naming the players names all of them, as it does for the other commands.
    options.second_snake &= live.pilot.is_none();
    for (player, driver) in Player::ALL.into_iter().zip([live.pilot, live.rival.first().cloned()]) {
        if let Some(driver) = driver {
            options.hand_over(player, driver);
        }
    }
    if let Some(interval) = live.interval.map(Within::nearest) {
        options.watching_interval_ms = interval;
        // A pace meant for a pilot is not handed to whoever takes over from it.
        if options.has_human() {
            options.interval_ms = interval;
        }
    }
    options.run.seed = board.seed;
    options.run.bot_timeout = pilots.bot_timeout;
    options.run.write_movements = live.movements.is_some();
    options.run.movements_path = live.movements;
}
