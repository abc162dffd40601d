//! When the searches have played to their end, the snake follows the winning path.

use std::time::Duration;

use bevy::prelude::*;

use super::layout::Layout;
use super::model::Lab;
use super::scene::{LanePart, Part};
use crate::game::art::motion::{Glide, Timing};
use crate::game::art::{MeshAssets, MeshBuilder, palette};
use crate::game::board::figures;
use crate::game::settings::Settings;
use crate::game::sound::Sound;
use crate::game::{Busy, Phase, Scene};

const CELLS_A_SECOND: f32 = 14.0;
const SECONDS: (f32, f32) = (1.0, 6.0);
/// The body is a string of beads, this far apart in heads' widths.
const BEADS: usize = 22;
const BEAD_GAP: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_off.in_set(Phase::Animate), follow_path.in_set(Phase::Show))
            .run_if(in_state(Scene::Lab)),
    );
}

#[derive(Component)]
struct Runner {
    lane: usize,
    version: u64,
    path: Vec<Vec3>,
    scale: f32,
}

fn set_off(
    mut commands: Commands,
    root: Single<(Entity, &Layout)>,
    runners: Query<(Entity, &Runner)>,
    mut assets: MeshAssets,
    lab: Res<Lab>,
    settings: Res<Settings>,
    mut unfinished: Local<Option<u64>>,
) {
    for (entity, runner) in &runners {
        if runner.version != lab.version || !lab.is_finished() {
            commands.entity(entity).despawn();
        }
    }
    let was_unfinished =
        std::mem::replace(&mut *unfinished, (!lab.is_finished()).then_some(lab.version));
    let has_just_finished = was_unfinished == Some(lab.version) && !settings.reduced_motion;
    let Some(&(lane, record)) = lab.winners().first().filter(|_| has_just_finished) else { return };

    let (root, &layout) = *root;
    let cells = record.report().path.iter().flatten();
    let path = Vec::from_iter(cells.map(|&cell| layout.centre(lane, cell)));
    let seconds = (path.len() as f32 / CELLS_A_SECOND).clamp(SECONDS.0, SECONDS.1);
    let mut runner = commands.spawn((
        Name::new("Runner"),
        Runner { lane, version: lab.version, path, scale: layout.marker_scale() },
        Transform::default(),
        Visibility::default(),
        ChildOf(root),
    ));
    runner.with_child((
        Name::new("Runner's head"),
        assets.solid(figures::head(palette::SNAKES[0].0, false)),
    ));
    let mut bead = MeshBuilder::default();
    bead.ball(Vec3::Y * 0.15, Vec3::splat(0.36), 8, palette::SNAKES[0].0);
    let bead = assets.solid(bead);
    for _ in 0..BEADS {
        runner.with_child(bead.clone());
    }
    Glide::begin(&mut runner, Vec3::ZERO, Timing::linear(Duration::from_secs_f32(seconds)));
}

fn follow_path(
    mut commands: Commands,
    runner: Option<Single<(Entity, &Runner, &Glide, &Children)>>,
    mut pieces: Query<&mut Transform>,
    mut starts: Query<(&LanePart, &mut Visibility)>,
    mut sounds: MessageWriter<Sound>,
    mut busy: MessageWriter<Busy>,
) {
    let away = runner.as_ref().map(|runner| runner.1.lane);
    for (part, mut visibility) in starts.iter_mut().filter(|(part, _)| part.part == Part::Start) {
        visibility.set_if_neq(if away == Some(part.lane) {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
    let Some((entity, runner, glide, children)) = runner.map(Single::into_inner) else { return };
    busy.write(Busy);
    if glide.progress >= 1.0 {
        sounds.write(Sound::Eat);
        commands.entity(entity).despawn();
        return;
    }
    let last = runner.path.len() - 1;
    for (index, &piece) in children.into_iter().enumerate() {
        let place =
            (glide.progress * last as f32 - index as f32 * BEAD_GAP * runner.scale).max(0.0);
        let [from, to] = [0, 1].map(|next| runner.path[(place as usize + next).min(last)]);
        let taper = (1.0 - index as f32 / (BEADS + 2) as f32).sqrt();
        if let Ok(mut transform) = pieces.get_mut(piece) {
            *transform = Transform::from_translation(from.lerp(to, place.fract()) + Vec3::Y * 0.1)
                .looking_to(to - from, Vec3::Y)
                .with_scale(Vec3::splat(runner.scale * taper));
        }
    }
}
