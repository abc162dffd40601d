//! Watching a search: it runs first, from the present state, and its record is played back. In
//! the quiz the student says what it does next.

use bevy::prelude::*;

use crate::game::river::auto_move::AutoMove;
use crate::game::river::docked::DockedTrail;
use crate::game::river::model::Model;
use crate::game::river::panels::GRAPH;
use crate::game::sound::Sound;
use crate::game::ui::OpenPanel;
use crate::game::{Busy, Phase, Scene};
use crate::river::{self, Graph, Limits, Marks, Play, Puzzle, PuzzleSpace, Solution};
use crate::search::{Ending, Judgement, Search, Trace};

const SECONDS_A_STEP: f32 = 0.7;
/// A long search is played faster, to end within about this time.
const LONGEST_SECONDS: f32 = 45.0;
/// Room for any graph that the game holds, and a stop for iterative deepening within a frame or so.
const LIMITS: Limits = Limits { states: 60_000, ..Limits::GAME };

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SearchAction>();
    app.init_resource::<SearchReplay>();
    app.add_systems(
        Update,
        (open_if_unsolvable, follow_model, control_replay)
            .chain()
            .in_set(Phase::Judge)
            .run_if(in_state(Scene::River)),
    );
    app.add_systems(OnExit(Scene::River), |mut replay: ResMut<SearchReplay>| *replay = default());
}

#[derive(Message, Clone, Copy, Debug)]
pub enum SearchAction {
    ShowPage(Page),
    Choose(Search),
    PlayOrPause,
    Step,
    Clear,
    /// Begins the quiz, or ends it.
    ToggleQuiz,
    Guess(river::State),
}

/// What stands beside the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    States,
    Searches,
}

#[derive(Resource)]
pub struct SearchReplay {
    pub(super) page: Page,
    pub search: Search,
    /// Where the searches begin. There is none until the panel has been opened.
    origin: Option<(Puzzle, river::State)>,
    /// What each of [`Search::ALL`] finds, unless it stopped at its limit.
    results: Vec<Option<Solution>>,
    trace: Option<Trace<river::State>>,
    /// Whether a quiz has made the trace go another way at a tie.
    has_broken_tie: bool,
    /// The step on show, and what the search knew then. Nothing before it begins.
    pub progress: Option<(usize, Marks)>,
    pub quiz: Option<Quiz>,
    /// There is a timer only while it plays.
    timer: Option<Timer>,
}

#[derive(Clone, Copy, Default)]
pub struct Quiz {
    pub last: Option<Judgement>,
    pub right: usize,
    pub guesses: usize,
}

impl Default for SearchReplay {
    fn default() -> Self {
        Self {
            page: Page::States,
            search: Search::Dfs,
            origin: None,
            results: Vec::new(),
            trace: None,
            has_broken_tie: false,
            progress: None,
            quiz: None,
            timer: None,
        }
    }
}

impl SearchReplay {
    pub fn result(&self, search: Search) -> Option<&Solution> {
        self.results.get(search as usize)?.as_ref()
    }

    /// The chosen search's record.
    pub fn trace(&self) -> Option<&Trace<river::State>> {
        self.trace.as_ref()
    }

    pub fn step(&self) -> Option<usize> {
        self.progress.as_ref().map(|progress| progress.0)
    }

    pub(super) fn marks(&self) -> Option<&Marks> {
        self.progress.as_ref().map(|progress| &progress.1)
    }

    /// The state that the picture is about: the last one expanded, or else the player's.
    pub(super) fn centre(&self, play: &Play, docked: &DockedTrail) -> river::State {
        let expanded = || Some(self.trace()?.expanded_at(self.step()?)?.state);
        expanded().unwrap_or_else(|| docked.last_safe_state(play))
    }

    pub fn is_playing(&self) -> bool {
        self.timer.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.step().zip(self.trace()).is_some_and(|(step, trace)| step >= trace.steps())
    }

    fn choose(&mut self, search: Search) {
        self.search = search;
        self.trace = self
            .origin
            .as_ref()
            .and_then(|(puzzle, from)| river::trace(puzzle, *from, search, LIMITS).ok());
        self.has_broken_tie = false;
        self.clear();
    }

    fn clear(&mut self) {
        if self.has_broken_tie {
            return self.choose(self.search);
        }
        self.progress = None;
        self.quiz = None;
        self.timer = None;
    }

    /// Goes on by so many steps, and past any whose state is not in the graph to be seen.
    fn advance(&mut self, graph: &Graph, steps: usize) {
        let Some(trace) = &self.trace else { return };
        let mut step = (self.step().unwrap_or(0) + steps).min(trace.steps());
        while trace.expanded_at(step + 1).is_some_and(|next| graph.index_of(next.state).is_none()) {
            step += 1;
        }
        self.progress = Some((step, Marks::at(graph, trace, step)));
    }

