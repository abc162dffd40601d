//! The frame that every scene fills: a top bar, the stage with a banner above it, one panel at a
//! time, and a tray of buttons. They share the window, so none covers another. The tray has the whole
//! width, so that a button stays under the pointer when it opens a panel.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use super::panels::{OpenPanel, Panel, panel};
use super::refresh::{Source, shown_if};
use super::shape::{Shape, by_shape};
use super::theme::Style;
use super::top_bar::top_bar;
use super::widgets::*;
use super::{menus, notice_strip};

/// The part of the window that is left for the 3D scene.
#[derive(Component)]
pub struct Stage;

/// Whether there is room for all that a scene would show. In a tall window a panel takes the room of
/// the banner and the lesser buttons, so that the scene keeps its own.
pub fn has_room(world: &World) -> bool {
    *world.resource::<Shape>() == Shape::Wide || world.resource::<OpenPanel>().0.is_none()
}

pub fn screen(
    stats: impl Bundle,
    above: impl Bundle,
    below: impl Bundle,
    buttons: impl Bundle,
    help: impl Bundle,
    panels: impl Bundle,
) -> impl Bundle {
    // A root's percentages are of a cell that grows with its contents, even past the window.
    let whole =
        Node { width: vw(100), height: vh(100), padding: UiRect::all(px(10)), ..column_node(8.0) };
    let stacked = |wide| Node { flex_direction: FlexDirection::Column, ..wide };
    let body = Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..default() };
    let middle = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column_node(8.0) };
    let middle = by_shape(middle, |wide| Node { flex_basis: Val::Auto, ..wide });
    let stage = Node { flex_grow: 1.0, ..default() };
    let stage = by_shape(stage, |wide| Node { min_height: vh(28), ..wide });
    let holder = || (by_shape(Node { min_height: px(0), ..default() }, stacked), Pickable::IGNORE);
    let help = panel(Panel::Help, say!("help"), 420.0, help);
    let settings = panel(Panel::Settings, say!("settings"), 340.0, menus::settings());
    let scene = children![
        notice_strip::strip(),
        (column(0.0), shown_if(has_room), boxed(above)),
        (Name::new("Stage"), Stage, stage, Pickable::IGNORE),
        below
    ];
    let body = (
        by_shape(body, stacked),
        Pickable::IGNORE,
        children![
            (middle, Pickable::IGNORE, scene),
            (holder(), children![help, settings, (holder(), panels)]),
        ],
    );
    (
        Name::new("Screen"),
        whole,
        Pickable::IGNORE,
        TabGroup::new(0),
        children![top_bar(stats), body, (column(0.0), boxed(buttons))],
    )
}

/// What the scene has to say, with any buttons that answer it. Short messages leave the stage
/// its size, so that the camera keeps still.
pub fn banner(title: impl Source, message: impl Source, buttons: impl Bundle) -> impl Bundle {
    let slot = Node {
        min_height: px(68),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        flex_shrink: 0.0,
        ..default()
    };
    let slot = by_shape(slot, |wide| Node { min_height: px(90), ..wide });
    let sheet = Node {
        max_width: px(860),
        padding: UiRect::axes(px(18), px(9)),
        ..card_node(row_node(0.0))
    };
    let sheet = by_shape(sheet, |wide| Node {
        width: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Stretch,
        ..wide
    });
    let words = Node { flex_shrink: 1.0, ..column_node(0.0) };
    let answers = Node { margin: UiRect::left(px(16)), flex_shrink: 0.0, ..row_node(6.0) };
    let answers = by_shape(answers, |wide| Node {
        margin: UiRect::top(px(4)),
        flex_wrap: FlexWrap::Wrap,
        ..wide
    });
    let words = (words, children![text(Style::Title, title), text(Style::Body, message)]);
    (
        slot,
        Pickable::IGNORE,
        children![(Name::new("Banner"), sheet, paper(), children![words, (answers, buttons)])],
    )
}

/// Keeps room for a banner of two lines, so that a shorter message does not move the camera.
pub fn steady(banner: impl Bundle) -> impl Bundle {
    (Node { min_height: px(88), ..column_node(0.0) }, Pickable::IGNORE, children![banner])
}

/// The row of main buttons, which holds clusters and wraps between them.
pub fn tray() -> impl Bundle {
    (centred_wrapping_node(), Pickable::IGNORE)
}

/// Buttons that belong together.
pub fn cluster() -> impl Bundle {
    let layout = Node { flex_shrink: 0.0, padding: UiRect::all(px(5)), ..row_node(5.0) };
    let layout = by_shape(card_node(layout), |wide| Node {
        padding: UiRect::all(px(3)),
        column_gap: px(3),
        ..wide
    });
    (Name::new("Tray"), layout, paper())
}
