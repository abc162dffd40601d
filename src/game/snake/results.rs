//! Best scores, and the fewest moves on each level.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::action::RoundBegan;
use super::model::Model;
use super::options::{SnakeOptions, USUAL_INTERVAL_MS};
use super::way::Course;
use crate::game::sound::Sound;
use crate::game::store::{self, StoreKind, Stored};
use crate::game::{Phase, Scene};
use crate::snake::{Level, LiveGame, Outcome, Pace, Rules};

/// Someone who has scored this much knows how to steer.
const SCORE_OF_A_LEARNER: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((store::plugin::<BestScores>, store::plugin::<LevelResults>));
    app.init_resource::<NewBest>();
    app.add_systems(Update, keep_results.in_set(Phase::Judge).run_if(in_state(Scene::Snake)));
}

/// The best score of a lone human, by [`Category`].
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct BestScores(BTreeMap<String, usize>);

impl Stored for BestScores {
    const NAME: &str = "snake-scores";
    const KIND: StoreKind = StoreKind::Results;

    fn beats(held: &toml::Value, new: &toml::Value) -> bool {
        held.as_integer() > new.as_integer()
    }
}

impl BestScores {
    pub fn of(&self, category: &str) -> usize {
        self.0.get(category).copied().unwrap_or(0)
    }
}

/// The fewest moves in which a human has cleared each level.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct LevelResults(BTreeMap<String, u64>);

impl Stored for LevelResults {
    const NAME: &str = "snake-levels";
    const KIND: StoreKind = StoreKind::Results;

    fn beats(held: &toml::Value, new: &toml::Value) -> bool {
        held.as_integer().is_some() && held.as_integer() < new.as_integer()
    }
}

impl LevelResults {
    pub fn stars(&self, level: &Level) -> usize {
        self.0.get(&level.id).map_or(0, |&moves| level.stars(moves))
    }

    /// The first level that is not cleared, or else the first with the fewest stars.
    pub(super) fn next(&self) -> &'static Level {
        Level::all().iter().min_by_key(|level| self.stars(level)).expect("there are levels")
    }
}

/// Whether the player has shown that they know how Snake is played.
pub(super) fn has_learned(world: &World) -> bool {
    world.resource::<BestScores>().0.values().any(|&score| score >= SCORE_OF_A_LEARNER)
        || !world.resource::<LevelResults>().0.is_empty()
}

/// All that must be the same for two scores to compare.
pub(super) struct Category<'a> {
    pub course: &'a Course,
    pub options: &'a SnakeOptions,
    pub pace: Pace,
    pub interval: Duration,
}

impl<'a> Category<'a> {
    /// For a round of this course that has yet to begin.
    pub fn new(course: &'a Course, options: &'a SnakeOptions) -> Self {
        let pace = if options.auto_move { Pace::Clock } else { Pace::Steps };
        let interval = Duration::from_millis(options.interval_ms.get().into());
        Self { course, options, pace, interval }
    }

    /// For the round in play, which counts at the easiest pace and speed that it has had.
    pub fn of(live: &LiveGame, options: &'a SnakeOptions) -> Self {
        let (round, fresh) = (live.round(), Self::new(&options.run.course, options));
        let Some(interval) = round.longest_interval() else { return fresh };
        Self { pace: round.solo_pace().unwrap_or(fresh.pace), interval, ..fresh }
    }

    /// Whether any of Classic's speeds or switches sets it apart.
    pub fn has_choices(&self) -> bool {
        let usual = SnakeOptions { size: self.options.size, ..default() };
        self.name() != Category::new(self.course, &usual).name()
    }

    /// The name in the file, such as `18x18-140ms-wrap`. The usual choices add nothing to it.
    pub fn name(&self) -> String {
        let mut parts = vec![match self.course {
            Course::Open => self.options.size.to_string(),
            Course::Level(level) => level.id.clone(),
            Course::Daily(daily) => format!("daily-{daily}"),
            Course::Map(arena) => format!("map-{}-{:08x}", arena.size(), arena.fingerprint()),
        }];
        let milliseconds = self.interval.as_millis();
        if self.pace == Pace::Steps {
            parts.push("steps".into());
        } else if !self.course.is_fixed() && milliseconds != USUAL_INTERVAL_MS.into() {
            parts.push(format!("{milliseconds}ms"));
        }
        if !self.course.is_fixed() {
            let Rules { set, foods, bonus, speed_up, .. } = self.options.classic_rules();
            let switches = [
                (self.options.wrap && *self.course == Course::Open, "wrap".into()),
                (foods.get() > 1, format!("{foods}-apples")),
                (speed_up, "speed-up".into()),
                (bonus, "bonus".into()),
                (set != default(), set.to_string()),
            ];
            parts.extend(switches.into_iter().filter(|switch| switch.0).map(|switch| switch.1));
        }
        parts.join("-")
    }
}

/// The record that the round in play has set, if it has.
#[derive(Resource, Default)]
pub(super) struct NewBest(pub Option<BrokenRecord>);

#[derive(Clone, Copy)]
pub(super) struct BrokenRecord {
    /// Zero if there was none.
    pub before: usize,
}

/// A score is kept as it is made, so that quitting in the middle of a record keeps it.
fn keep_results(
    mut beginnings: MessageReader<RoundBegan>,
    mut scores: ResMut<BestScores>,
    mut levels: ResMut<LevelResults>,
    mut new_best: ResMut<NewBest>,
    mut sounds: MessageWriter<Sound>,
    live: Res<Model>,
    options: Res<SnakeOptions>,
) {
    if beginnings.read().count() > 0 {
        new_best.0 = None;
    }
    let round = live.round();
    if round.solo_pace().is_none() {
        return;
    }
    let before = if let Some(level) = options.run.course.level() {
        let (moves, fewest) = (live.game().steps(), levels.0.get(&level.id).copied());
        if live.outcome() != Some(Outcome::Won) || fewest.is_some_and(|fewest| fewest <= moves) {
            return;
        }
        levels.0.insert(level.id.clone(), moves);
        fewest.unwrap_or(0) as usize
    } else {
        let category = Category::of(&live, &options).name();
        if round.score() <= scores.of(&category) {
            return;
        }
        scores.0.insert(category, round.score()).unwrap_or(0)
    };
    if new_best.0.is_none() {
        new_best.0 = Some(BrokenRecord { before });
        if before > 0 {
            sounds.write(Sound::Record);
        }
    }
}
