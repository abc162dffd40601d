//! The look that both scenes share: a warm low-poly diorama, all of it built in code.

mod clay;
mod confetti;
pub(super) mod motion;
mod paint;
pub(super) mod palette;
pub(super) mod props;
mod sky;

use bevy::prelude::*;

pub(super) use clay::Clay;
pub(super) use confetti::Celebrate;
pub use paint::Paint;
pub(super) use paint::{Finish, Paints, Workshop, load_shader};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((paint::plugin, motion::plugin, sky::plugin, confetti::plugin));
}
