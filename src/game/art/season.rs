//! The colours of the sky, the land and the water, which change together.

use bevy::prelude::*;

use super::palette::{self, hex};

/// The one in use is a resource, which the sky and the foam follow.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Season {
    /// From the top of the sky down to the glow under the diorama.
    pub sky: [Color; 4],
    pub grass: Color,
    pub hill: Color,
    pub sand: Color,
    pub pine: Color,
    pub leaves: [Color; 3],
    pub bush: Color,
    /// A board's floor, and the walls on it.
    pub tile: Color,
    pub wall: Color,
    pub has_hedges: bool,
    /// The shallows and the deeps.
    pub water: [Color; 2],
    /// Multiplies the colour of all scenery, but not of the cast, who must stay easy to see.
    pub light: Color,
    pub weather: Weather,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Fair,
    Dry,
    Snow,
    Night,
}

impl Default for Season {
    fn default() -> Self {
        Self::EARLY_AUTUMN
    }
}

impl Season {
    pub const EARLY_AUTUMN: Self = Self {
        sky: [palette::ZENITH, palette::PALE_SKY, palette::HAZE, palette::GLOW],
        grass: palette::GRASS,
        hill: palette::HILL,
        sand: palette::SAND,
        pine: palette::PINE,
        leaves: palette::LEAVES,
        bush: palette::LEAVES[0],
        tile: palette::TILE,
        wall: palette::BEDROCK,
        has_hedges: false,
        water: [palette::SHALLOWS, palette::DEEPS],
        light: Color::WHITE,
        weather: Weather::Fair,
    };

    pub const HARVEST: Self = Self {
        sky: [hex(0x8fb8d8), hex(0xf3e3b8), hex(0xfbd58f), hex(0xe9a066)],
        grass: hex(0xcdb354),
        hill: hex(0xc2913f),
        pine: hex(0x5c8550),
        leaves: [hex(0xd9502f), hex(0xf0a92e), hex(0xb8402e)],
        bush: hex(0xc7742f),
        tile: hex(0xf6e3b4),
        wall: hex(0xa8622c),
        water: [hex(0x7cc4b4), hex(0x3a8aa6)],
        ..Self::EARLY_AUTUMN
    };

    pub const HIGH_SUMMER: Self = Self {
        sky: [hex(0x3f9cf0), hex(0x9fdcfa), hex(0xdaf5f7), hex(0x9fe0d8)],
        grass: hex(0x74c453),
        hill: hex(0x4aa84e),
        sand: hex(0xfbe9b4),
        leaves: [hex(0x3fa64a), hex(0x62bf45), hex(0x2f9457)],
        tile: hex(0xf4ecc6),
        wall: hex(0x2f8a4c),
        has_hedges: true,
        water: [hex(0x6fe6d8), hex(0x1fb0d6)],
        ..Self::EARLY_AUTUMN
    };

    pub const MISTY_SPRING: Self = Self {
        sky: [hex(0xa9bfd0), hex(0xd9e4e2), hex(0xeef0dc), hex(0xbcd0b4)],
        grass: hex(0xa6cc7c),
        hill: hex(0x86b87c),
        sand: hex(0xd9d2b4),
        pine: hex(0x5f9c85),
        leaves: [hex(0xb9dd7a), hex(0xf4f3dc), hex(0x9ad08a)],
        bush: hex(0x8fc47c),
        water: [hex(0xa9d8cc), hex(0x66a8b4)],
        ..Self::EARLY_AUTUMN
    };

    pub const DROUGHT: Self = Self {
        sky: [hex(0x6a6fc0), hex(0xe8929a), hex(0xffbd7a), hex(0xe0704f)],
        grass: hex(0xe8b872),
        hill: hex(0xd4834f),
        sand: hex(0xf4d6a0),
        pine: hex(0x5a9a5c),
        bush: hex(0x9c9a55),
        tile: hex(0xfbe3b8),
        wall: hex(0xb0603c),
        water: [hex(0x74c8bc), hex(0x3c86a8)],
        light: hex(0xfff0e2),
        weather: Weather::Dry,
        ..Self::EARLY_AUTUMN
    };

    pub const NIGHT: Self = Self {
        sky: [hex(0x0e1640), hex(0x1d2b66), hex(0x34407f), hex(0x262355)],
        sand: palette::STONE,
        leaves: [hex(0x6bb24e), hex(0x58a862), hex(0x8abb58)],
        tile: hex(0xb4bce6),
        wall: hex(0x4a4788),
        light: hex(0x7784c8),
        weather: Weather::Night,
        ..Self::EARLY_AUTUMN
    };

    pub const BLOSSOM: Self = Self {
        sky: [hex(0xa9a4ee), hex(0xf0cdf0), hex(0xffe6e2), hex(0xf7aec4)],
        grass: hex(0xa4d474),
        hill: hex(0x84c46e),
        leaves: [hex(0xffb7d0), hex(0xfde3ec), hex(0xf590b8)],
        bush: hex(0xe88fc0),
        tile: hex(0xfbeadf),
        wall: hex(0xa9588a),
        water: [hex(0x9adbe2), hex(0x62a2dc)],
        ..Self::EARLY_AUTUMN
    };

    pub const WINTER: Self = Self {
        sky: [hex(0x7f9cc4), hex(0xbfd0e4), hex(0xe6ecf4), hex(0xb4bcdc)],
        grass: hex(0xe2ebf7),
        hill: hex(0xd2def2),
        sand: hex(0xb9cfe2),
        pine: hex(0x2f7566),
        leaves: [hex(0xf2f7ff), hex(0xdfeaf8), hex(0xe9f1fb)],
        bush: hex(0xf2f7ff),
        tile: hex(0xf0f5fc),
        wall: hex(0x5f8fc4),
        water: [hex(0x8cc2dc), hex(0x35699f)],
        weather: Weather::Snow,
        ..Self::EARLY_AUTUMN
    };

    /// `colour`, in this season's light.
    pub fn lit(&self, colour: Color) -> Color {
        LinearRgba::from_vec4(colour.to_linear().to_vec4() * self.light.to_linear().to_vec4())
            .into()
    }
}
