//! How things move: tweened glides toward the model, and the clock of ambient motion.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::{Paint, Paints};
use crate::game::Phase;
use crate::game::settings::Settings;

/// Ambient motion loops after this many seconds, before an `f32` grows coarse.
const LOOP: f32 = 3600.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ambient>().add_systems(Update, advance_ambient.in_set(Phase::Animate));
}

/// The clock for water, clouds and fidgeting. It stops at rest and under reduced motion.
#[derive(Resource, Default)]
pub struct Ambient {
    pub seconds: f32,
    pub resting: bool,
}

fn advance_ambient(
    mut ambient: ResMut<Ambient>,
    mut materials: ResMut<Assets<Paint>>,
    paints: Res<Paints>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    if ambient.resting || settings.reduced_motion {
        return;
    }
    ambient.seconds = (ambient.seconds + time.delta_secs()) % LOOP;
    if let Some(mut water) = materials.get_mut(&paints.water) {
        water.flow.x = ambient.seconds;
    }
}

/// How far something has got from where it was to where the model has it. Only the start is
/// kept, so the end may move, or change, on the way.
#[derive(Component, Clone, Copy)]
pub struct Glide {
    pub from: Vec3,
    pub progress: f32,
}

impl Glide {
    pub const DONE: Self = Self { from: Vec3::ZERO, progress: 1.0 };

    /// Sets off from `from`, after waiting for the share `wait` of `duration`.
    pub fn begin(entity: &mut EntityCommands, from: Vec3, duration: Duration, wait: f32) {
        if duration.is_zero() {
            entity.remove::<TweenAnim>().insert(Self::DONE);
        } else {
            let tween = Tween::new(EaseFunction::Linear, duration, Progress { wait });
            entity.insert((Self { from, progress: 0.0 }, TweenAnim::new(tween)));
        }
    }

    pub fn toward(self, to: Vec3, ease: EaseFunction) -> Vec3 {
        to.lerp(self.from, 1.0 - ease.sample_clamped(self.progress))
    }

    /// Rises from 0 to 1 half way, and falls to 0 again.
    pub fn arc(self) -> f32 {
        4.0 * self.progress * (1.0 - self.progress)
    }
}

struct Progress {
    wait: f32,
}

impl Lens<Glide> for Progress {
    fn lerp(&mut self, mut target: Mut<Glide>, ratio: f32) {
        target.progress = ((ratio - self.wait) / (1.0 - self.wait)).clamp(0.0, 1.0);
    }
}
