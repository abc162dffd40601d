//! The look that both scenes share: a warm low-poly diorama, all of it built in code.

mod confetti;
mod mesh_builder;
pub(super) mod motion;
mod paint;
pub(super) mod palette;
mod portrait;
pub(super) mod props;
mod season;
mod sky;

use bevy::prelude::*;

pub(super) use confetti::Celebration;
pub(super) use mesh_builder::MeshBuilder;
pub use paint::Paint;
pub(super) use paint::{Finish, MeshAssets, Paints, load_shader};
pub(super) use portrait::portrait;
pub(super) use season::{Season, Weather};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((paint::plugin, motion::plugin, sky::plugin, confetti::plugin));
}
