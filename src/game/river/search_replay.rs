//! Watching a search: both run first, from the present state, and one's record is played back.

use bevy::prelude::*;

use super::{Model, hud};
use crate::game::ui::OpenPanel;
use crate::game::{Busy, Phase, Scene};
use crate::river::{self, Method, Play, Puzzle, Snapshot, Trace};

const SECONDS_AN_EDGE: f32 = 0.7;
/// A long search is played faster, to end within about this time.
const LONGEST_SECONDS: f32 = 45.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SearchAction>()
        .add_systems(
            Update,
            (follow_model, control_replay)
                .chain()
                .in_set(Phase::Judge)
                .run_if(in_state(Scene::River)),
        )
        .add_systems(OnExit(Scene::River), |mut commands: Commands| {
            commands.remove_resource::<SearchReplay>()
        });
}

#[derive(Message, Clone, Copy, Debug)]
pub(super) enum SearchAction {
    Choose(Method),
    PlayOrPause,
    Step,
    Clear,
}

#[derive(Resource)]
pub struct SearchReplay {
    origin: (Puzzle, river::State),
    dfs: Trace,
    bfs: Trace,
    pub method: Method,
    /// How many edges have been shown, and what the search knew then. Nothing before it begins.
    pub progress: Option<(usize, Snapshot)>,
    /// There is a timer only while it plays.
    timer: Option<Timer>,
}

impl SearchReplay {
    pub fn trace(&self, method: Method) -> &Trace {
        match method {
            Method::Dfs => &self.dfs,
            Method::Bfs => &self.bfs,
        }
    }

    pub(super) fn origin(&self) -> river::State {
        self.origin.1
    }

    /// The edges tried so far.
    pub fn tried(&self) -> &[(river::State, river::State)] {
        &self.trace(self.method).edges()[..self.progress.as_ref().map_or(0, |progress| progress.0)]
    }

    pub fn is_playing(&self) -> bool {
        self.timer.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.progress.is_some() && self.tried().len() == self.trace(self.method).edges().len()
    }

    /// The states of the route found, once the search has ended.
    pub(super) fn route(&self) -> Vec<river::State> {
        let (puzzle, origin) = self.origin;
        let route =
            self.trace(self.method).solution().route.as_ref().filter(|_| self.is_finished());
        let mut states = Vec::from_iter(route.map(|_| origin));
        for crossing in route.into_iter().flatten() {
            states.extend(puzzle.cross(states[states.len() - 1], crossing.load));
        }
        states
    }

    fn step(&mut self) {
        let shown = self.progress.as_ref().map_or(0, |_| self.tried().len() + 1);
        if !self.is_finished() {
            self.progress = Some((shown, self.trace(self.method).at(shown)));
        }
    }
}

/// The last state on the trail that is in the graph: a losing crossing leaves it.
fn last_safe_state(play: &Play) -> river::State {
    let mut trail = play.trail().into_iter().rev();
    trail.find(|&state| play.graph().index_of(state).is_some()).unwrap_or(play.origin())
}

fn follow_model(
    mut commands: Commands,
    model: Res<Model>,
    replay: Option<Res<SearchReplay>>,
    mut panel: ResMut<OpenPanel>,
) {
    if replay.is_some() && !model.is_changed() {
        return;
    }
    let origin = (model.puzzle(), last_safe_state(&model));
    // With nothing to win, the graph is all that there is to see.
    if model.par().is_none() && replay.as_ref().is_none_or(|replay| replay.origin.0 != origin.0) {
        panel.0 = Some(hud::GRAPH);
    }
    if replay.as_ref().is_none_or(|replay| replay.origin != origin) {
        let trace = |method| {
            Trace::record(origin.0, origin.1, method).expect("the graph fits, so its search does")
        };
        commands.insert_resource(SearchReplay {
            origin,
            dfs: trace(Method::Dfs),
            bfs: trace(Method::Bfs),
            method: replay.map_or(Method::Dfs, |replay| replay.method),
            progress: None,
            timer: None,
        });
    }
}

fn control_replay(
    mut actions: MessageReader<SearchAction>,
    mut replay: ResMut<SearchReplay>,
    mut panel: ResMut<OpenPanel>,
    mut busy: MessageWriter<Busy>,
    time: Res<Time>,
) {
    for &action in actions.read() {
        panel.0 = Some(hud::GRAPH);
        let was_playing = replay.timer.take().is_some();
        match action {
            SearchAction::Choose(method) => (replay.method, replay.progress) = (method, None),
            SearchAction::Clear => replay.progress = None,
            SearchAction::Step => replay.step(),
            SearchAction::PlayOrPause if was_playing => {}
            SearchAction::PlayOrPause => {
                if replay.is_finished() {
                    replay.progress = None;
                }
                replay.step();
                let edges = replay.trace(replay.method).edges().len() as f32;
                let seconds = SECONDS_AN_EDGE.min(LONGEST_SECONDS / edges);
                replay.timer = Some(Timer::from_seconds(seconds, TimerMode::Repeating));
            }
        }
    }
    if replay.is_playing() && (replay.is_finished() || !panel.is(hud::GRAPH)) {
        replay.timer = None;
    }
    if let Some(timer) = &mut replay.bypass_change_detection().timer {
        busy.write(Busy);
        for _ in 0..timer.tick(time.delta()).times_finished_this_tick() {
            replay.step();
        }
    }
}
