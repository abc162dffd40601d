//! The panel beside the scene, or under it. One is open at a time.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::refresh::{change, lit_if, on_press, shown_if};
use super::scrolling::ScrollBar;
use super::shape::by_shape;
use super::theme::Style;
use super::widgets::*;
use crate::bindings::Command;
use crate::game::art::palette;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenPanel>();
    app.init_resource::<AdvancedShown>();
    app.add_systems(
        Update,
        close_scene_panel.in_set(Phase::Prepare).run_if(state_changed::<Scene>),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Help,
    Settings,
    /// One of the scene's own, by name.
    Own(&'static str),
}

#[derive(Resource, Default)]
pub struct OpenPanel(pub Option<Panel>);

impl OpenPanel {
    pub fn toggle(&mut self, panel: Panel) {
        self.0 = (self.0 != Some(panel)).then_some(panel);
    }

    pub fn is(&self, panel: Panel) -> bool {
        self.0 == Some(panel)
    }
}

/// The panel whose advanced settings are unfolded.
#[derive(Resource, Default)]
struct AdvancedShown(Option<Panel>);

pub fn lit_while_open(panel: Panel) -> impl Bundle {
    lit_if(move |world| world.resource::<OpenPanel>().is(panel))
}

/// A button for the tray, whose command opens and closes a panel.
pub fn panel_button(panel: Panel, label: Phrase, command: Command) -> impl Bundle {
    (command_button(Tone::Plain, label, command), lit_while_open(panel))
}

pub fn panel(which: Panel, title: Phrase, width: f32, content: impl Bundle) -> impl Bundle {
    panel_with_buttons(which, title, width, spacer(), content)
}

/// The same, with buttons in the room beside its title.
pub fn panel_with_buttons(
    which: Panel,
    title: Phrase,
    width: f32,
    buttons: impl Bundle,
    content: impl Bundle,
) -> impl Bundle {
    let close = (button(Phrase::verbatim("×")), change(|open: &mut OpenPanel| open.0 = None));
    // The padding leaves room for the focus ring inside the clipped area.
    let scrolling = Node {
        flex_shrink: 1.0,
        min_height: px(0),
        padding: UiRect::all(px(4)),
        overflow: Overflow::scroll_y(),
        ..column_node(0.0)
    };
    let heading = Node { padding: UiRect::horizontal(px(4)), flex_shrink: 0.0, ..row_node(10.0) };
    let bar = Node {
        position_type: PositionType::Absolute,
        right: px(3),
        width: px(5),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let sheet = Node {
        width: px(width),
        max_height: percent(100),
        align_self: AlignSelf::Start,
        padding: UiRect::all(px(10)),
        margin: UiRect::left(px(10)),
        ..card_node(column_node(4.0))
    };
    let sheet = by_shape(sheet, |wide| Node {
        width: percent(100),
        max_height: vh(58),
        flex_shrink: 1.0,
        min_height: px(0),
        margin: UiRect::top(px(8)),
        ..wide
    });
    (
        Name::new("Panel"),
        // Tab visits an open panel first.
        TabGroup::new(-1),
        sheet,
        paper(),
        shown_if(move |world| world.resource::<OpenPanel>().is(which)),
        children![
            (heading, children![word(Style::Title, title), buttons, close]),
            (Name::new("Scrolling"), scrolling, ScrollArea, boxed(content)),
            (ScrollBar, bar, BackgroundColor(palette::DIM_INK), Pickable::IGNORE),
        ],
    )
}

/// Settings that few want, folded away under a button.
pub fn advanced(settings: impl Bundle) -> impl Bundle {
    let is_shown =
        |world: &World| world.resource::<AdvancedShown>().0 == world.resource::<OpenPanel>().0;
    let sign = move |world: &World| Phrase::verbatim(if is_shown(world) { "−" } else { "+" });
    let bar = Node {
        height: px(32),
        margin: UiRect::top(px(8)),
        padding: UiRect::horizontal(px(10)),
        ..default()
    };
    let fold = (
        button_face(Tone::Plain, bar),
        on_press(move |world| {
            let panel = world.resource::<OpenPanel>().0.filter(|_| !is_shown(world));
            world.insert_resource(AdvancedShown(panel));
        }),
        children![word(Style::Strong, say!("advanced")), spacer(), word(Style::Strong, sign)],
    );
    (column(6.0), children![fold, (column(6.0), shown_if(is_shown), settings)])
}

fn close_scene_panel(mut open: ResMut<OpenPanel>) {
    open.0.take_if(|panel| matches!(panel, Panel::Own(_)));
}
