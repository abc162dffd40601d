//! Auto Move: a search fills a stack, and a timer pops it.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::action::{Action, Reply};
use super::cast::people;
use super::hint;
use super::sentences::{cost, direction};
use crate::game::search_words::search_name;
use crate::game::settings::Within;
use crate::game::sound::Sound;
use crate::game::store::{self, StoreKind, Stored};
use crate::game::words::Phrase;
use crate::game::{Busy, Phase, Scene};
use crate::river::{self, Crossing, Play, Puzzle};
use crate::search::Search;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<AutoOptions>);
    app.init_resource::<AutoMove>();
    // After the controller, so that a pop is applied before anything the player does next.
    app.add_systems(Update, pop_stack.in_set(Phase::Judge));
    app.add_systems(OnExit(Scene::River), |mut auto: ResMut<AutoMove>| auto.stop());
}

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AutoOptions {
    pub search: Search,
    pub interval_ms: Within<100, 10_000>,
}

impl Default for AutoOptions {
    fn default() -> Self {
        Self { search: Search::Dfs, interval_ms: Within::nearest(1500) }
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
    /// Where its search began, while it runs.
    pub(super) origin: Option<river::State>,
    /// What the banner says under each crossing.
    advice: Phrase,
    /// Whether there is a better route than the one on the stack.
    pub(super) is_roundabout: bool,
    /// The crossings that it has made, each of which is one move to undo.
    pub(super) crossings_made: usize,
}

impl AutoMove {
    pub fn is_running(&self) -> bool {
        self.timer.is_some()
    }

    pub(super) fn start(&mut self, play: &mut Play, options: &AutoOptions) -> Reply {
        let Some(hint) = play.hint().filter(|hint| hint.crossing.is_some()) else {
            return hint::why_no_help(play);
        };
        let route = match river::solve(play.puzzle(), play.position().state(), options.search) {
            Ok(solution) => solution.route.expect("the graph holds a route from here"),
            Err(_) => return Reply::refused(say!("search-stopped"), say!("auto-slow")),
        };
        // The stack shows the whole route, even if it is stopped before the first pop.
        play.note_help();
        self.stack = route.crossings().collect();
        self.stack.reverse();
        self.origin = Some(play.position().state());
        self.timer = Some(Timer::new(options.interval(), TimerMode::Repeating));
        let search = search_name(options.search);
        self.is_roundabout = route.cost() > hint.cost_left;
        self.advice = if self.is_roundabout {
            let [found, best] = [route.cost(), hint.cost_left].map(|it| cost(play.puzzle(), it));
            say!("auto-roundabout", search = search.clone(), found = found, best = best)
        } else {
            say!("auto-more")
        };
        Reply::said(
            say!("auto-found", search = search, count = self.stack.len()),
            self.advice.clone(),
        )
    }

    pub(super) fn stop(&mut self) {
        *self = Self::default();
    }

    pub(super) fn report(&self, puzzle: &Puzzle, crossing: Crossing) -> Reply {
        info!("{}", puzzle.show(crossing));
        let step = say!(
            "auto-step",
            people = people(puzzle, crossing.load),
            count = puzzle.size(crossing.load),
            to = direction(crossing.to),
        );
        Reply { remark: Some((step, self.advice.clone())), sound: Some(Sound::Sail) }
    }

    pub(super) fn succeed(&mut self) -> Reply {
        info!("success!");
        let headline =
            if self.is_roundabout { say!("auto-success-roundabout") } else { say!("auto-success") };
        self.stop();
        Reply::said(headline, default())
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
