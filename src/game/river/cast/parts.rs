//! The pieces that people are made of. Everyone stands on y = 0 and faces +z.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::art::{MeshBuilder, palette};

pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];
pub(super) const HEAD: Vec3 = Vec3::new(0.0, 1.32, 0.0);

pub(super) fn head(builder: &mut MeshBuilder) {
    builder.ball(HEAD, vec3(0.34, 0.32, 0.32), 12, palette::SKIN);
    builder.ball(vec3(0.0, 1.29, 0.32), Vec3::splat(0.05), 5, palette::BLUSH);
    for side in SIDES {
        builder.ball(vec3(side * 0.125, 1.37, 0.285), vec3(0.045, 0.06, 0.03), 6, palette::INK);
        builder.ball(vec3(side * 0.21, 1.26, 0.235), vec3(0.06, 0.04, 0.03), 5, palette::BLUSH);
        builder.rod(
            vec3(0.0, 1.17, 0.29),
            vec3(side * 0.085, 1.2, 0.29),
            (0.018, 0.014),
            palette::INK,
        );
    }
}

pub(super) fn arms(builder: &mut MeshBuilder, sleeve: Color) {
    for side in SIDES {
        builder.rod(
            vec3(side * 0.29, 0.84, 0.03),
            vec3(side * 0.42, 0.52, 0.16),
            (0.09, 0.11),
            sleeve,
        );
        builder.ball(vec3(side * 0.44, 0.47, 0.19), Vec3::splat(0.08), 5, palette::SKIN);
    }
}

/// Someone in trousers, with a bare head.
pub(super) fn in_trousers(shirt: Color, trousers: Color) -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    for side in SIDES {
        builder.ball(vec3(side * 0.16, 0.06, 0.06), vec3(0.14, 0.09, 0.2), 6, palette::INK);
        builder.rod(
            vec3(side * 0.16, 0.08, 0.0),
            vec3(side * 0.15, 0.45, 0.0),
            (0.13, 0.17),
            trousers,
        );
    }
    let profile = [(0.0, 0.38), (0.35, 0.4), (0.34, 0.7), (0.29, 0.96), (0.1, 1.08)];
    builder.lathe(Transform::IDENTITY, 10, &profile, shirt);
    arms(&mut builder, shirt);
    head(&mut builder);
    builder
}

/// Someone in a dress, with a bare head.
pub(super) fn in_dress(dress: Color, trim: Color) -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.lathe(Transform::IDENTITY, 10, &[(0.5, 0.0), (0.48, 0.1)], trim);
    let profile = [(0.48, 0.1), (0.38, 0.42), (0.22, 0.66), (0.28, 0.92), (0.1, 1.08)];
    builder.lathe(Transform::IDENTITY, 10, &profile, dress);
    band(&mut builder, 0.61, 0.09, 0.265, trim);
    arms(&mut builder, dress);
    head(&mut builder);
    builder
}

/// A belt, a stripe or a hat's ribbon.
pub(super) fn band(builder: &mut MeshBuilder, from: f32, height: f32, radius: f32, colour: Color) {
    builder.lathe(Transform::IDENTITY, 10, &[(radius, from), (radius, from + height)], colour);
}

/// Hair on the top and the back of the head.
pub(super) fn hair(builder: &mut MeshBuilder, colour: Color) {
    builder.ball(HEAD + vec3(0.0, 0.09, -0.07), vec3(0.37, 0.31, 0.34), 10, colour);
}

/// Hair to the shoulders.
pub(super) fn long_hair(builder: &mut MeshBuilder, colour: Color) {
    hair(builder, colour);
    builder.ball(HEAD + vec3(0.0, -0.12, -0.14), vec3(0.45, 0.4, 0.27), 9, colour);
}

