//! The interface that every scene is built from.

mod fingers;
mod focus;
mod menus;
mod notice_strip;
mod panels;
mod pinned;
mod refresh;
mod screen;
mod scrolling;
mod shape;
pub(super) mod theme;
mod timeline;
mod top_bar;
mod widgets;

use bevy::prelude::*;

pub(super) use menus::help;
pub use panels::{OpenPanel, Panel};
pub(super) use panels::{advanced, lit_while_open, panel, panel_button, panel_with_buttons};
pub(super) use pinned::{Pinned, pinned_card};
pub(super) use refresh::{Source, change, enabled_if, gives, lit_if, on_press, send, shown_if};
pub(super) use screen::{Stage, banner, cluster, has_room, screen, steady, tray};
pub(super) use shape::{Shape, by_shape, is_small_window};
pub(super) use timeline::timeline;
pub(super) use top_bar::{Immersed, ViewMoved, golden_stat_card, stat_card};
pub(super) use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Immersed>();
    app.init_resource::<ViewMoved>();
    app.add_plugins((
        theme::plugin,
        shape::plugin,
        refresh::plugin,
        focus::plugin,
        fingers::plugin,
        panels::plugin,
        scrolling::plugin,
        pinned::plugin,
        notice_strip::plugin,
        timeline::plugin,
        widgets::plugin,
    ));
}

/// Where a node was laid out, in physical pixels.
pub(super) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}
