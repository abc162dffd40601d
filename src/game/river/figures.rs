//! The shapes of the priest, the devil and the boat. People stand on y = 0 and face +z.

use bevy::prelude::*;

use super::Geography;
use crate::game::art::{MeshBuilder, palette};

const SIDES: [f32; 2] = [-1.0, 1.0];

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

    builder.ball(vec3(0.0, 1.32, 0.0), vec3(0.34, 0.32, 0.32), 12, palette::SKIN);
    builder.ball(vec3(0.0, 1.29, 0.32), Vec3::splat(0.05), 5, palette::BLUSH);
    for side in SIDES {
        builder.rod(
            vec3(side * 0.29, 0.84, 0.03),
            vec3(side * 0.42, 0.52, 0.16),
            (0.08, 0.12),
            palette::ROBE,
        );
        builder.ball(vec3(side * 0.44, 0.47, 0.19), Vec3::splat(0.08), 5, palette::SKIN);
        builder.ball(vec3(side * 0.125, 1.37, 0.285), vec3(0.045, 0.06, 0.03), 6, palette::INK);
        builder.ball(vec3(side * 0.21, 1.26, 0.235), vec3(0.06, 0.04, 0.03), 5, palette::BLUSH);
        builder.rod(
            vec3(0.0, 1.17, 0.29),
            vec3(side * 0.085, 1.2, 0.29),
            (0.018, 0.014),
            palette::INK,
        );
    }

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

/// A planked ferry, pointed at both ends, afloat at y = 0 and lying along x.
pub(super) fn boat(geography: Geography, seats: u32) -> MeshBuilder {
    const STATIONS: u32 = 12;
    // The hull's section from the waterline, over the rail, down to the floor: breadth and height.
    const SECTION: [(f32, f32, Color); 7] = [
        (0.7, -0.1, palette::DARK_WOOD),
        (0.86, 0.15, palette::WOOD),
        (0.96, 0.36, palette::STOLE),
        (1.02, 0.52, palette::BONE),
        (0.86, 0.52, palette::WOOD),
        (0.72, 0.12, palette::DARK_WOOD),
        (0.0, 0.12, palette::DARK_WOOD),
    ];
    let mut builder = MeshBuilder::default();
    let half = geography.half_boat();
    let point = |station: u32, side: f32, (breadth, height, _): (f32, f32, Color)| {
        let along = (station as f32 / STATIONS as f32 * std::f32::consts::PI).cos();
        let taper = 1.0 - along.abs().powf(1.5 + half);
        let (rake, sheer) = (0.86 + 0.27 * height, along.powi(4) * 0.5 * height.max(0.0));
        vec3(-side * along * half * rake, height + sheer, side * 0.72 * breadth * taper)
    };
    for side in SIDES {
        for station in 0..STATIONS {
            for plank in SECTION.windows(2) {
                let (low, high, next) = (plank[0], plank[1], station + 1);
                builder.face(
                    [
                        point(station, side, low),
                        point(next, side, low),
                        point(next, side, high),
                        point(station, side, high),
                    ],
                    low.2,
                );
            }
        }
        let stem = vec3(side * half, 0.7, 0.0);
        builder.rod(
            stem - vec3(side * 0.08, 0.2, 0.0),
            stem + Vec3::Y * 0.3,
            (0.09, 0.06),
            palette::DARK_WOOD,
        );
        builder.ball(stem + Vec3::Y * 0.34, Vec3::splat(0.11), 6, palette::GOLD);
        let (grip, blade) = (vec3(0.0, 0.68, side * 0.45), vec3(0.35, 0.1, side * 1.15));
        builder.rod(grip, blade, (0.035, 0.035), palette::WOOD);
        builder.rod(blade.lerp(grip, 0.15), blade.lerp(grip, -0.25), (0.06, 0.13), palette::WOOD);
    }
    for seat in 0..seats as usize {
        builder.block(geography.seat(seat) - Vec3::Y * 0.03, vec3(0.55, 0.06, 0.95), palette::WOOD);
    }
    builder
}
