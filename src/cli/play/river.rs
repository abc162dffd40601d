//! `pathplay play river`.

use anyhow::Result;

use crate::cli::river::PuzzleArgs;
use crate::game;
use crate::game::river::Model;
use crate::river::{Move, Play};

const EXAMPLES: &str = "\
Examples:
  pathplay play river --puzzle wolf-goat-cabbage
  pathplay play river --priests 5 --devils 5 --boat 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub(super) fn run(args: Args) -> Result<()> {
    if !args.puzzle.is_given() {
        return game::run(|_| {});
    }
    let (puzzle, origin) = args.puzzle.resolve()?;
    let game = Play::new(&puzzle, origin)?;
    game::run(|world| {
        let mut model = world.resource_mut::<Model>();
        model.turn_to(game);
        // Whatever was played of this puzzle before is one Undo away.
        model.apply(Move::Restart).expect("a restart works at any moment");
    })
}
