//! Text, rows, buttons and the other small parts of a screen.

use std::sync::Arc;

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::Button;

use super::fingers::FingerTarget;
use super::refresh::{Lit, Source, Words, gives, lit_if, on_press};
use super::theme::Style;
use crate::bindings::Command;
use crate::game::art::{Season, palette};
use crate::game::input::DeviceInUse;
use crate::game::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint_buttons.before(bevy::ui::UiSystems::Prepare));
}

pub fn text(style: Style, source: impl Source) -> impl Bundle {
    (Words::new(source), style.bundle(), Pickable::IGNORE)
}

/// Text that never wraps.
pub fn word(style: Style, source: impl Source) -> impl Bundle {
    (text(style, source), TextLayout { linebreak: LineBreak::NoWrap, ..default() })
}

/// Lays children out side by side, and lets clicks through.
pub fn row(gap: f32) -> impl Bundle {
    (row_node(gap), Pickable::IGNORE)
}

/// A row that continues on the next line.
pub fn wrapping_row(gap: f32) -> impl Bundle {
    (Node { flex_wrap: FlexWrap::Wrap, ..row_node(gap) }, Pickable::IGNORE)
}

/// The same, with each line in the middle. Its parent must set its width: in a row that is just as
/// wide as its contents, rounding can push the last of them onto a line that has no room.
pub(super) fn centred_wrapping_node() -> Node {
    Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::Center, ..row_node(6.0) }
}

pub fn row_node(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), row_gap: px(gap), ..default() }
}

/// Stacks children, and lets clicks through.
pub fn column(gap: f32) -> impl Bundle {
    (column_node(gap), Pickable::IGNORE)
}

pub fn column_node(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// One child for each item, for `Children::spawn`.
pub fn each<B: Bundle>(items: impl IntoIterator<Item = B>) -> SpawnIter<std::vec::IntoIter<B>> {
    SpawnIter(Vec::from_iter(items).into_iter())
}

/// One child, kept on the heap until it is spawned. A whole screen would not fit on a small stack.
pub(super) fn boxed(child: impl Bundle) -> impl Bundle {
    let child = Box::new(child);
    Children::spawn(SpawnWith(move |parent: &mut ChildSpawner| {
        parent.spawn(*child);
    }))
}

/// Fills a slot, and takes no room.
pub fn nothing() -> impl Bundle {
    Node { display: Display::None, ..default() }
}

/// Takes up the slack in a row or column.
pub fn spacer() -> impl Bundle {
    (Node { flex_grow: 1.0, ..default() }, Pickable::IGNORE)
}

/// A sheet of paper with `layout` on it.
pub fn card(layout: Node) -> impl Bundle {
    (card_node(layout), paper())
}

pub fn card_node(layout: Node) -> Node {
    Node { border_radius: BorderRadius::all(px(12)), ..layout }
}

pub(super) fn paper() -> BackgroundColor {
    BackgroundColor(palette::PAPER)
}

/// A heading and a row of things that belong to one season, in the colours of its sky.
pub fn season_strip<H: Bundle, T: Bundle>(
    season: &Season,
    heading: H,
    things: Vec<T>,
) -> impl Bundle + use<H, T> {
    let [sky, _, haze, _] = season.sky.map(|colour| colour.mix(&palette::PAPER, 0.3));
    let colours = [palette::PAPER.mix(&haze, 0.25), haze, sky].map(ColorStop::auto);
    let layout = Node {
        padding: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(10)),
        ..row_node(4.0)
    };
    let rest =
        Node { flex_grow: 1.0, flex_basis: px(0), flex_wrap: FlexWrap::Wrap, ..row_node(4.0) };
    (
        layout,
        BackgroundGradient::from(LinearGradient::to_right(colours.to_vec())),
        children![heading, (rest, Children::spawn(each(things)))],
    )
}

/// A named figure.
pub fn stat(name: impl Source, value: impl Source) -> impl Bundle {
    (row(6.0), children![word(Style::Note, name), word(Style::Strong, value)])
}

/// A row of `most` stars, of which the first `earned` are filled.
pub fn stars(earned: usize, most: usize) -> Phrase {
    ("★".repeat(earned) + &"☆".repeat(most - earned)).into()
}

