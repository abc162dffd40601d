//! Every colour in the game, but for those that change with the season.

use bevy::color::Color;

pub(super) const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const INK: Color = hex(0x3d2c2e);
pub const FADED_INK: Color = hex(0x6b5650);
pub const DIM_INK: Color = hex(0xb3a493);
pub const PAPER: Color = hex(0xfff8ea);
pub const BUTTON: Color = hex(0xf2e0c0);
pub const DIM_BUTTON: Color = hex(0xf8efdd);
pub const GOLD: Color = hex(0xffc145);
pub const FOCUS: Color = hex(0x1668d9);

pub const EDGE: Color = hex(0xcdbba2);
pub const TRAIL: Color = hex(0xe08a1e);
pub const TRIED: Color = hex(0x4f8fd0);
pub const VISITED: Color = hex(0xd5e6f5);
pub const FRONTIER: Color = hex(0x8fc3f2);
pub const DEAD_END: Color = hex(0xcfc8c2);
pub const ROUTE: Color = hex(0xd8352a);
pub const SCANNED: Color = hex(0x5fb85a);
pub const RESERVE: Color = hex(0xa88655);
pub const WAY_OUT: Color = hex(0x2563c9);

pub const WAITING: Color = hex(0xffb32e);
/// The first and the last cells that a search expands, from the start and from the goal.
pub const FROM_START: [Color; 2] = [hex(0x86d39a), hex(0x38ad85)];
pub const FROM_GOAL: [Color; 2] = [hex(0xcfb4f0), hex(0x916cd6)];
pub const GIVEN_UP: Color = hex(0xa9a29c);
pub const MEADOW: Color = hex(0xb4d66c);
pub const MUD: Color = hex(0xcda06e);
pub const POND: Color = hex(0x8fd0ee);
pub const PORTALS: [Color; 4] = [hex(0x9a4fe0), hex(0x14a5b8), hex(0xe8549a), hex(0xe58a1c)];

pub const ZENITH: Color = hex(0x7fc1ee);
pub const PALE_SKY: Color = hex(0xcdeaf0);
pub const HAZE: Color = hex(0xfdeccf);
pub const GLOW: Color = hex(0xf5b896);
pub const CLOUD: Color = hex(0xfffaf2);
pub const SHADOW: Color = hex(0x1f2a33);

pub const GRASS: Color = hex(0x93c25a);
pub const HILL: Color = hex(0x6fae55);
pub const SAND: Color = hex(0xefd9a2);
pub const TILE: Color = hex(0xf4e6c2);
pub const SOIL: Color = hex(0xb07c52);
pub const BEDROCK: Color = hex(0x8a6a5e);
pub const STONE: Color = hex(0xb3aca6);
pub const SHALLOWS: Color = hex(0x72d2cf);
pub const DEEPS: Color = hex(0x379cc4);
pub const FOAM: Color = hex(0xf2fcfa);
pub const WOOD: Color = hex(0xcf9a5f);
pub const DARK_WOOD: Color = hex(0x8d5a38);
pub const PINE: Color = hex(0x3e8f5f);
pub const LEAVES: [Color; 3] = [hex(0x6bb24e), hex(0xeaa23c), hex(0xe07c48)];
pub const PETALS: [Color; 4] = [hex(0xfffaf0), hex(0xffd34d), hex(0xf2788f), hex(0x7aa7f2)];

pub const ROBE: Color = hex(0xfffaf0);
pub const STOLE: Color = hex(0x3f6fc4);
pub const SKIN: Color = hex(0xf7c9a0);
pub const BLUSH: Color = hex(0xf29a86);
pub const DEVIL: Color = hex(0xe23d33);
pub const DEVIL_BELLY: Color = hex(0xf58a5e);
pub const WING: Color = hex(0x7c2440);
pub const BONE: Color = hex(0xfff0cf);
pub const DENIM: Color = hex(0x3b6aa8);
pub const STRAW: Color = hex(0xf2cf6b);
pub const NAVY: Color = hex(0x24356e);
pub const CHARCOAL: Color = hex(0x33323c);
pub const BROWN_HAIR: Color = hex(0x5e3b26);
pub const RED_HAIR: Color = hex(0xb5522b);
pub const WHITE_HAIR: Color = hex(0xeceaf0);
pub const WOLF: Color = hex(0x6c7385);
pub const PALE_FUR: Color = hex(0xdcdde4);
pub const DOG: Color = hex(0xd99546);
pub const CABBAGE: [Color; 2] = [hex(0xb9e486), hex(0x3f9c48)];
pub const BURLAP: Color = hex(0xc49c62);
pub const FLAME: Color = hex(0xff8a2a);
/// Red, blue, green, yellow, purple, orange, pink and teal.
pub const TINTS: [Color; 8] = [
    hex(0xe0362f),
    hex(0x2f6fe0),
    hex(0x23a04a),
    hex(0xffd42e),
    hex(0x9147d4),
    hex(0xf5861f),
    hex(0xf77fb6),
    hex(0x17aaa8),
];
pub const APPLE: Color = hex(0xe8352e);

/// Each snake's head and tail.
pub const SNAKES: [(Color, Color); 4] = [
    (hex(0x7fd645), hex(0x11704a)),
    (hex(0xffb13b), hex(0xb8450f)),
    (hex(0x6cc4ff), hex(0x2a3fa8)),
    (hex(0xff9bd2), hex(0x8a1f7a)),
];
