//! A burst of confetti for a win.

use std::time::Duration;

use bevy::prelude::*;

use super::motion::{Glide, Timing};
use super::props::SceneryBuilder;
use super::{MeshAssets, MeshBuilder, palette};
use crate::game::settings::Settings;
use crate::game::{Phase, Scene};

const SECONDS: f32 = 3.5;
const PIECES: usize = 140;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Celebration>();
    app.add_systems(
        Update,
        (throw_confetti.in_set(Phase::Animate), drop_confetti.in_set(Phase::Show)),
    );
}

#[derive(Message)]
pub enum Celebration {
    Begin {
        at: Vec3,
        radius: f32,
    },
    /// The next game has begun.
    End,
}

#[derive(Component)]
struct Confetti;

fn throw_confetti(
    mut commands: Commands,
    mut celebrations: MessageReader<Celebration>,
    falling: Query<Entity, With<Confetti>>,
    mut assets: MeshAssets,
    scene: Res<State<Scene>>,
    settings: Res<Settings>,
) {
    match celebrations.read().last() {
        Some(&Celebration::Begin { at, radius })
            if !settings.reduced_motion && falling.is_empty() =>
        {
            let mut confetti = commands.spawn((
                Name::new("Confetti"),
                Confetti,
                assets.marks(MeshBuilder::default()),
                Transform::from_translation(at).with_scale(Vec3::splat(radius)),
                DespawnOnExit(*scene.get()),
            ));
            Glide::begin(&mut confetti, at, Timing::linear(Duration::from_secs_f32(SECONDS)));
        }
        Some(Celebration::End) => falling.iter().for_each(|old| commands.entity(old).despawn()),
        Some(Celebration::Begin { .. }) | None => {}
    }
}

fn drop_confetti(
    mut commands: Commands,
    confetti: Single<(Entity, &Glide, &Mesh3d), With<Confetti>>,
    mut assets: MeshAssets,
) {
    let (entity, glide, mesh) = confetti.into_inner();
    let age = glide.progress * SECONDS;
    if age >= SECONDS {
        commands.entity(entity).despawn();
        return;
    }
    let (mut random, mut builder) = (SceneryBuilder::new(0), MeshBuilder::default());
    let size = 0.028 * (SECONDS - age).min(1.0);
    for &colour in palette::PETALS.iter().cycle().take(PIECES) {
        let throw = Vec3::new(random.jitter(1.0), 1.0 + random.jitter(0.45), random.jitter(0.7));
        let at = throw * (1.0 - (-3.5 * age).exp()) - Vec3::Y * 0.3 * age;
        let spin =
            Quat::from_scaled_axis(Vec3::new(random.jitter(7.0), 3.0, random.jitter(7.0)) * age);
        builder.sheet(
            [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y].map(|corner| at + spin * corner * size),
            colour,
        );
    }
    assets.reshape(mesh, builder);
}