/// A sample of a mark on the floor, and what it means.
pub fn legend(size: Vec2, colour: Color, meaning: impl Source) -> impl Bundle {
    let sample =
        (Node { width: px(size.x), height: px(size.y), ..default() }, BackgroundColor(colour));
    (row_node(4.0), children![sample, word(Style::Note, meaning)])
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// One of the few buttons that a newcomer should see first.
    Main,
}

/// What makes any node a button: pointer, focus, Tab and a gamepad.
pub fn pressable() -> impl Bundle {
    let focusable = (TabIndex(0), AutoDirectionalNavigation::default());
    (Button, Hovered::default(), focusable, Outline::new(px(3), px(1), Color::NONE))
}

/// A button without its contents.
pub fn button_face(tone: Tone, layout: Node) -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(7),
        flex_shrink: 0.0,
        border: UiRect::bottom(px(3)),
        border_radius: BorderRadius::all(px(9)),
        ..layout
    };
    (FingerTarget(node.min_width), node, tone, pressable())
}

fn button_layout(height: u32, inset: u32) -> Node {
    Node {
        height: px(height),
        min_width: px(height),
        padding: UiRect::horizontal(px(inset)),
        ..default()
    }
}

fn label_and_key(label: impl Source, command: Command) -> impl Bundle {
    let key = move |world: &World| {
        command.key(world.resource::<DeviceInUse>().0).map(Phrase::verbatim).unwrap_or_default()
    };
    (gives(command), children![word(Style::Strong, label), (word(Style::Note, key), KeyHint)])
}

pub fn button(label: impl Source) -> impl Bundle {
    (button_face(Tone::Plain, button_layout(32, 10)), children![word(Style::Strong, label)])
}

pub fn large_button(label: impl Source) -> impl Bundle {
    (button_face(Tone::Plain, button_layout(42, 11)), children![word(Style::Strong, label)])
}

/// A large button that gives a command, and shows the command's key.
pub fn command_button(tone: Tone, label: impl Source, command: Command) -> impl Bundle {
    (button_face(tone, button_layout(42, 11)), label_and_key(label, command))
}

/// The same, at the size of a plain button.
pub fn small_command_button(label: impl Source, command: Command) -> impl Bundle {
    (button_face(Tone::Plain, button_layout(32, 10)), label_and_key(label, command))
}

/// The same, for one that a newcomer should see first.
pub fn small_main_button(label: impl Source, command: Command) -> impl Bundle {
    (button_face(Tone::Main, button_layout(32, 10)), label_and_key(label, command))
}

/// Holds a button at a width that all its labels fit, so that its neighbours keep still.
pub fn at_least(width: f32, button: impl Bundle) -> impl Bundle {
    (Node { min_width: px(width), ..column_node(0.0) }, children![button])
}

/// A button that is on or off by itself, and shows which with a box.
pub fn tick_box(
    label: Phrase,
    is_on: impl Fn(&World) -> bool + Copy + Send + Sync + 'static,
) -> impl Bundle {
    let mark = move |world: &World| Phrase::verbatim(if is_on(world) { "✓" } else { "□" });
    let layout = Node { flex_direction: FlexDirection::RowReverse, ..button_layout(28, 8) };
    (
        button_face(Tone::Plain, layout),
        lit_if(is_on),
        children![
            word(Style::Tag, label),
            (word(Style::Tag, mark), Node { width: px(12), ..default() })
        ],
    )
}

#[derive(Component)]
struct KeyHint;

/// One of several choices. The chosen one is dark with light letters, which needs no hue.
fn choice<T: PartialEq + Clone + Send + Sync + 'static>(
    label: Phrase,
    value: T,
    get: impl Fn(&World) -> T + Send + Sync + 'static,
    set: impl Fn(&mut World, T) + Send + Sync + 'static,
) -> impl Bundle {
    let wanted = value.clone();
    (
        button(label),
        lit_if(move |world| get(world) == wanted),
        on_press(move |world| set(world, value.clone())),
    )
}