    fn guess(&mut self, graph: &Graph, state: river::State) -> Option<Judgement> {
        let space = PuzzleSpace::new(graph.puzzle(), LIMITS).unrationed();
        let judgement = self.trace()?.judge(&space, self.step()?, state);
        if judgement == Judgement::Tied {
            let limits = LIMITS.for_search(graph.puzzle());
            let trace = self.trace()?.breaking_tie(&space, limits, self.step()?, state);
            self.trace =
                Some(trace).filter(|trace| !matches!(trace.outcome().ending, Ending::Stopped));
            self.has_broken_tie = true;
        }
        let is_right = !matches!(judgement, Judgement::Wrong(_));
        let quiz = self.quiz.as_mut()?;
        quiz.last = Some(judgement);
        quiz.guesses += 1;
        if is_right {
            quiz.right += 1;
            self.advance(graph, 1);
        }
        Some(judgement)
    }
}

pub(super) fn replay(world: &World) -> &SearchReplay {
    world.resource()
}

/// With nothing to win, the graph is all that there is to see.
fn open_if_unsolvable(
    model: Res<Model>,
    mut panel: ResMut<OpenPanel>,
    mut last: Local<Option<Puzzle>>,
) {
    if last.as_ref() != Some(model.puzzle()) {
        *last = Some(model.puzzle().clone());
        if model.par().is_none() {
            panel.0 = Some(GRAPH);
        }
    }
}

fn follow_model(
    model: Res<Model>,
    docked: Res<DockedTrail>,
    auto: Res<AutoMove>,
    mut replay: ResMut<SearchReplay>,
    panel: Res<OpenPanel>,
) {
    if !panel.is(GRAPH) {
        return;
    }
    let from = match auto.origin {
        Some(origin) => origin,
        // From the goal there would be nothing to search for.
        None if model.position().is_won() => model.origin(),
        None => docked.last_safe_state(&model),
    };
    let puzzle = model.puzzle();
    let is_current =
        replay.origin.as_ref().is_some_and(|origin| origin.0 == *puzzle && origin.1 == from);
    let is_same_graph = replay.marks().is_none_or(|marks| marks.is_of(model.graph()));
    if !is_current || !is_same_graph {
        let result = |search| river::solve_within(puzzle, from, search, LIMITS).ok();
        replay.results = Search::ALL.map(result).into();
        replay.origin = Some((puzzle.clone(), from));
        let search = replay.search;
        replay.choose(search);
    }
}

fn control_replay(
    mut actions: MessageReader<SearchAction>,
    mut replay: ResMut<SearchReplay>,
    mut busy: MessageWriter<Busy>,
    mut sounds: MessageWriter<Sound>,
    panel: Res<OpenPanel>,
    model: Res<Model>,
    time: Res<Time>,
) {
    let graph = model.graph();
    for &action in actions.read().filter(|_| panel.is(GRAPH)) {
        let was_playing = replay.timer.take().is_some();
        replay.page = Page::Searches;
        match action {
            SearchAction::ShowPage(Page::States) => {
                replay.page = Page::States;
                replay.clear();
            }
            SearchAction::ShowPage(Page::Searches) => {}
            SearchAction::Choose(search) => replay.choose(search),
            SearchAction::Clear => replay.clear(),
            SearchAction::Step => replay.advance(graph, 1),
            SearchAction::Guess(_) if replay.is_finished() => {}
            SearchAction::Guess(state) => {
                let is_wrong = matches!(replay.guess(graph, state), Some(Judgement::Wrong(_)));
                sounds.write(if is_wrong { Sound::Refuse } else { Sound::Hop });
            }
            SearchAction::ToggleQuiz if replay.quiz.is_some() => replay.quiz = None,
            SearchAction::PlayOrPause if was_playing => {}
            SearchAction::ToggleQuiz | SearchAction::PlayOrPause => {
                if replay.is_finished() || replay.progress.is_none() {
                    replay.clear();
                    replay.advance(graph, 1);
                }
                let is_quiz = matches!(action, SearchAction::ToggleQuiz);
                let seconds = SECONDS_A_STEP
                    .min(LONGEST_SECONDS / replay.trace().map_or(1, Trace::steps) as f32);
                replay.quiz = is_quiz.then(Quiz::default);
                replay.timer =
                    (!is_quiz).then(|| Timer::from_seconds(seconds, TimerMode::Repeating));
            }
        }
    }
    if replay.is_playing() && (replay.is_finished() || replay.trace.is_none() || !panel.is(GRAPH)) {
        replay.timer = None;
    }
    if let Some(timer) = &mut replay.bypass_change_detection().timer {
        busy.write(Busy);
        let steps = timer.tick(time.delta()).times_finished_this_tick();
        if steps > 0 {
            replay.advance(graph, steps as usize);
        }
    }
}
