//! The sun, and the sky behind everything.

use bevy::prelude::*;

use super::{MeshAssets, MeshBuilder, palette};

/// Far behind the largest board.
const DISTANCE: f32 = 3000.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_sun).add_observer(hang_sky);
}

fn spawn_sun(mut commands: Commands) {
    let aim = Transform::from_xyz(-0.55, 1.0, 0.6).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((Name::new("Sun"), DirectionalLight::default(), aim));
}

fn hang_sky(camera: On<Add, Camera3d>, mut commands: Commands, mut assets: MeshAssets) {
    let mut sky = MeshBuilder::default();
    let bands = [
        (-1.0, palette::GLOW),
        (-0.27, palette::GLOW),
        (-0.03, palette::HAZE),
        (0.08, palette::PALE_SKY),
        (0.26, palette::ZENITH),
        (1.0, palette::ZENITH),
    ];
    let rows = bands.map(|(height, colour)| {
        [-3.0, 3.0]
            .map(|x| sky.vertex(Vec3::new(x, height, -1.0) * DISTANCE, Vec3::Z, Vec2::ZERO, colour))
    });
    for pair in rows.windows(2) {
        sky.stitch(&pair[0], &pair[1]);
    }
    commands.spawn((Name::new("Sky"), assets.marks(sky), ChildOf(camera.entity)));
}
