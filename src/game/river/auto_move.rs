//! Auto Move: a search fills a stack, and a timer pops it.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::controller::{Action, Reply, controller};
use super::hint;
use super::hud::bank_name;
use crate::game::settings::Within;
use crate::game::sound::Sound;
use crate::game::store::{self, StoreKind, Stored};
use crate::game::{Busy, Phase, Scene};
use crate::river::{self, Crossing, Method, Play};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<AutoOptions>)
        .init_resource::<AutoMove>()
        // After the controller, so that a pop is applied before anything the player does next.
        .add_systems(Update, pop_stack.in_set(Phase::Control).after(controller))
        .add_systems(OnExit(Scene::River), |mut auto: ResMut<AutoMove>| auto.stop());
}

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AutoOptions {
    pub search: Method,
    pub interval_ms: Within<100, 10_000>,
}

impl Default for AutoOptions {
    fn default() -> Self {
        Self { search: Method::Dfs, interval_ms: Within::nearest(1500) }
    }
}

impl AutoOptions {
    pub(super) fn interval(&self) -> Duration {
        Duration::from_millis(self.interval_ms.get().into())
    }
}

impl Stored for AutoOptions {
    const NAME: &str = "river";
    const KIND: StoreKind = StoreKind::Settings;
}

#[derive(Resource, Default)]
pub struct AutoMove {
    /// The crossings still to make, the next one on top.
    pub stack: Vec<Crossing>,
    /// There is a timer only while Auto Move runs, so none can outlive a restart.
    timer: Option<Timer>,
}

impl AutoMove {
    pub fn is_running(&self) -> bool {
        self.timer.is_some()
    }

    pub(super) fn start(&mut self, play: &Play, options: &AutoOptions) -> Reply {
        if let Some(refusal) = hint::beyond_help(play) {
            return refusal;
        }
        let solution = river::solve(play.puzzle(), play.position().state(), options.search);
        let route = solution.ok().and_then(|solution| solution.route);
        self.stack = route.expect("the graph holds a route from here");
        self.stack.reverse();
        self.timer = Some(Timer::new(options.interval(), TimerMode::Repeating));
        let found = match options.search {
            Method::Dfs => say!("auto-found-dfs", count = self.stack.len()),
            Method::Bfs => say!("auto-found-bfs", count = self.stack.len()),
        };
        Reply { remark: Some((found, say!("auto-more"))), sound: None }
    }

    pub(super) fn stop(&mut self) {
        *self = Self::default();
    }

    pub(super) fn report(&self, crossing: Crossing) -> Reply {
        info!("{crossing}");
        let step = say!(
            "auto-step",
            devils = crossing.load.devils,
            priests = crossing.load.priests,
            from = bank_name(crossing.from),
            to = bank_name(crossing.from.opposite()),
        );
        Reply { remark: Some((step, say!("auto-more"))), sound: Some(Sound::Sail) }
    }

    pub(super) fn succeed(&mut self) -> Reply {
        info!("success!");
        self.stop();
        Reply { remark: Some((say!("auto-success"), default())), sound: None }
    }
}

fn pop_stack(
    mut auto: ResMut<AutoMove>,
    mut actions: MessageWriter<Action>,
    mut busy: MessageWriter<Busy>,
    options: Res<AutoOptions>,
    time: Res<Time>,
) {
    let Some(timer) = &mut auto.timer else { return };
    busy.write(Busy);
    timer.set_duration(options.interval());
    if timer.tick(time.delta()).just_finished() {
        actions.write(Action::AutoStep(auto.stack.pop()));
    }
}
