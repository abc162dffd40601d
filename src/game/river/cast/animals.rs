//! The animals, and the things that cannot walk.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::folk::contrast;
use super::parts::{SIDES, band, emblem};
use crate::game::art::{MeshBuilder, palette};

/// The body of a seated wolf or dog.
fn seated(coat: Color, chest: Color) -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.ball(vec3(0.0, 0.5, -0.08), vec3(0.34, 0.52, 0.36), 9, coat);
    builder.ball(vec3(0.0, 0.62, 0.14), vec3(0.22, 0.3, 0.18), 8, chest);
    for side in SIDES {
        builder.ball(vec3(side * 0.29, 0.2, -0.08), vec3(0.17, 0.22, 0.28), 7, coat);
        builder.rod(vec3(side * 0.15, 0.0, 0.27), vec3(side * 0.17, 0.55, 0.16), (0.08, 0.1), coat);
        builder.ball(vec3(side * 0.15, 0.05, 0.31), vec3(0.11, 0.07, 0.13), 6, chest);
    }
    builder
}

/// Grey and sharp: ears, snout and teeth.
pub(super) fn wolf() -> MeshBuilder {
    let mut builder = seated(palette::WOLF, palette::PALE_FUR);
    builder.ball(vec3(0.0, 1.2, 0.04), vec3(0.39, 0.33, 0.34), 9, palette::WOLF);
    builder.rod(vec3(0.0, 1.13, 0.2), vec3(0.0, 1.1, 0.66), (0.21, 0.11), palette::PALE_FUR);
    builder.ball(vec3(0.0, 1.16, 0.67), Vec3::splat(0.08), 6, palette::INK);
    for side in SIDES {
        let at = |x: f32, y: f32, z: f32| vec3(side * x, y, z);
        builder.rod(at(0.22, 1.38, 0.0), at(0.33, 1.86, -0.02), (0.18, 0.0), palette::CHARCOAL);
        builder.rod(at(0.28, 1.14, 0.08), at(0.55, 1.0, 0.04), (0.17, 0.0), palette::PALE_FUR);
        builder.ball(at(0.17, 1.3, 0.31), vec3(0.085, 0.06, 0.04), 6, palette::GOLD);
        builder.ball(at(0.16, 1.3, 0.345), vec3(0.03, 0.05, 0.02), 5, palette::INK);
        builder.rod(at(0.06, 1.33, 0.37), at(0.28, 1.42, 0.26), (0.035, 0.025), palette::INK);
        builder.rod(at(0.09, 1.03, 0.54), at(0.09, 0.88, 0.55), (0.04, 0.0), palette::ROBE);
    }
    builder.rod(vec3(0.1, 0.15, -0.35), vec3(0.5, 0.5, -0.35), (0.09, 0.17), palette::WOLF);
    builder.rod(vec3(0.5, 0.5, -0.35), vec3(0.62, 0.9, -0.35), (0.17, 0.0), palette::PALE_FUR);
    builder
}

/// Tan and round: hanging ears, a tongue and a collar.
pub(super) fn dog() -> MeshBuilder {
    let mut builder = seated(palette::DOG, palette::BONE);
    builder.lathe(
        Transform::from_xyz(0.0, 0.0, -0.02),
        10,
        &[(0.3, 0.82), (0.27, 0.93)],
        palette::APPLE,
    );
    builder.ball(vec3(0.0, 1.2, 0.04), vec3(0.37, 0.34, 0.33), 10, palette::DOG);
    builder.ball(vec3(0.0, 1.1, 0.32), vec3(0.2, 0.15, 0.18), 8, palette::BONE);
    builder.ball(vec3(0.0, 1.17, 0.49), vec3(0.08, 0.06, 0.05), 6, palette::INK);
    builder.ball(vec3(0.0, 0.96, 0.42), vec3(0.07, 0.11, 0.04), 6, palette::TINTS[6]);
    for side in SIDES {
        builder.ball(vec3(side * 0.4, 1.14, 0.02), vec3(0.13, 0.32, 0.18), 7, palette::BROWN_HAIR);
        builder.ball(vec3(side * 0.14, 1.3, 0.33), vec3(0.05, 0.065, 0.03), 6, palette::INK);
    }
    builder.rod(vec3(0.1, 0.2, -0.35), vec3(0.52, 0.65, -0.35), (0.08, 0.04), palette::DOG);
    builder.scaled(Vec3::splat(0.86))
}

