//! The priest and the devil.

use bevy::prelude::*;

use super::parts::{self, SIDES};
use crate::game::art::{MeshBuilder, palette};

/// Tall and pale: a bell of a robe under a pointed mitre.
pub(super) fn priest() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    let upright = Transform::IDENTITY;
    builder.lathe(upright, 10, &[(0.45, 0.0), (0.43, 0.12)], palette::STOLE);
    builder.lathe(
        upright,
        10,
        &[(0.43, 0.12), (0.33, 0.6), (0.26, 0.95), (0.1, 1.08)],
        palette::ROBE,
    );
    builder.lathe(upright, 10, &[(0.37, 0.74), (0.29, 0.98), (0.1, 1.1)], palette::STOLE);
    builder.block(vec3(0.0, 0.4, 0.37), vec3(0.07, 0.36, 0.06), palette::GOLD);
    builder.block(vec3(0.0, 0.46, 0.37), vec3(0.23, 0.07, 0.06), palette::GOLD);

    parts::arms(&mut builder, palette::ROBE);
    parts::head(&mut builder);

    let hat = Transform::from_xyz(0.0, 1.5, -0.03).with_scale(vec3(1.0, 1.0, 0.9));
    builder.lathe(hat, 10, &[(0.3, 0.0), (0.32, 0.1)], palette::GOLD);
    builder.lathe(hat, 10, &[(0.32, 0.1), (0.33, 0.28), (0.2, 0.55), (0.0, 0.76)], palette::ROBE);
    builder.rod(vec3(0.0, 1.6, 0.26), vec3(0.0, 1.8, 0.26), (0.04, 0.04), palette::GOLD);
    builder.rod(vec3(0.0, 1.8, 0.26), vec3(0.0, 2.06, 0.14), (0.04, 0.03), palette::GOLD);
    builder
}

/// Squat and red: horns, wings and a barbed tail.
pub(super) fn devil() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.ball(vec3(0.0, 0.48, 0.0), vec3(0.34, 0.36, 0.3), 9, palette::DEVIL);
    builder.ball(vec3(0.0, 0.45, 0.15), vec3(0.22, 0.24, 0.18), 8, palette::DEVIL_BELLY);
    builder.ball(vec3(0.0, 1.08, 0.0), vec3(0.43, 0.37, 0.38), 12, palette::DEVIL);
    for side in SIDES {
        let at = |x: f32, y: f32, z: f32| vec3(side * x, y, z);
        builder.rod(at(0.16, 0.0, 0.03), at(0.14, 0.25, 0.0), (0.12, 0.09), palette::WING);
        builder.rod(at(0.27, 0.66, 0.03), at(0.44, 0.42, 0.14), (0.08, 0.07), palette::DEVIL);
        builder.rod(at(0.22, 1.3, 0.02), at(0.39, 1.55, 0.02), (0.12, 0.08), palette::BONE);
        builder.rod(at(0.39, 1.52, 0.02), at(0.33, 1.85, 0.02), (0.085, 0.0), palette::BONE);
        builder.ball(at(0.155, 1.14, 0.315), vec3(0.1, 0.095, 0.05), 8, palette::BONE);
        builder.ball(at(0.14, 1.13, 0.36), vec3(0.045, 0.06, 0.025), 6, palette::INK);
        builder.rod(at(0.05, 1.2, 0.38), at(0.27, 1.29, 0.28), (0.035, 0.025), palette::INK);
        builder.rod(at(0.0, 0.92, 0.35), at(0.19, 0.97, 0.32), (0.03, 0.018), palette::INK);
        builder.rod(at(0.1, 0.94, 0.365), at(0.1, 0.83, 0.35), (0.035, 0.0), palette::BONE);
        let (root, tip) = (at(0.1, 0.62, -0.24), at(0.52, 1.0, -0.36));
        builder.sheet([root, at(0.66, 0.55, -0.36), tip], palette::WING);
        builder.sheet([root, at(0.42, 0.42, -0.32), at(0.54, 0.75, -0.35)], palette::WING);
    }
    builder.rod(vec3(0.0, 0.28, -0.22), vec3(0.42, 0.14, -0.4), (0.05, 0.04), palette::DEVIL);
    builder.rod(vec3(0.42, 0.14, -0.4), vec3(0.58, 0.28, -0.4), (0.04, 0.035), palette::DEVIL);
    builder.rod(vec3(0.56, 0.26, -0.4), vec3(0.68, 0.46, -0.4), (0.1, 0.0), palette::WING);
    builder
}
