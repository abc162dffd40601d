//! `pathplay play snake`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bevy::prelude::{NextState, World};

use crate::cli::snake::{BoardArgs, LiveArgs, PilotArgs, require_writable};
use crate::game::lab::Lab;
use crate::game::settings::{Settings, Within};
use crate::game::snake::{Course, Mode, SnakeOptions};
use crate::game::{self, Scene};
use crate::maze::Map;
use crate::snake::{Driver, Player, Recording, Start, Variant};

const EXAMPLES: &str = "\
Examples:
  pathplay play snake --size 30 --pilot ace --interval 10
  pathplay play snake --rival five-step
  pathplay play snake --map maze.txt --wrap --foods 3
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
    let named = named_game(&args)?;
    game::run(|world| {
        world.insert_resource(mode);
        if let Some(lab) = lab {
            world.insert_resource(lab);
        }
        world.resource_mut::<NextState<Scene>>().set(scene);
        override_options(args, named, world);
    })
}

/// Loads a file if one was named, and names it in any error.
fn open<T>(path: Option<&Path>, load: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    path.map(|path| load(path).with_context(|| format!("cannot open {}", path.display())))
        .transpose()
}

/// The game and its players, if the command line has anything to say about them.
fn named_game(Args { live, board, replay, .. }: &Args) -> Result<Option<(Variant, Vec<Driver>)>> {
    let is_named = replay.is_some()
        || live.pilot.is_some()
        || !live.rival.is_empty()
        || *board != BoardArgs::default();
    let drivers = live.drivers()?;
    let variant = board.variant(drivers.len(), Start::Centre)?;
    Ok(is_named.then_some((variant, drivers)))
}

/// Saved switches are left out, so that it is the game that the other commands would play.
fn choose(options: &mut SnakeOptions, board: &BoardArgs, variant: Variant, drivers: Vec<Driver>) {
    options.run.has_chosen = true;
    if board.size.is_some() || variant.rules.is_battlesnake() {
        options.size = variant.arena.size();
    }
    if board.start.is_some() || variant.rules.is_battlesnake() {
        options.start = variant.start;
    }
    options.rules = variant.rules.set;
    options.apples = Within::nearest(variant.rules.foods.get().into());
    options.wrap = board.wrap;
    options.speed_up = false;
    options.bonus = false;
    options.second_snake = false;
    if board.map.is_some() {
        options.run.course = Course::Map(variant.arena);
    }
    options.run.bot = drivers.iter().filter_map(Driver::pilot).find(|spec| spec.is_bot()).cloned();
    options.run.named_rivals = drivers[1..].to_vec();
    options.hand_over(Player::One, drivers[0].clone());
}

fn override_options(args: Args, named: Option<(Variant, Vec<Driver>)>, world: &mut World) {
    let Args { live, board, pilots, .. } = args;
    if let Some(fps) = live.fps {
        world.resource_mut::<Settings>().frame_cap = Some(Within::nearest(fps));
    }
    let mut options = world.resource_mut::<SnakeOptions>();
    if let Some((variant, drivers)) = named {
        choose(&mut options, &board, variant, drivers);
    }
    options.effort =
        pilots.effort.map_or(options.effort, |effort| Within::nearest(effort.level().into()));
    options.auto_move &= !live.no_auto_move;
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