/// White, on four legs, with horns, a beard and a bell.
pub(super) fn goat() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.ball(vec3(0.08, 0.58, -0.1), vec3(0.46, 0.3, 0.32), 9, palette::ROBE);
    for (x, z) in [(-0.2, 0.08), (-0.14, -0.24), (0.34, 0.04), (0.36, -0.26)] {
        builder.rod(vec3(x, 0.0, z), vec3(x, 0.12, z), (0.08, 0.07), palette::INK);
        builder.rod(vec3(x, 0.12, z), vec3(x, 0.5, z), (0.065, 0.1), palette::ROBE);
    }
    builder.rod(vec3(0.48, 0.68, -0.12), vec3(0.62, 0.92, -0.12), (0.08, 0.0), palette::ROBE);
    let head = vec3(-0.12, 1.13, 0.12);
    builder.rod(vec3(-0.1, 0.6, 0.0), head, (0.2, 0.15), palette::ROBE);
    builder.ball(head, vec3(0.28, 0.28, 0.27), 9, palette::ROBE);
    builder.ball(head + vec3(0.0, -0.11, 0.22), vec3(0.17, 0.14, 0.17), 8, palette::ROBE);
    builder.ball(head + vec3(0.0, -0.06, 0.38), vec3(0.07, 0.045, 0.03), 5, palette::BLUSH);
    builder.rod(
        head + vec3(0.0, -0.2, 0.27),
        head + vec3(0.0, -0.52, 0.3),
        (0.09, 0.0),
        palette::STONE,
    );
    builder.ball(vec3(-0.1, 0.62, 0.26), Vec3::splat(0.08), 6, palette::GOLD);
    for side in SIDES {
        let at = |x: f32, y: f32, z: f32| head + vec3(side * x, y, z);
        builder.ball(at(0.13, 0.07, 0.235), vec3(0.045, 0.055, 0.03), 6, palette::INK);
        builder.ball(at(0.36, 0.02, -0.02), vec3(0.17, 0.07, 0.09), 6, palette::BLUSH);
        builder.rod(at(0.1, 0.2, 0.0), at(0.17, 0.48, -0.06), (0.08, 0.065), palette::DARK_WOOD);
        builder.rod(at(0.16, 0.46, -0.06), at(0.36, 0.58, -0.16), (0.065, 0.0), palette::DARK_WOOD);
    }
    builder
}

pub(super) fn cabbage() -> MeshBuilder {
    let [heart, outer] = palette::CABBAGE;
    let mut builder = MeshBuilder::default();
    builder.ball(Vec3::Y * 0.56, vec3(0.4, 0.42, 0.4), 9, heart);
    for (count, lean, height, colour) in
        [(5, 0.12, 0.48, heart.mix(&outer, 0.5)), (6, 0.62, 0.3, outer)]
    {
        let mut leaf = MeshBuilder::default();
        leaf.ball(Vec3::ZERO, vec3(0.29, 0.33, 0.09), 7, colour);
        leaf.rod(vec3(0.0, -0.28, 0.07), vec3(0.0, 0.24, 0.07), (0.035, 0.012), heart);
        for index in 0..count {
            let turn = Quat::from_rotation_y(index as f32 / count as f32 * TAU + lean);
            let frame = Transform::from_translation(turn * vec3(0.0, height, 0.37));
            builder.stamp(&leaf, frame.with_rotation(turn * Quat::from_rotation_x(lean)));
        }
    }
    builder
}

/// Its patch has its owner's colour and shape.
pub(super) fn sack(tint: usize) -> MeshBuilder {
    let colour = palette::TINTS[tint];
    let mut builder = MeshBuilder::default();
    let profile = [(0.3, 0.0), (0.47, 0.18), (0.46, 0.52), (0.17, 0.86), (0.33, 1.08), (0.0, 1.02)];
    builder.lathe(Transform::IDENTITY, 9, &profile, palette::BURLAP);
    band(&mut builder, 0.8, 0.12, 0.24, colour);
    builder.ball(vec3(0.0, 0.43, 0.37), vec3(0.3, 0.29, 0.12), 10, colour);
    emblem(&mut builder, tint, vec3(0.0, 0.45, 0.48), 0.17, contrast(tint));
    for (x, y, z) in [(-0.12, 1.08, 0.05), (0.12, 1.1, 0.0), (0.0, 1.18, -0.06)] {
        builder.ball(vec3(x, y, z), vec3(0.13, 0.1, 0.11), 6, palette::GOLD);
    }
    builder
}
