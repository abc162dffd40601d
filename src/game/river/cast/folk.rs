//! The people. Each has an outline and a main colour of their own.

use bevy::prelude::*;

use super::parts::*;
use crate::game::art::{MeshBuilder, palette};

const RED: Color = palette::TINTS[0];
const YELLOW: Color = palette::TINTS[3];
const ORANGE: Color = palette::TINTS[5];
const PINK: Color = palette::TINTS[6];
const TEAL: Color = palette::TINTS[7];

pub(super) fn farmer() -> MeshBuilder {
    let mut builder = in_trousers(RED, palette::DENIM);
    band(&mut builder, 0.38, 0.24, 0.36, palette::DENIM);
    builder.block(vec3(0.0, 0.72, 0.29), vec3(0.36, 0.3, 0.1), palette::DENIM);
    beard(&mut builder, palette::BROWN_HAIR);
    hat(
        &mut builder,
        &[(0.0, 0.0), (0.6, 0.0), (0.32, 0.09), (0.27, 0.33), (0.0, 0.38)],
        palette::STRAW,
    );
    hat(&mut builder, &[(0.335, 0.08), (0.315, 0.17)], RED);
    builder
}

pub(super) fn father() -> MeshBuilder {
    let mut builder = in_trousers(TEAL, palette::BROWN_HAIR);
    band(&mut builder, 0.62, 0.1, 0.352, palette::BONE);
    hair(&mut builder, palette::BROWN_HAIR);
    moustache(&mut builder, palette::BROWN_HAIR);
    builder.scaled(Vec3::splat(1.1))
}

pub(super) fn mother() -> MeshBuilder {
    let mut builder = in_dress(PINK, palette::ROBE);
    long_hair(&mut builder, palette::RED_HAIR);
    builder.ball(vec3(-0.26, 1.58, 0.14), Vec3::splat(0.1), 6, palette::ROBE);
    builder.scaled(Vec3::splat(1.04))
}

pub(super) fn son() -> MeshBuilder {
    let mut builder = in_trousers(ORANGE, palette::DENIM);
    hat(&mut builder, &[(0.33, -0.02), (0.28, 0.16), (0.0, 0.26)], palette::TINTS[1]);
    builder.ball(vec3(-0.26, 1.55, 0.2), vec3(0.28, 0.04, 0.22), 8, palette::TINTS[1]);
    child_sized(&builder)
}

pub(super) fn daughter() -> MeshBuilder {
    let mut builder = in_dress(YELLOW, palette::ROBE);
    hair(&mut builder, palette::BROWN_HAIR);
    for side in SIDES {
        builder.ball(
            vec3(side * 0.46, 1.36, -0.04),
            vec3(0.14, 0.22, 0.14),
            7,
            palette::BROWN_HAIR,
        );
        builder.ball(vec3(side * 0.35, 1.55, 0.04), Vec3::splat(0.1), 5, RED);
    }
    child_sized(&builder)
}

pub(super) fn grandmother() -> MeshBuilder {
    let mut builder = in_dress(palette::TINTS[4], palette::WHITE_HAIR);
    hair(&mut builder, palette::WHITE_HAIR);
    builder.ball(vec3(0.0, 1.78, -0.1), Vec3::splat(0.19), 8, palette::WHITE_HAIR);
    for side in SIDES {
        builder.ball(vec3(side * 0.13, 1.37, 0.275), vec3(0.11, 0.11, 0.03), 8, palette::FOAM);
    }
    cane(&mut builder);
    builder.scaled(Vec3::splat(0.95))
}

pub(super) fn grandfather() -> MeshBuilder {
    let mut builder = in_trousers(palette::PINE, palette::CHARCOAL);
    beard(&mut builder, palette::WHITE_HAIR);
    for side in SIDES {
        builder.ball(vec3(side * 0.32, 1.4, -0.05), vec3(0.1, 0.13, 0.18), 6, palette::WHITE_HAIR);
    }
    cane(&mut builder);
    builder
}

pub(super) fn officer() -> MeshBuilder {
    let mut builder = in_trousers(palette::STOLE, palette::NAVY);
    band(&mut builder, 0.42, 0.1, 0.36, palette::ROBE);
    builder.plate(
        Transform::from_xyz(0.0, 0.78, 0.33).with_scale(Vec3::splat(0.15)),
        &star(5, 0.5),
        0.3,
        palette::GOLD,
    );
    hat(&mut builder, &[(0.32, 0.0), (0.32, 0.1)], palette::ROBE);
    hat(&mut builder, &[(0.32, 0.1), (0.45, 0.28), (0.0, 0.36)], palette::NAVY);
    builder.ball(vec3(0.0, 1.56, 0.28), vec3(0.27, 0.035, 0.17), 8, palette::INK);
    builder.ball(vec3(0.0, 1.77, 0.3), vec3(0.09, 0.09, 0.04), 6, palette::GOLD);
    builder.scaled(Vec3::splat(1.08))
}

