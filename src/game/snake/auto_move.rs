//! The clock that moves the snakes, and the replay.

use std::time::Duration;

use bevy::prelude::*;

use super::{Action, Mode, Round, SnakeOptions};
use crate::game::{Busy, Phase, Scene};

/// After a stall, pilots make up no more than this much time. A human's game makes up none.
const MOST_CATCH_UP: Duration = Duration::from_millis(120);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_systems(Update, tick.in_set(Phase::Input).run_if(in_state(Scene::Snake)))
        .add_systems(OnExit(Scene::Snake), |mut pace: ResMut<Pace>| *pace = default());
}

#[derive(Resource, Default)]
pub(super) struct Pace {
    /// There is a timer only while the clock runs.
    timer: Option<Timer>,
}

impl Pace {
    /// The time between moves, while they come by the clock.
    pub fn interval(&self) -> Option<Duration> {
        self.timer.as_ref().map(Timer::duration)
    }
}

pub(super) fn tick(
    mut pace: ResMut<Pace>,
    mut actions: MessageWriter<Action>,
    mut busy: MessageWriter<Busy>,
    round: Res<Round>,
    mode: Res<Mode>,
    options: Res<SnakeOptions>,
    time: Res<Time>,
) {
    let has_human = mode.has_human(&round);
    let is_running = match &*mode {
        Mode::Play => options.auto_move && !round.paused && round.can_move(),
        Mode::Replay(playback) => playback.is_playing,
        Mode::Lab => false,
    };
    if is_running || round.due > 0 {
        busy.write(Busy);
    }
    if !is_running {
        pace.timer = None;
        return;
    }
    let interval = options.interval(has_human);
    let timer = pace.timer.get_or_insert_with(|| Timer::new(interval, TimerMode::Repeating));
    if timer.duration() != interval {
        let fraction = timer.fraction();
        timer.set_duration(interval);
        timer.set_elapsed(interval.mul_f32(fraction));
    }
    let most = if has_human { 1 } else { MOST_CATCH_UP.div_duration_f32(interval).ceil() as u32 };
    let moves = timer.tick(time.delta()).times_finished_this_tick().min(most);
    if moves > 0 {
        actions.write(Action::Advance(moves));
    }
}
