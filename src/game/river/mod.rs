//! The river scene: Priests and Devils.

mod auto_move;
mod controller;
mod figures;
mod geography;
mod graph_canvas;
mod graph_layout;
mod graph_panel;
mod hint;
mod hud;
mod input;
mod judgement;
mod landscape;
mod levels;
mod motion;
mod scene;
mod search_replay;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use auto_move::{AutoMove, AutoOptions};
pub use controller::{Action, Remark, Target, Voyage};
pub use geography::Geography;
pub use judgement::Verdict;
pub use levels::LevelResults;
pub use scene::{Boat, Character, Land};
pub use search_replay::SearchReplay;

use super::store::{self, StoreKind, Stored};
use crate::river::Play;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        store::plugin::<Model>,
        input::plugin,
        controller::plugin,
        auto_move::plugin,
        judgement::plugin,
        scene::plugin,
        motion::plugin,
        hud::plugin,
        levels::plugin,
        search_replay::plugin,
        graph_canvas::plugin,
    ));
}

/// The games in progress. Only the controller changes them.
#[derive(Resource, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Model {
    #[deref]
    pub game: Play,
    /// Other puzzles that were left half played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<Play>,
}

impl Model {
    /// Turns to the puzzle of `fresh`, where it was left if that was half way.
    pub fn turn_to(&mut self, fresh: Play) {
        let is_same =
            |other: &Play| (other.puzzle(), other.origin()) == (fresh.puzzle(), fresh.origin());
        if is_same(&self.game) {
            return;
        }
        let kept =
            self.set_aside.iter().rposition(is_same).map(|index| self.set_aside.remove(index));
        let left = std::mem::replace(&mut self.game, kept.unwrap_or(fresh));
        if is_half_played(&left) {
            self.set_aside.push(left);
        }
    }
}

fn is_half_played(play: &Play) -> bool {
    (play.can_undo() || play.can_redo()) && !play.position().is_won()
}

impl Stored for Model {
    const NAME: &str = "river-game";
    const KIND: StoreKind = StoreKind::Game;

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

fn model(world: &World) -> &Play {
    world.resource::<Model>()
}
