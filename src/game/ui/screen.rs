//! The frame that every scene fills: a top bar, the stage with a banner above it and a tray of
//! buttons below, and one side panel at a time. They share the window, so none covers another.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::refresh::{Source, change, gives, lit_if, on_press, shown_if};
use super::theme::Style;
use super::widgets::*;
use super::{menus, notice_strip};
use crate::bindings::{Command, Context, SharedCommand};
use crate::game::settings::Settings;
use crate::game::words::{Catalog, Language, Phrase};
use crate::game::{Phase, Scene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenPanel>();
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

/// The part of the window that is left for the 3D scene.
#[derive(Component)]
pub struct Stage;

pub fn screen(
    stats: impl Bundle,
    above: impl Bundle,
    below: impl Bundle,
    about: Phrase,
    contexts: &'static [Context],
    panels: impl Bundle,
) -> impl Bundle {
    let whole = Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::all(px(10)),
        ..column_node(8.0)
    };
    let body = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        column_gap: px(10),
        ..default()
    };
    let middle = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column_node(8.0) };
    let help = panel(Panel::Help, say!("help"), 400.0, menus::help(about, contexts));
    let settings = panel(Panel::Settings, say!("settings"), 340.0, menus::settings());
    (
        Name::new("Screen"),
        whole,
        Pickable::IGNORE,
        TabGroup::new(0),
        children![
            top_bar(stats),
            (
                body,
                Pickable::IGNORE,
                children![
                    (
                        middle,
                        Pickable::IGNORE,
                        children![
                            notice_strip::strip(),
                            above,
                            (Name::new("Stage"), Stage, spacer()),
                            below
                        ]
                    ),
                    (
                        Node::DEFAULT,
                        Pickable::IGNORE,
                        children![help, settings, (Node::DEFAULT, Pickable::IGNORE, panels)]
                    ),
                ]
            ),
        ],
    )
}

fn top_bar(stats: impl Bundle) -> impl Bundle {
    let bar = |gap, inset| {
        card(Node {
            height: px(42),
            padding: UiRect::horizontal(px(inset)),
            flex_shrink: 0.0,
            ..row_node(gap)
        })
    };
    let scenes = [
        (say!("scene-river"), SharedCommand::ShowRiver, Scene::River),
        (say!("scene-snake"), SharedCommand::ShowSnake, Scene::Snake),
        (say!("scene-lab"), SharedCommand::ShowLab, Scene::Lab),
    ];
    let scenes = scenes.map(|(label, command, scene)| {
        let is_shown = lit_if(move |world| *world.resource::<State<Scene>>().get() == scene);
        (button(label), gives(Command::Shared(command)), is_shown)
    });
    let other_language = on_press(|world| {
        world.resource_mut::<Settings>().language =
            Some(match world.resource::<Catalog>().language {
                Language::English => Language::Chinese,
                Language::Chinese => Language::English,
            });
    });
    let shared = |label, command| (button(label), gives(Command::Shared(command)));
    let opener = |label, command, panel| (shared(label, command), lit_while_open(panel));
    (
        row(8.0),
        children![
            (bar(4.0, 5.0), Children::spawn(each(scenes))),
            (bar(0.0, 14.0), children![stats]),
            spacer(),
            (
                bar(4.0, 5.0),
                children![
                    shared(say!("reset-view"), SharedCommand::ResetView),
                    (button(say!("other-language")), other_language),
                    opener(say!("settings"), SharedCommand::ToggleSettings, Panel::Settings),
                    opener(say!("help"), SharedCommand::ToggleHelp, Panel::Help),
                ]
            ),
        ],
    )
}

fn lit_while_open(panel: Panel) -> impl Bundle {
    lit_if(move |world| world.resource::<OpenPanel>().is(panel))
}

/// A button for the tray, whose command opens and closes a panel.
pub fn panel_button(panel: Panel, label: Phrase, command: Command) -> impl Bundle {
    (command_button(Tone::Plain, label, command), lit_while_open(panel))
}

pub fn panel(which: Panel, title: Phrase, width: f32, content: impl Bundle) -> impl Bundle {
    let close = (button(Phrase::verbatim("×")), change(|open: &mut OpenPanel| open.0 = None));
    // The padding leaves room for the focus ring inside the clipped area.
    let scrolling = Node {
        flex_shrink: 1.0,
        min_height: px(0),
        padding: UiRect::all(px(4)),
        overflow: Overflow::scroll_y(),
        ..column_node(0.0)
    };
    let heading = Node { padding: UiRect::horizontal(px(4)), flex_shrink: 0.0, ..row_node(0.0) };
    (
        Name::new("Panel"),
        // Tab visits an open panel first.
        TabGroup::new(-1),
        card(Node {
            width: px(width),
            max_height: percent(100),
            align_self: AlignSelf::Start,
            padding: UiRect::all(px(10)),
            ..column_node(4.0)
        }),
        shown_if(move |world| world.resource::<OpenPanel>().is(which)),
        children![
            (heading, children![word(Style::Title, title), spacer(), close]),
            (scrolling, ScrollArea, children![content]),
        ],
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
    let sheet = Node { max_width: px(760), padding: UiRect::axes(px(18), px(9)), ..row_node(0.0) };
    let words = Node { flex_shrink: 1.0, ..column_node(0.0) };
    (
        slot,
        Pickable::IGNORE,
        children![(
            Name::new("Banner"),
            card(sheet),
            children![
                (words, children![text(Style::Title, title), text(Style::Body, message)]),
                (Node { margin: UiRect::left(px(16)), flex_shrink: 0.0, ..row_node(6.0) }, buttons),
            ]
        )],
    )
}

/// The row of main buttons, which holds clusters and wraps between them.
pub fn tray() -> impl Bundle {
    (
        Node {
            justify_content: JustifyContent::Center,
            flex_wrap: FlexWrap::Wrap,
            ..row_node(6.0)
        },
        Pickable::IGNORE,
    )
}

/// Buttons that belong together.
pub fn cluster() -> impl Bundle {
    let layout = Node { flex_shrink: 0.0, padding: UiRect::all(px(5)), ..row_node(5.0) };
    (Name::new("Tray"), card(layout))
}

fn close_scene_panel(mut open: ResMut<OpenPanel>) {
    open.0.take_if(|panel| matches!(panel, Panel::Own(_)));
}
