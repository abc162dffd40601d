//! Type, and the scale of the whole interface.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::LineHeight;

use crate::game::Phase;
use crate::game::art::palette;

/// The interface is scaled so that the window is always at least this large in its units.
const LEAST_ROOM: Vec2 = Vec2::new(1000.0, 720.0);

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
    app.init_resource::<UiScale>().add_systems(Update, scale_to_window.in_set(Phase::Show));
}

#[derive(Clone, Copy)]
pub enum Style {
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

fn scale_to_window(window: Single<&Window>, mut scale: ResMut<UiScale>) {
    // In steps, since each size of text is rasterised and kept.
    let wanted = ((window.size() / LEAST_ROOM).min_element() * 10.0 + 0.01).floor().max(4.0) / 10.0;
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}
