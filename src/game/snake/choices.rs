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
        *options = self.applied_to(options).into_owned();
        self.0.clear();
    }

    pub fn applied_to<'a>(&self, options: &'a SnakeOptions) -> Cow<'a, SnakeOptions> {
        let mut options = Cow::Borrowed(options);
        for change in &self.0 {
            change.clone().apply(options.to_mut(), true);
        }
        options
    }
}

pub(super) fn are_waiting(world: &World) -> bool {
    !world.resource::<WaitingChoices>().0.is_empty()
}

/// The options as the next game will have them.
pub(super) fn chosen(world: &World) -> Cow<'_, SnakeOptions> {
    world.resource::<WaitingChoices>().applied_to(options(world))
}
