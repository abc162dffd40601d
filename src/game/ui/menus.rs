//! The contents of the Settings and Help panels.

use bevy::prelude::*;

use super::panels::advanced;
use super::theme::Style;
use super::widgets::*;
use crate::bindings::{self, Context};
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

/// What a scene is about, and the lines of the binding table for its contexts and for the window.
pub(super) fn help(about: Phrase, contexts: &'static [Context]) -> impl Bundle {
    let lines = |contexts: &[Context]| -> Vec<(String, Phrase)> {
        let lines = bindings::lines().filter(|line| contexts.contains(&line.context));
        lines.map(|line| (line.label(), Phrase::Message(line.meaning, Vec::new()))).collect()
    };
    let mut shared = lines(&[Context::Window]);
    // The focused widget takes these keys before the table is asked.
    shared.push(("Tab Enter".to_owned(), say!("key-focus")));
    (
        column(12.0),
        children![text(Style::Body, about), key_table(lines(contexts)), key_table(shared)],
    )
}

fn key_table(lines: Vec<(String, Phrase)>) -> impl Bundle {
    let line = |(keys, meaning): (String, Phrase)| {
        let keys = (
            Node { width: px(116), flex_shrink: 0.0, ..default() },
            children![text(Style::Tag, Phrase::from(keys))],
        );
        (row(6.0), children![keys, text(Style::Note, meaning)])
    };
    (column(2.0), Children::spawn(each(lines.into_iter().map(line))))
}
