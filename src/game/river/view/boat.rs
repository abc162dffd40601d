//! The boat's shape.

use bevy::prelude::*;

use crate::game::art::{MeshBuilder, palette};
use crate::game::river::geography::Geography;

const SIDES: [f32; 2] = [-1.0, 1.0];

/// A planked ferry, pointed at both ends, afloat at y = 0 and lying along x.
pub(super) fn boat(geography: Geography) -> MeshBuilder {
    const STATIONS: u32 = 12;
    // The hull's section from below the waterline, over the rail, down to the floor: breadth and height.
    const SECTION: [(f32, f32, Color); 7] = [
        (0.62, -0.32, palette::DARK_WOOD),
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
    for seat in 0..geography.seats() {
        builder.block(geography.seat(seat) - Vec3::Y * 0.03, vec3(0.55, 0.06, 0.95), palette::WOOD);
    }
    builder
}