/// A row of choices for one value.
pub fn choices<T: PartialEq + Clone + Send + Sync + 'static>(
    options: impl IntoIterator<Item = (Phrase, T)>,
    get: impl Fn(&World) -> T + Copy + Send + Sync + 'static,
    set: impl Fn(&mut World, T) + Copy + Send + Sync + 'static,
) -> impl Bundle {
    let buttons = options.into_iter().map(|(label, value)| choice(label, value, get, set));
    // With no slack to grow into, rounding could wrap a row that fits.
    let layout = Node {
        flex_grow: 1.0,
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::End,
        ..row_node(4.0)
    };
    (layout, Pickable::IGNORE, Children::spawn(each(buttons)))
}

/// A setting's name, with its control at the far end of the line.
pub fn field(name: Phrase, control: impl Bundle) -> impl Bundle {
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        ..row_node(4.0)
    };
    (node, children![word(Style::Body, name), control])
}

/// A choice in a column of this width, with a sentence about it at its side.
pub fn explained(choice: impl Bundle, width: f32, summary: impl Source) -> impl Bundle {
    let name = Node { width: px(width), ..column_node(0.0) };
    (row(8.0), children![(name, children![choice]), text(Style::Note, summary)])
}

/// A setting that is on or off.
pub fn switch(
    name: Phrase,
    get: impl Fn(&World) -> bool + Copy + Send + Sync + 'static,
    set: impl Fn(&mut World, bool) + Copy + Send + Sync + 'static,
) -> impl Bundle {
    field(name, choices([(say!("off"), false), (say!("on"), true)], get, set))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Down,
    Up,
}

impl Nudge {
    pub fn opposite(self) -> Self {
        if self == Self::Up { Self::Down } else { Self::Up }
    }

    /// The rung next to `value`, which need not be on the ladder itself.
    pub fn along(self, ladder: impl IntoIterator<Item = u32>, value: u32) -> u32 {
        let rungs = ladder.into_iter();
        match self {
            Self::Down => rungs.filter(|&rung| rung < value).max(),
            Self::Up => rungs.filter(|&rung| rung > value).min(),
        }
        .unwrap_or(value)
    }
}

/// A value between a minus and a plus.
pub fn stepper(
    value: impl Source,
    nudge: impl Fn(&mut World, Nudge) + Send + Sync + 'static,
) -> impl Bundle {
    let nudge = Arc::new(nudge);
    let end = |sign: &str, way: Nudge| {
        let nudge = Arc::clone(&nudge);
        (button(Phrase::verbatim(sign)), on_press(move |world| nudge(world, way)))
    };
    let middle = Node { min_width: px(74), justify_content: JustifyContent::Center, ..default() };
    (
        row(2.0),
        children![
            end("−", Nudge::Down),
            (middle, children![word(Style::Strong, value)]),
            end("+", Nudge::Up)
        ],
    )
}

fn paint_buttons(
    mut buttons: Query<(
        &Tone,
        &Hovered,
        Has<Lit>,
        Has<Pressed>,
        Has<InteractionDisabled>,
        &Children,
        &mut BackgroundColor,
        &mut BorderColor,
    )>,
    mut labels: Query<(&mut TextColor, Has<KeyHint>)>,
) {
    for (tone, hovered, lit, pressed, disabled, children, mut fill, mut edge) in &mut buttons {
        let (mut face, ink) = match tone {
            _ if disabled => (palette::DIM_BUTTON, palette::DIM_INK),
            _ if lit => (palette::INK, palette::PAPER),
            Tone::Main => (palette::GOLD, palette::INK),
            Tone::Plain => (palette::BUTTON, palette::INK),
        };
        let shade = if disabled { face } else { face.mix(&palette::INK, 0.22) };
        if pressed {
            face = shade;
        } else if hovered.get() && !disabled {
            face = face.mix(&Color::WHITE, 0.25);
        }
        fill.set_if_neq(BackgroundColor(face));
        edge.set_if_neq(BorderColor::all(shade));
        let mut labels = labels.iter_many_mut(children).matched();
        while let Some((mut colour, is_key)) = labels.fetch_next() {
            colour.set_if_neq(TextColor(if is_key { ink.mix(&face, 0.3) } else { ink }));
        }
    }
}
