//! Shows the newest notice, with a button to dismiss it.

use bevy::prelude::*;

use super::refresh::{change, shown_if};
use super::theme::Style;
use super::widgets::*;
use crate::game::notices::Notices;

pub(super) fn strip() -> impl Bundle {
    let newest = |world: &World| world.resource::<Notices>().0.last().cloned().unwrap_or_default();
    // A path may have no space to break at.
    let wrap = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
    let words = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() };
    (
        Name::new("Notice"),
        card(Node { padding: UiRect::axes(px(14), px(6)), flex_shrink: 0.0, ..row_node(10.0) }),
        shown_if(|world| !world.resource::<Notices>().0.is_empty()),
        children![
            (text(Style::Body, newest), wrap, words),
            (
                button(say!("dismiss")),
                change(|notices: &mut Notices| {
                    notices.0.pop();
                })
            ),
        ],
    )
}
