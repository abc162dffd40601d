//! `pathplay river generate`.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::Ending;
use crate::river::{Difficulty, PuzzleId, generate};

const EXAMPLES: &str = "\
Examples:
  pathplay river generate
  pathplay river generate --difficulty hard --seed 7 > hard.toml
  pathplay river generate --difficulty easy --seed 7 | pathplay river solve --puzzle -

The file's id gives the same puzzle to anyone, as --puzzle H7 or in the game.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Which puzzle [default: any]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard it is
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = difficulty_parser())]
    difficulty: Difficulty,
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).map(|name| {
        let found =
            Difficulty::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(&name));
        found.expect("it is one of the possible values")
    })
}

pub(super) fn run(
    &Args { seed, difficulty }: &Args,
    out: &mut impl Write,
) -> anyhow::Result<Ending> {
    let id =
        seed.map_or_else(|| PuzzleId::random(difficulty), |seed| PuzzleId { difficulty, seed });
    write!(out, "{}", generate(id).description())?;
    Ok(Ending::Done)
}
