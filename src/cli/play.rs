//! `pathplay play`: opens the window on a scene. A flag overrides a saved option for this run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bevy::prelude::{NextState, World};

use super::river::PuzzleArgs;
use super::snake::{BoardArgs, LiveArgs, PilotArgs, require_writable};
use crate::game::river::Model;
use crate::game::settings::{Settings, Within};
use crate::game::snake::{Lab, Mode, Playback, SnakeOptions};
use crate::game::{self, Scene};
use crate::river::{Move, Play};
use crate::snake::{Driver, Map, Player, Recording};

const EXAMPLES: &str = "\
Examples:
  pathplay play snake --size 30 --pilot ace --interval 10
  pathplay play snake --rival five-step
  pathplay play snake --replay game.snake";

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Priests and Devils; with no options, the game in progress
    #[command(after_help = "Example:\n  pathplay play river --priests 5 --devils 5 --boat 3")]
    River(PuzzleArgs),
    /// Snake
    #[command(after_help = EXAMPLES)]
    Snake(SnakeArgs),
}

#[derive(clap::Args)]
pub(super) struct SnakeArgs {
    /// Show a recording
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Open the path lab, on a map file or the default map
    #[arg(long, value_name = "MAP", conflicts_with = "replay")]
    lab: Option<Option<PathBuf>>,
    #[command(flatten)]
    live: LiveArgs,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pilots: PilotArgs,
}

/// Every file and value is checked before the window opens.
pub(super) fn run(command: Option<Command>) -> Result<()> {
    match command {
        Some(Command::River(args)) if args.is_given() => {
            let (puzzle, origin) = args.resolve()?;
            let game = Play::new(puzzle, origin)?;
            game::run(|world| {
                let mut model = world.resource_mut::<Model>();
                model.turn_to(game);
                // Whatever was played of this puzzle before is one Undo away.
                model.apply(Move::Restart).expect("a restart works at any moment");
            })
        }
        Some(Command::River(_)) | None => game::run(|_| {}),
        Some(Command::Snake(args)) => {
            let recording = open(args.replay.as_deref(), |path| Ok(Recording::load(path)?))?;
            let map = args.lab.as_ref().and_then(Option::as_deref);
            let lab = open(map, |path| Ok(Lab::new(Map::load(path)?)?))?;
            let mode = match (recording, &args.lab) {
                (Some(recording), _) => Mode::Replay(Playback::new(recording)),
                (None, Some(_)) => Mode::Lab,
                (None, None) => Mode::Play,
            };
            args.live.movements.as_deref().map(require_writable).transpose()?;
            game::run(|world| {
                world.insert_resource(mode);
                if let Some(lab) = lab {
                    world.insert_resource(lab);
                }
                world.resource_mut::<NextState<Scene>>().set(Scene::Snake);
                override_options(args, world);
            })
        }
    }
}

/// Loads a file if one was named, and names it in any error.
fn open<T>(path: Option<&Path>, load: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    path.map(|path| load(path).with_context(|| format!("cannot open {}", path.display())))
        .transpose()
}

fn override_options(SnakeArgs { live, board, pilots, .. }: SnakeArgs, world: &mut World) {
    if let Some(fps) = live.fps {
        world.resource_mut::<Settings>().frame_cap = Within::nearest(fps);
    }
    let mut options = world.resource_mut::<SnakeOptions>();
    options.size = board.size.unwrap_or(options.size);
    options.start = board.start.unwrap_or(options.start);
    options.effort =
        pilots.effort.map_or(options.effort, |effort| Within::nearest(effort.level().into()));
    options.auto_move &= !live.no_auto_move;
    // Naming the players names all of them, as it does for the other commands.
    options.second_snake &= live.pilot.is_none();
    for (player, driver) in Player::ALL.into_iter().zip([live.pilot, live.rival]) {
        if let Some(driver) = driver {
            options.hand_over(player, driver);
        }
    }
    if let Some(interval) = live.interval.map(Within::nearest) {
        options.watching_interval_ms = interval;
        // A pace meant for a pilot is not handed to whoever takes over from it.
        if options.drivers().contains(&Driver::Human) {
            options.interval_ms = interval;
        }
    }
    options.run.seed = board.seed;
    options.run.bot_timeout = pilots.bot_timeout;
    options.run.write_movements = live.movements.is_some();
    options.run.movements_path = live.movements;
}
