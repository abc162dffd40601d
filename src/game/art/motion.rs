//! How things move: tweened glides toward the model, and the clock of ambient motion.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Delay, Lens, Tween, TweenAnim};

use super::{Paint, Paints};
use crate::game::Phase;
use crate::game::settings::Settings;

/// Ambient motion loops after this many seconds, before an `f32` grows coarse.
const LOOP: f32 = 3600.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ambient>();
    app.add_systems(Update, advance_ambient.in_set(Phase::Animate));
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
    /// From 0 to 1, already eased.
    pub progress: f32,
}

/// The course of a [`Glide`] in time.
#[derive(Clone, Copy)]
pub struct Timing {
    /// The whole of it, any wait included.
    duration: Duration,
    wait: Duration,
    ease: EaseFunction,
}

impl Timing {
    pub fn linear(duration: Duration) -> Self {
        Self::eased(duration, EaseFunction::Linear)
    }

    pub fn eased(duration: Duration, ease: EaseFunction) -> Self {
        Self { duration, wait: Duration::ZERO, ease }
    }

    /// The same, but standing still for this share of the time, which is less than 1.
    pub fn after_share(self, share: f32) -> Self {
        Self { wait: self.duration.mul_f32(share), ..self }
    }
}

impl Glide {
    pub const DONE: Self = Self { from: Vec3::ZERO, progress: 1.0 };

    /// Sets off from `from`.
    pub fn begin(entity: &mut EntityCommands, from: Vec3, timing: Timing) {
        // The library applies no tween of no length, and refuses a delay of none.
        if timing.duration <= timing.wait {
            entity.remove::<TweenAnim>().insert(Self::DONE);
            return;
        }
        let tween = Tween::new(timing.ease, timing.duration - timing.wait, ProgressLens);
        let animation = if timing.wait.is_zero() {
            TweenAnim::new(tween)
        } else {
            TweenAnim::new(Delay::new(timing.wait).then(tween))
        };
        entity.insert((Self { from, progress: 0.0 }, animation));
    }

    pub fn toward(self, to: Vec3) -> Vec3 {
        to.lerp(self.from, 1.0 - self.progress)
    }

    /// Rises from 0 to 1 half way, and falls to 0 again.
    pub fn arc(self) -> f32 {
        4.0 * self.progress * (1.0 - self.progress)
    }
}

struct ProgressLens;

impl Lens<Glide> for ProgressLens {
    fn lerp(&mut self, mut target: Mut<Glide>, ratio: f32) {
        target.progress = ratio;
    }
}
