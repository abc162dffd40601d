//! The contents of the Settings and Help panels.

use bevy::prelude::*;

use super::theme::Style;
use super::widgets::*;
use crate::game::settings::{Graphics, Settings, Within};
use crate::game::sound::Sound;
use crate::game::words::{Language, Phrase};

const FRAME_CAPS: [u32; 8] = [15, 30, 45, 60, 90, 120, 144, 240];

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
            field(say!("graphics"), graphics),
            frame_cap(),
        ],
    )
}

pub fn frame_cap() -> impl Bundle {
    let frame_cap = stepper(
        |world: &World| say!("per-second", count = get(world).frame_cap.get()),
        |world, nudge| {
            let cap = nudge.along(FRAME_CAPS, get(world).frame_cap.get());
            set(world).frame_cap = Within::nearest(cap);
        },
    );
    field(say!("frame-cap"), frame_cap)
}

/// A table of keys and what each does.
pub fn key_help(lines: Vec<(&'static str, Phrase)>) -> impl Bundle {
    let line = |(keys, meaning): (&'static str, Phrase)| {
        let keys = (
            Node { width: px(104), ..default() },
            children![word(Style::Tag, Phrase::verbatim(keys))],
        );
        (row(6.0), children![keys, word(Style::Note, meaning)])
    };
    (column(2.0), Children::spawn(each(lines.into_iter().map(line))))
}

pub(super) fn shared_help() -> impl Bundle {
    key_help(vec![
        ("1  2", say!("key-scenes")),
        ("Tab  Enter", say!("key-focus")),
        ("[  ]", say!("key-orbit")),
        ("PgUp  PgDn", say!("key-zoom")),
        ("C", say!("reset-view")),
        ("M", say!("mute")),
        ("F1  F2  Esc", say!("key-panels")),
    ])
}
