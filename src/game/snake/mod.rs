//! The snake scene: a front end of [`LiveGame`](crate::snake::LiveGame), with replays.

mod action;
mod banner;
mod body;
mod controller;
mod hud;
mod input;
mod judgement;
mod model;
mod motion;
mod movements;
mod names;
mod options;
mod options_panel;
mod overlay;
mod replay;
mod scene;
mod spine;

use bevy::prelude::*;

pub use action::{Action, ReplayAction};
pub use judgement::{BestScores, Verdict};
pub use model::{Mode, Model};
pub use motion::Head;
pub use options::SnakeOptions;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        input::plugin,
        controller::plugin,
        judgement::plugin,
        scene::plugin,
        motion::plugin,
        overlay::plugin,
        hud::plugin,
        replay::plugin,
    ));
}
