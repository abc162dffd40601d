//! The 3D scene: the board, the snakes and the fruit, moving toward the game on show.

mod body;
mod fruit;
mod heads;
mod overlay;
mod scene;
mod snakes;
mod spine;
mod timing;

use bevy::prelude::*;

pub use heads::Head;
pub(super) use overlay::is_reserve_drawn;
pub(super) use snakes::colours;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scene::plugin, snakes::plugin, heads::plugin, fruit::plugin, overlay::plugin));
}
