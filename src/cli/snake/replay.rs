//! `pathplay snake replay`.

use std::path::PathBuf;

use anyhow::Context;
use clap::value_parser;

use super::outputs::cannot_write;
use super::report;
use crate::files::write_whole;
use crate::snake::{Recording, Replay};

const EXAMPLES: &str = "\
Examples:
  pathplay snake replay game.snake
  pathplay snake replay game.snake --gif game.gif --frames 200
  pathplay play snake --replay game.snake";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// A recording, as `snake run --record` writes it
    file: PathBuf,
    /// Draw the game as an animation in this file
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// The most frames in the animation; a longer game becomes a time lapse
    #[arg(long, value_name = "N", requires = "gif", default_value_t = 600, value_parser = value_parser!(u32).range(2..=5000))]
    frames: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let recording = Recording::load(&args.file);
    let mut replay =
        Replay::new(recording.with_context(|| format!("cannot replay {}", args.file.display()))?);
    if let Some(path) = &args.gif {
        let is_input = path.canonicalize().ok() == Some(args.file.canonicalize()?);
        anyhow::ensure!(!is_input, "--gif would replace the recording itself");
        let mut gif = Vec::new();
        replay.write_gif(&mut gif, args.frames)?;
        write_whole(path, &gif).with_context(|| cannot_write(path))?;
    }
    replay.seek(replay.steps());
    report::print(replay.game(), args.json)
}
