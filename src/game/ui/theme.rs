//! The styles of text.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::LineHeight;

use crate::game::art::palette;

const MEDIUM: Handle<Font> = uuid_handle!("6a0c1f0e-52d4-4c1b-9d55-0f5b7c1e8a01");
const BOLD: Handle<Font> = uuid_handle!("6a0c1f0e-52d4-4c1b-9d55-0f5b7c1e8a02");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in [
        (MEDIUM, &include_bytes!("../../../assets/fonts/NotoSansSC-Medium.otf")[..]),
        (BOLD, &include_bytes!("../../../assets/fonts/NotoSansSC-Bold.otf")[..]),
    ] {
        fonts.insert(&handle, Font::from_bytes(bytes.to_vec())).expect("a fixed id never expires");
    }
}

#[derive(Clone, Copy)]
pub enum Style {
    Huge,
    Title,
    Strong,
    Body,
    /// Small and quiet.
    Note,
    /// Small and bold.
    Tag,
}

impl Style {
    pub fn bundle(self) -> impl Bundle {
        let (font, size, colour) = match self {
            Self::Huge => (BOLD, 96.0, palette::INK),
            Self::Title => (BOLD, 21.0, palette::INK),
            Self::Strong => (BOLD, 15.0, palette::INK),
            Self::Body => (MEDIUM, 15.0, palette::INK),
            Self::Note => (MEDIUM, 13.0, palette::FADED_INK),
            Self::Tag => (BOLD, 12.0, palette::INK),
        };
        let weight = if font == BOLD { FontWeight::BOLD } else { FontWeight::MEDIUM };
        let font =
            TextFont { font: font.into(), font_size: FontSize::Px(size), weight, ..default() };
        (font, TextColor(colour), LineHeight::RelativeToFont(1.35))
    }
}
