//! The top bar: the scenes, the scene's own figures, and Settings and Help.

use bevy::prelude::*;

use super::panels::{Panel, lit_while_open};
use super::refresh::{gives, lit_if, shown_if};
use super::shape::by_shape;
use super::widgets::*;
use crate::bindings::{Command, SharedCommand};
use crate::game::Scene;
use crate::game::art::palette;

const HEIGHT: f32 = 42.0;
/// Both ends are given as much, so that the figures keep to the middle.
const END_WIDTH: f32 = 186.0;

/// Whether the player is too busy for anything but the scene and its figures.
#[derive(Resource, Default)]
pub struct Immersed(pub bool);

/// Whether the player has turned or zoomed the view.
#[derive(Resource, Default, PartialEq)]
pub struct ViewMoved(pub bool);

/// One card of a scene's figures.
pub fn stat_card() -> impl Bundle {
    stat_card_of(palette::PAPER)
}

/// The same, for good news.
pub fn golden_stat_card() -> impl Bundle {
    stat_card_of(palette::GOLD)
}

fn stat_card_of(colour: Color) -> impl Bundle {
    let layout = Node {
        height: px(HEIGHT),
        padding: UiRect::horizontal(px(10)),
        flex_shrink: 0.0,
        ..row_node(12.0)
    };
    (Name::new("Bar"), card_node(layout), BackgroundColor(colour))
}

/// `stats` holds the children, each a [`stat_card`].
pub(super) fn top_bar(stats: impl Bundle) -> impl Bundle {
    let end = |column: i16, justify_self| {
        let layout = Node {
            grid_row: GridPlacement::start(1),
            grid_column: GridPlacement::start(column),
            justify_self,
            padding: UiRect::all(px(5)),
            ..row_node(4.0)
        };
        (Name::new("Bar"), card(layout), shown_if(|world| !world.resource::<Immersed>().0))
    };
    let middle = Node {
        grid_row: GridPlacement::start(1),
        grid_column: GridPlacement::start(2),
        min_height: px(HEIGHT),
        ..centred_wrapping_node()
    };
    let middle = by_shape(middle, |wide| Node {
        grid_row: GridPlacement::start(2),
        grid_column: GridPlacement::start_span(1, 3),
        ..wide
    });
    let scenes = [
        (say!("scene-river"), SharedCommand::ShowRiver, Scene::River),
        (say!("scene-snake"), SharedCommand::ShowSnake, Scene::Snake),
        (say!("scene-lab"), SharedCommand::ShowLab, Scene::Lab),
    ];
    let shared = |label, command| (button(label), gives(Command::Shared(command)));
    let scenes = scenes.map(|(label, command, scene)| {
        let is_shown = lit_if(move |world| *world.resource::<State<Scene>>().get() == scene);
        (shared(label, command), is_shown)
    });
    let opener = |label, command, panel| (shared(label, command), lit_while_open(panel));
    let menus = children![
        (
            shared(say!("reset-view"), SharedCommand::ResetView),
            shown_if(|world| world.resource::<ViewMoved>().0)
        ),
        opener(say!("settings"), SharedCommand::ToggleSettings, Panel::Settings),
        opener(say!("help"), SharedCommand::ToggleHelp, Panel::Help),
    ];
    let end_track =
        || GridTrack::minmax(MinTrackSizingFunction::Auto, MaxTrackSizingFunction::Px(END_WIDTH));
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: vec![end_track(), GridTrack::flex(1.0), end_track()],
        align_items: AlignItems::Start,
        column_gap: px(6),
        flex_shrink: 0.0,
        ..default()
    };
    // The first row keeps its height when it is empty, so that the stage keeps its size.
    let first_row =
        GridTrack::minmax(MinTrackSizingFunction::Px(HEIGHT), MaxTrackSizingFunction::MaxContent);
    let grid = by_shape(grid, |wide| Node {
        grid_template_columns: vec![GridTrack::auto(), GridTrack::fr(1.0), GridTrack::auto()],
        grid_template_rows: vec![first_row, GridTrack::auto()],
        row_gap: px(6),
        column_gap: px(0),
        ..wide
    });
    (
        grid,
        Pickable::IGNORE,
        children![
            (end(1, JustifySelf::Start), Children::spawn(each(scenes))),
            (middle, Pickable::IGNORE, stats),
            (end(3, JustifySelf::End), menus),
        ],
    )
}
