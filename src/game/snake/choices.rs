//! The start card's choices. They wait for Play while there is a game that they would end.

use std::borrow::Cow;

use bevy::prelude::*;

use super::model::options;
use super::option_change::OptionChange;
use super::options::SnakeOptions;

#[derive(Resource, Default)]
pub(super) struct WaitingChoices(Vec<OptionChange>);

impl WaitingChoices {
    pub fn add(&mut self, change: OptionChange) {
        self.0.push(change);
    }

    pub fn take_effect(&mut self, options: &mut SnakeOptions) {
        self.apply_to(options);
        self.0.clear();
    }

    fn apply_to(&self, options: &mut SnakeOptions) {
        for change in &self.0 {
            change.clone().apply(options, true);
        }
    }
}

pub(super) fn are_waiting(world: &World) -> bool {
    !world.resource::<WaitingChoices>().0.is_empty()
}

/// The options as the next game will have them.
pub(super) fn chosen(world: &World) -> Cow<'_, SnakeOptions> {
    let mut options = Cow::Borrowed(options(world));
    if are_waiting(world) {
        world.resource::<WaitingChoices>().apply_to(options.to_mut());
    }
    options
}
