//! The shapes of a snake's head, the food and a crash. Each stands on y = 0; a head faces -z.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::art::{MeshBuilder, palette};

pub fn head(skin: Color, has_crashed: bool) -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.ball(vec3(0.0, 0.3, 0.05), vec3(0.5, 0.42, 0.58), 14, skin);
    for side in [-1.0, 1.0] {
        let eye = vec3(side * 0.23, 0.66, -0.08);
        builder.ball(eye, Vec3::splat(0.2), 10, Color::WHITE);
        if has_crashed {
            for slant in [-1.0, 1.0] {
                let (middle, arm) = (eye + Vec3::Y * 0.19, vec3(0.13, 0.0, slant * 0.13));
                builder.rod(middle - arm, middle + arm, (0.04, 0.04), palette::INK);
            }
        } else {
            builder.ball(eye + vec3(0.0, 0.125, -0.05), Vec3::splat(0.11), 8, palette::INK);
        }
        builder.ball(vec3(side * 0.11, 0.52, -0.42), Vec3::splat(0.035), 5, palette::INK);
        builder.rod(
            vec3(0.0, 0.22, -0.68),
            vec3(side * 0.09, 0.22, -0.82),
            (0.035, 0.015),
            palette::ROUTE,
        );
    }
    builder.rod(vec3(0.0, 0.22, -0.45), vec3(0.0, 0.22, -0.7), (0.04, 0.035), palette::ROUTE);
    if has_crashed {
        for star in 0..5 {
            let (sin, cos) = (star as f32 / 5.0 * TAU).sin_cos();
            builder.ball(vec3(sin * 0.6, 1.25, cos * 0.6), Vec3::splat(0.15), 4, palette::GOLD);
        }
        // A burst where it struck.
        for ray in 0..8 {
            let (sin, cos) = (ray as f32 / 8.0 * TAU).sin_cos();
            let struck = vec3(0.0, 0.75, -0.85);
            builder.rod(struck, struck + vec3(sin, 0.1, cos) * 0.62, (0.2, 0.0), palette::ROUTE);
        }
    }
    let mut low = MeshBuilder::default();
    low.stamp(&builder, Transform::from_xyz(0.0, -0.1, 0.0).with_scale(vec3(1.0, 0.9, 1.0)));
    low
}

/// Jaws wide open, in front of a head. Made smaller, they draw back into it.
pub fn mouth(skin: Color) -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.ball(vec3(0.0, 0.14, -0.5), vec3(0.52, 0.18, 0.5), 14, skin);
    builder.ball(vec3(0.0, 0.25, -0.52), vec3(0.42, 0.13, 0.4), 12, palette::WING);
    for side in [-1.0, 1.0] {
        let root = vec3(side * 0.2, 0.42, -0.4);
        builder.rod(root, root + vec3(0.0, -0.02, -0.26), (0.08, 0.0), Color::WHITE);
    }
    builder
}

/// A golden star, lying on its back.
pub fn bonus() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    let outline: [Vec2; 10] = std::array::from_fn(|corner| {
        Vec2::from_angle(corner as f32 / 10.0 * TAU) * if corner % 2 == 0 { 0.62 } else { 0.3 }
    });
    let frame = Transform::from_xyz(0.0, 0.3, 0.0).with_rotation(Quat::from_rotation_x(-TAU / 4.0));
    builder.plate(frame, &outline, 0.3, palette::GOLD);
    builder
}

pub fn timer_ring() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.ring(Vec3::Y * 0.1, (1.0, palette::TRAIL), (1.16, palette::TRAIL));
    builder
}

pub fn apple() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    let profile = [(0.16, 0.0), (0.34, 0.14), (0.43, 0.4), (0.39, 0.62), (0.22, 0.74), (0.0, 0.66)];
    builder.lathe(Transform::IDENTITY, 10, &profile, palette::APPLE);
    builder.rod(Vec3::Y * 0.62, vec3(-0.05, 0.92, 0.0), (0.035, 0.04), palette::DARK_WOOD);
    builder.ball(vec3(0.16, 0.86, 0.0), vec3(0.19, 0.04, 0.1), 6, palette::PINE);
    builder
}
