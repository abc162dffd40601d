//! The lab: a map to paint, and up to four searches racing on it.

mod action;
mod banner;
mod close_up;
mod controller;
mod editor;
mod files;
mod ground;
mod hud;
mod input;
mod labels;
mod layout;
mod model;
mod names;
mod panels;
mod play_map;
mod runner;
mod scan;
mod scene;

use bevy::prelude::*;

pub use action::Action;
pub use editor::Brush;
pub use model::Lab;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        input::plugin,
        controller::plugin,
        close_up::plugin,
        files::plugin,
        scene::plugin,
        play_map::plugin,
        runner::plugin,
        labels::plugin,
        hud::plugin,
    ));
}
