//! The interface that both scenes are built from.

mod menus;
mod notice_strip;
mod refresh;
mod screen;
pub(super) mod theme;
mod timeline;
mod widgets;

use bevy::prelude::*;

pub(super) use menus::frame_cap;
pub(super) use refresh::{enabled_if, gives, lit_if, on_press, send, shown_if};
pub use screen::{OpenPanel, Panel};
pub(super) use screen::{Stage, banner, cluster, panel, panel_button, screen, tray};
pub(super) use timeline::timeline;
pub(super) use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        refresh::plugin,
        screen::plugin,
        timeline::plugin,
        widgets::plugin,
    ));
}

/// Where a node was laid out, in physical pixels.
pub(super) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}
