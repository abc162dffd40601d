//! The river scene: every crossing puzzle.

mod action;
mod auto_move;
mod cast;
mod controller;
mod docked;
mod files;
mod geography;
mod graph;
mod hint;
mod hud;
mod input;
mod judgement;
mod model;
mod panels;
mod pointer;
mod results;
mod seasons;
mod sentences;
mod view;

use bevy::prelude::*;

pub use action::{Action, Remark, Target, Voyage};
pub use auto_move::{AutoMove, AutoOptions};
pub use cast::{Body, Look};
pub use geography::Geography;
pub use graph::{GraphNode, SearchReplay, Viewport};
pub use judgement::Verdict;
pub use model::Model;
pub use results::LevelResults;
pub(super) use sentences::{generated_id, level};
pub use view::{Boat, Character, Land};

use super::store;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        store::plugin::<Model>,
        store::plugin::<LevelResults>,
        cast::plugin,
        pointer::plugin,
        input::plugin,
        files::plugin,
        controller::plugin,
        docked::plugin,
        auto_move::plugin,
        judgement::plugin,
        view::plugin,
        hud::plugin,
        graph::plugin,
    ));
}
