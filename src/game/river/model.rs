//! The games in progress, and how they are stored.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::store::{StoreKind, Stored};
use crate::river::Play;

/// The games in progress. Only the controller changes them.
#[derive(Resource, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Model {
    #[deref]
    pub game: Play,
    /// Other puzzles that were left half played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) set_aside: Vec<Play>,
}

impl Model {
    /// Turns to the puzzle of `fresh`, where it was left if that was half way.
    pub fn turn_to(&mut self, fresh: Play) {
        let is_same =
            |other: &Play| (other.puzzle(), other.origin()) == (fresh.puzzle(), fresh.origin());
        if is_same(&self.game) {
            self.game = retitled(&self.game, fresh);
            return;
        }
        let next = match self.set_aside.iter().rposition(is_same) {
            Some(index) => retitled(&self.set_aside.remove(index), fresh),
            None => fresh,
        };
        let left = std::mem::replace(&mut self.game, next);
        if is_half_played(&left) {
            self.set_aside.push(left);
        }
    }
}

/// `kept` with the title and story of `fresh`, whose file may have been edited since.
fn retitled(kept: &Play, fresh: Play) -> Play {
    Play::resume(fresh.puzzle(), fresh.origin(), kept.history()).unwrap_or(fresh)
}

fn is_half_played(play: &Play) -> bool {
    (play.can_undo() || play.can_redo()) && !play.position().is_won()
}

impl Stored for Model {
    const NAME: &str = "river-game";
    const KIND: StoreKind = StoreKind::Game;
    /// Version 1 knew only Priests and Devils, and wrote it as version 2 does.
    const VERSION: i64 = 2;

    /// Each game stands alone. If two windows played the same puzzle, both games are kept.
    fn merged(&self, before: &Self, held: Self) -> Self {
        let stored = |play: &Play| toml::Table::try_from(play).ok();
        let all = |model: &Self| -> Vec<_> {
            model.set_aside.iter().chain([&model.game]).map(stored).collect()
        };
        let (ours, old, theirs) = (all(self), all(before), all(&held));
        let is_new = |play: &Play| !old.contains(&stored(play)) && !ours.contains(&stored(play));
        let has_moved_on =
            |play: &Play| old.contains(&stored(play)) && !theirs.contains(&stored(play));

        let others = held.set_aside.into_iter().chain([held.game]);
        let mut set_aside =
            Vec::from_iter(others.filter(|play| is_half_played(play) && is_new(play)));
        set_aside.extend(self.set_aside.iter().filter(|play| !has_moved_on(play)).cloned());
        Self { game: self.game.clone(), set_aside }
    }
}

pub(super) fn model(world: &World) -> &Play {
    world.resource::<Model>()
}
