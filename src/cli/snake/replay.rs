//! `pathplay snake replay`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::value_parser;

use super::outputs::cannot_write;
use super::report;
use crate::files::{destination, write_whole};
use crate::snake::{Recording, Replay};

const EXAMPLES: &str = "\
Examples:
  pathplay snake replay game.snake
  pathplay snake replay game.snake --gif game.gif --frames 200
  pathplay snake replay game.snake --gif ending.gif --last 30
  pathplay snake watch --replay game.snake
  pathplay play snake --replay game.snake";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// A recording, as `snake run --record` writes it; - is standard input
    file: PathBuf,
    /// Draw the game as an animation in this file
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// The most frames in the animation; a longer game becomes a time lapse
    #[arg(long, value_name = "N", requires = "gif", default_value_t = 600, value_parser = value_parser!(u32).range(2..=5000))]
    frames: u32,
    /// Animate only the last N moves, more slowly
    #[arg(long, value_name = "N", requires = "gif", value_parser = value_parser!(u64).range(1..))]
    last: Option<u64>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let mut replay = Replay::new(load(&args.file)?);
    if let Some(path) = &args.gif {
        let is_input = args.file.canonicalize().is_ok_and(|file| file == destination(path));
        anyhow::ensure!(!is_input, "--gif would replace the recording itself");
        let mut gif = Vec::new();
        match args.last {
            Some(moves) => replay.write_ending_gif(&mut gif, moves, args.frames)?,
            None => replay.write_gif(&mut gif, args.frames)?,
        }
        write_whole(path, &gif).with_context(|| cannot_write(path))?;
    }
    replay.seek(replay.steps());
    report::print(replay.game(), args.json)
}

pub(super) fn load(path: &Path) -> anyhow::Result<Recording> {
    Recording::load(path).with_context(|| format!("cannot replay {}", path.display()))
}
