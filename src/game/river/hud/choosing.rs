//! What the pages of the Levels panel share.

use bevy::prelude::*;

use crate::game::river::action::Action;
use crate::game::ui::OpenPanel;
use crate::river::{Play, Puzzle};
use crate::search::Cost;

pub(super) fn begin(world: &mut World, puzzle: Puzzle) {
    world.write_message(Action::Begin(puzzle));
    world.resource_mut::<OpenPanel>().0 = None;
}

pub(super) fn par(puzzle: &Puzzle) -> Option<Cost> {
    Play::new(puzzle, puzzle.start()).ok()?.par()
}
