//! The contents of the Settings and Help panels.

use bevy::prelude::*;

use super::panels::advanced;
use super::refresh::{Source, shown_if};
use super::theme::Style;
use super::widgets::*;
use crate::bindings::{self, Context, Device, Line};
use crate::game::art::palette;
use crate::game::input::DeviceInUse;
use crate::game::settings::{Graphics, Settings, Within};
use crate::game::sound::Sound;
use crate::game::words::{Language, Phrase};

const UNCAPPED: u32 = u32::MAX;
const FRAME_CAPS: [u32; 9] = [15, 30, 45, 60, 90, 120, 144, 240, UNCAPPED];

fn get(world: &World) -> &Settings {
    world.resource()
}

fn set(world: &mut World) -> Mut<'_, Settings> {
    world.resource_mut()
}

pub(super) fn settings() -> impl Bundle {
    let language = choices(
        [
            (say!("language-system"), None),
            (Phrase::verbatim("English"), Some(Language::English)),
            (Phrase::verbatim("中文"), Some(Language::Chinese)),
        ],
        |world| get(world).language,
        |world, language| set(world).language = language,
    );
    let volume = stepper(
        |world: &World| format!("{}%", get(world).volume).into(),
        |world, nudge| {
            let volume = nudge.along((0..=100).step_by(10), get(world).volume.get());
            set(world).volume = Within::nearest(volume);
            world.write_message(Sound::Hop);
        },
    );
    let graphics = choices(
        [
            (say!("graphics-auto"), Graphics::Auto),
            (say!("graphics-light"), Graphics::Light),
            (say!("graphics-full"), Graphics::Full),
        ],
        |world| get(world).graphics,
        |world, graphics| set(world).graphics = graphics,
    );
    (
        column(10.0),
        children![
            field(say!("language"), language),
            field(say!("volume"), volume),
            switch(say!("mute"), |world| get(world).muted, |world, on| set(world).muted = on),
            switch(
                say!("reduced-motion"),
                |world| get(world).reduced_motion,
                |world, on| set(world).reduced_motion = on
            ),
            switch(
                say!("fullscreen"),
                |world| get(world).fullscreen,
                |world, on| set(world).fullscreen = on
            ),
            advanced(children![field(say!("graphics"), graphics), frame_cap()]),
        ],
    )
}

fn frame_cap() -> impl Bundle {
    let frame_cap = stepper(
        |world: &World| match get(world).frame_cap {
            Some(cap) => say!("per-second", count = cap.get()),
            None => say!("frame-cap-display"),
        },
        |world, nudge| {
            let cap = get(world).frame_cap.map_or(UNCAPPED, Within::get);
            let cap = nudge.along(FRAME_CAPS, cap);
            set(world).frame_cap = (cap != UNCAPPED).then(|| Within::nearest(cap));
        },
    );
    field(say!("frame-cap"), frame_cap)
}

/// Whether Help should list a context's keys now.
type IsRelevant = fn(&World, Context) -> bool;

/// What a scene is about, and the binding table's lines for it on the device in use.
pub fn help(
    about: impl Source,
    contexts: &'static [Context],
    is_relevant: IsRelevant,
) -> impl Bundle {
    let sections = contexts.chunk_by(|&one, &next| heading(one) == heading(next));
    let sections = sections.map(move |contexts| table(contexts, is_relevant));
    let on = |device| shown_if(move |world| world.resource::<DeviceInUse>().0 == device);
    // The focused widget takes this key before the table is asked.
    let focus = (key_line(Phrase::verbatim("Tab"), say!("key-focus")), on(Device::Keyboard));
    let shared = table(&[Context::Window, Context::Buttons], is_relevant);
    (
        column(10.0),
        children![
            text(Style::Body, about),
            (column(8.0), Children::spawn(each(sections))),
            (column(3.0), children![shared, focus]),
            (text(Style::Note, say!("touch-help")), on(Device::Touch)),
        ],
    )
}

fn label(world: &World, line: &Line) -> Option<String> {
    line.label(world.resource::<DeviceInUse>().0)
}

fn is_listed(world: &World, line: &Line, is_relevant: IsRelevant) -> bool {
    is_relevant(world, line.context) && label(world, line).is_some()
}

fn heading(context: Context) -> Phrase {
    match context {
        Context::Window | Context::Buttons => say!("keys-everywhere"),
        Context::SecondSnake | Context::ArrowsForSecondSnake => say!("keys-against-friend"),
        Context::Replay => say!("keys-in-replay"),
        _ => Phrase::Nothing,
    }
}

/// Whether a scene's line only adds a key for what the keys of every scene can do.
fn is_listed_everywhere(line: &Line) -> bool {
    let mut shared = bindings::lines().filter(|other| other.context == Context::Window);
    line.context != Context::Window && shared.any(|other| other.meaning == line.meaning)
}

/// The lines of some contexts that share a heading.
fn table(contexts: &[Context], is_relevant: IsRelevant) -> impl Bundle + use<> {
    let lines = Vec::from_iter(
        bindings::lines()
            .filter(|line| contexts.contains(&line.context) && !is_listed_everywhere(line)),
    );
    let rows =
        Children::spawn(each(lines.iter().copied().map(|line| table_line(line, is_relevant))));
    (
        column(3.0),
        shown_if(move |world| lines.iter().any(|line| is_listed(world, line, is_relevant))),
        children![word(Style::Strong, heading(contexts[0])), (wrapping_row(3.0), rows)],
    )
}

fn table_line(line: &'static Line, is_relevant: IsRelevant) -> impl Bundle {
    let keys = move |world: &World| label(world, line).map(Phrase::from).unwrap_or_default();
    (
        key_line(keys, Phrase::Message(line.meaning, Vec::new())),
        shown_if(move |world| is_listed(world, line, is_relevant)),
    )
}

/// Two share a row where both are short.
fn key_line(keys: impl Source, meaning: Phrase) -> impl Bundle {
    let cap = Node {
        min_width: px(22),
        padding: UiRect::axes(px(5), px(1)),
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(4)),
        ..default()
    };
    let cap = (cap, BackgroundColor(palette::BUTTON), children![word(Style::Tag, keys)]);
    let layout = Node { min_width: percent(49), padding: UiRect::right(px(8)), ..row_node(6.0) };
    (layout, children![cap, text(Style::Note, meaning)])
}
