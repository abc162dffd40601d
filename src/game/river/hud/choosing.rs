//! What the pages of the Levels panel share.

use bevy::prelude::*;

use crate::game::river::action::Action;
use crate::game::river::results::MOST_STARS;
use crate::game::ui::OpenPanel;
use crate::game::words::Phrase;
use crate::river::Puzzle;

pub(super) fn begin(world: &mut World, puzzle: Puzzle) {
    world.write_message(Action::Begin(puzzle));
    world.resource_mut::<OpenPanel>().0 = None;
}

pub(super) fn stars(earned: usize) -> Phrase {
    ("★".repeat(earned) + &"☆".repeat(MOST_STARS - earned)).into()
}
