//! The shapes of the rope bridge and the torch.

use bevy::prelude::*;

use crate::game::art::{MeshBuilder, palette};
use crate::game::river::geography::{Geography, LANE};

const HALF_WIDTH: f32 = 0.8;
const PLANK: f32 = 0.42;
/// Where the flame is, from the middle of the party. It is behind them, so that it hides no face.
pub(super) const FLAME: Vec3 = Vec3::new(0.0, 1.95, -0.2);

pub(super) fn bridge(geography: Geography) -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    let end = geography.shore() + 0.3;
    let planks = (2.0 * end / PLANK) as usize;
    let deck = |plank: usize| {
        let x = (-end).lerp(end, plank as f32 / planks as f32);
        vec3(x, geography.lane_height(x), LANE)
    };
    for plank in 0..=planks {
        let wood = palette::WOOD.mix(&palette::DARK_WOOD, (plank * 7 % 5) as f32 * 0.1);
        builder.block(
            deck(plank) - Vec3::Y * 0.05,
            vec3(PLANK * 0.86, 0.08, 2.0 * HALF_WIDTH),
            wood,
        );
    }
    // The near rope hangs lower, clear of the walkers' faces.
    for (across, height) in [(HALF_WIDTH, 0.5), (-HALF_WIDTH, 0.95)] {
        let edge = |plank: usize| deck(plank) + Vec3::Z * across;
        let rope = |plank: usize| edge(plank) + Vec3::Y * height;
        for plank in 0..planks {
            builder.rod(rope(plank), rope(plank + 1), (0.04, 0.04), palette::STRAW);
            builder.rod(edge(plank), edge(plank + 1), (0.04, 0.04), palette::STRAW);
            if plank % 3 == 2 {
                builder.rod(edge(plank), rope(plank), (0.022, 0.022), palette::STRAW);
            }
        }
        for plank in [0, planks] {
            builder.rod(
                edge(plank) - Vec3::Y * 0.4,
                rope(plank) + Vec3::Y * 0.25,
                (0.13, 0.11),
                palette::DARK_WOOD,
            );
        }
    }
    builder
}

pub(super) fn torch() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.rod(FLAME.with_y(0.0), FLAME, (0.06, 0.1), palette::WOOD);
    builder.lathe(
        Transform::from_translation(FLAME),
        7,
        &[(0.1, -0.3), (0.24, 0.0), (0.0, 0.0)],
        palette::CHARCOAL,
    );
    builder
}

/// To be painted unlit.
pub(super) fn flame() -> MeshBuilder {
    let mut builder = MeshBuilder::default();
    builder.lathe(
        Transform::from_translation(FLAME),
        7,
        &[(0.18, 0.0), (0.32, 0.25), (0.0, 0.95)],
        palette::FLAME,
    );
    builder.ball(FLAME + vec3(0.0, 0.27, 0.2), vec3(0.16, 0.25, 0.15), 6, palette::BONE);
    builder
}

/// The light round the flame, to be painted as a veil.
pub(super) fn glow() -> MeshBuilder {
    let (mut disc, mut builder) = (MeshBuilder::default(), MeshBuilder::default());
    let light = |alpha| palette::GOLD.with_alpha(alpha);
    disc.ring(Vec3::ZERO, (0.0, light(0.5)), (0.7, light(0.14)));
    disc.ring(Vec3::ZERO, (0.7, light(0.14)), (2.2, light(0.0)));
    let upright = Transform::from_translation(FLAME + vec3(0.0, 0.3, -0.35));
    builder.stamp(&disc, upright.with_rotation(Quat::from_rotation_x(1.1)));
    builder
}