pub(super) fn moustache(builder: &mut MeshBuilder, colour: Color) {
    for side in SIDES {
        builder.rod(vec3(0.0, 1.245, 0.31), vec3(side * 0.19, 1.21, 0.27), (0.05, 0.02), colour);
    }
}

pub(super) fn beard(builder: &mut MeshBuilder, colour: Color) {
    builder.ball(vec3(0.0, 1.09, 0.19), vec3(0.25, 0.18, 0.17), 8, colour);
    moustache(builder, colour);
}

/// A hat of this profile, which begins at the brow and is tipped back to show the face.
pub(super) fn hat(builder: &mut MeshBuilder, profile: &[(f32, f32)], colour: Color) {
    let frame = Transform::from_xyz(0.0, 1.5, -0.04).with_rotation(Quat::from_rotation_x(-0.25));
    builder.lathe(frame, 12, profile, colour);
}

pub(super) fn oar(builder: &mut MeshBuilder) {
    let (foot, neck) = (vec3(0.34, 0.0, 0.42), vec3(0.52, 1.5, 0.3));
    builder.rod(foot, neck, (0.05, 0.05), palette::STRAW);
    let blade =
        [(0.0, -0.4), (0.17, -0.15), (0.17, 0.36), (-0.17, 0.36), (-0.17, -0.15)].map(Vec2::from);
    let frame = Transform::from_translation(neck + vec3(0.04, 0.3, 0.0))
        .with_rotation(Quat::from_rotation_z(-0.12));
    builder.plate(frame, &blade, 0.05, palette::BONE);
    let stripe = [(0.18, -0.07), (0.18, 0.07), (-0.18, 0.07), (-0.18, -0.07)].map(Vec2::from);
    builder.plate(frame * Transform::from_xyz(0.0, 0.14, 0.0), &stripe, 0.1, palette::APPLE);
}

/// A regular polygon, or with a smaller `inner` radius a star, with a point at the top.
pub(super) fn star(points: u32, inner: f32) -> Vec<Vec2> {
    let corner = |index: u32| {
        let radius = if index.is_multiple_of(2) { 1.0 } else { inner };
        Vec2::from_angle(index as f32 / points as f32 * TAU / 2.0).perp() * radius
    };
    (0..2 * points).map(corner).collect()
}

/// The shape that goes with a tint, so that colour is never the only way to match two figures.
pub(super) fn emblem(builder: &mut MeshBuilder, tint: usize, at: Vec3, size: f32, colour: Color) {
    let mirrored = |right: &[(f32, f32)]| {
        let left = right.iter().rev().map(|&(x, y)| vec2(-x, y));
        Vec::from_iter(right.iter().map(|&(x, y)| vec2(x, y)).chain(left))
    };
    let outline = match tint {
        0 => mirrored(&[
            (0.0, -0.95),
            (0.9, 0.1),
            (0.95, 0.55),
            (0.65, 0.85),
            (0.3, 0.85),
            (0.0, 0.45),
        ]),
        1 => mirrored(&[(0.75, -0.75), (0.75, 0.75)]),
        2 => mirrored(&[(1.0, -0.75), (0.0, 1.0)]),
        3 => star(5, 0.48).into_iter().map(|corner| corner * 1.15).collect(),
        4 => star(6, 0.9).into_iter().map(|corner| corner.normalize() * 0.88).collect(),
        5 => mirrored(&[(0.0, -1.1), (0.7, 0.0), (0.0, 1.1)]),
        6 => mirrored(&[
            (0.32, -0.95),
            (0.32, -0.32),
            (0.95, -0.32),
            (0.95, 0.32),
            (0.32, 0.32),
            (0.32, 0.95),
        ]),
        _ => mirrored(&[(0.8, -0.9), (0.15, 0.0), (0.8, 0.9)]),
    };
    let frame = Transform::from_translation(at).with_rotation(Quat::from_rotation_x(-0.2));
    builder.plate(frame.with_scale(Vec3::splat(size)), &outline, 0.3, colour);
}