pub(super) fn thief() -> MeshBuilder {
    let mut builder = in_trousers(palette::ROBE, palette::CHARCOAL);
    for (from, radius) in [(0.44, 0.36), (0.64, 0.352), (0.84, 0.325)] {
        band(&mut builder, from, 0.1, radius, palette::CHARCOAL);
    }
    band(&mut builder, 1.29, 0.17, 0.36, palette::CHARCOAL);
    for side in SIDES {
        builder.ball(vec3(side * 0.13, 1.375, 0.325), vec3(0.075, 0.055, 0.03), 6, palette::ROBE);
        builder.ball(vec3(side * 0.13 - 0.03, 1.375, 0.35), Vec3::splat(0.03), 5, palette::INK);
    }
    hat(&mut builder, &[(0.31, 0.02), (0.27, 0.18), (0.0, 0.32)], palette::CHARCOAL);
    builder
}

pub(super) fn robber(tint: usize) -> MeshBuilder {
    let colour = palette::TINTS[tint];
    let mut builder = in_trousers(palette::BROWN_HAIR, palette::CHARCOAL);
    // A poncho, and a scarf over the nose.
    builder.lathe(Transform::IDENTITY, 8, &[(0.47, 0.52), (0.3, 0.98), (0.1, 1.1)], colour);
    builder.lathe(
        Transform::from_xyz(0.0, 0.0, 0.05),
        10,
        &[(0.16, 1.0), (0.33, 1.18), (0.34, 1.3)],
        palette::CHARCOAL,
    );
    emblem(&mut builder, tint, vec3(0.0, 0.74, 0.42), 0.17, contrast(tint));
    hat(
        &mut builder,
        &[(0.0, 0.0), (0.42, 0.0), (0.52, 0.12), (0.29, 0.07), (0.2, 0.42), (0.0, 0.45)],
        colour,
    );
    for side in SIDES {
        builder.rod(
            vec3(side * 0.05, 1.43, 0.31),
            vec3(side * 0.22, 1.48, 0.24),
            (0.03, 0.02),
            palette::INK,
        );
    }
    builder
}

pub(super) fn husband(tint: usize) -> MeshBuilder {
    let colour = palette::TINTS[tint];
    let mut builder = in_trousers(colour, palette::CHARCOAL);
    emblem(&mut builder, tint, vec3(0.0, 0.7, 0.35), 0.19, contrast(tint));
    moustache(&mut builder, palette::CHARCOAL);
    hat(
        &mut builder,
        &[(0.0, 0.0), (0.45, 0.02), (0.28, 0.06), (0.32, 0.6), (0.0, 0.6)],
        palette::CHARCOAL,
    );
    emblem(&mut builder, tint, vec3(0.0, 1.9, 0.22), 0.25, colour);
    builder
}

pub(super) fn wife(tint: usize) -> MeshBuilder {
    let colour = palette::TINTS[tint];
    let mut builder = in_dress(colour, palette::ROBE);
    emblem(&mut builder, tint, vec3(0.0, 0.33, 0.44), 0.17, contrast(tint));
    long_hair(&mut builder, palette::STRAW.darker(0.12));
    emblem(&mut builder, tint, vec3(0.0, 1.86, 0.08), 0.25, colour);
    builder
}

/// A pawn, for anyone else.
pub(super) fn plain(tint: usize) -> MeshBuilder {
    let colour = palette::TINTS[tint];
    let mut builder = MeshBuilder::default();
    let profile = [(0.44, 0.0), (0.44, 0.14), (0.33, 0.24), (0.3, 0.85), (0.1, 1.08)];
    builder.lathe(Transform::IDENTITY, 10, &profile, colour);
    emblem(&mut builder, tint, vec3(0.0, 0.62, 0.33), 0.19, contrast(tint));
    head(&mut builder);
    hair(&mut builder, colour);
    builder
}

/// A colour that shows on a tint.
pub(super) fn contrast(tint: usize) -> Color {
    if palette::TINTS[tint] == YELLOW { palette::INK } else { palette::ROBE }
}

fn cane(builder: &mut MeshBuilder) {
    builder.rod(vec3(-0.48, 0.0, 0.3), vec3(-0.46, 0.6, 0.24), (0.035, 0.035), palette::DARK_WOOD);
    builder.ball(vec3(-0.46, 0.62, 0.24), Vec3::splat(0.07), 5, palette::DARK_WOOD);
}

fn child_sized(figure: &MeshBuilder) -> MeshBuilder {
    figure.scaled(vec3(0.82, 0.74, 0.82))
}
