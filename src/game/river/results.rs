//! The best win on each puzzle, and the stars that it earns.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::store::{StoreKind, Stored};
use crate::river::{Graph, HeadCounts, Level, Play, Puzzle};
use crate::search::Cost;

pub(super) const MOST_STARS: usize = 3;

/// Priests and Devils is kept under "priests-devils-seats", any other level under its name, and
/// any other puzzle under a checksum of its rules.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct LevelResults(BTreeMap<String, Win>);

/// Ordered best first: a win without help beats any win with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    pub helped: bool,
    /// Only in a timed puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<Cost>,
    pub crossings: u32,
}

impl Win {
    pub(super) fn of(play: &Play) -> Option<Self> {
        Self::so_far(play).filter(|_| play.position().is_won())
    }

    /// What a game would count as if it were won now. One that began or jumped part of the way
    /// across is no result for its puzzle.
    pub(super) fn so_far(play: &Play) -> Option<Self> {
        let position = play.position();
        let counts = play.origin() == play.puzzle().start() && !play.has_jumped();
        counts.then(|| Self {
            helped: play.attempt().helped,
            minutes: play.puzzle().is_timed().then_some(position.cost()),
            crossings: position.crossings(),
        })
    }

    pub fn stars(self, par: Cost) -> usize {
        match self.minutes.unwrap_or(self.crossings.into()) {
            _ if self.helped => 1,
            cost if cost > par => 2,
            _ => MOST_STARS,
        }
    }
}

impl Stored for LevelResults {
    const NAME: &str = "river-results";
    const KIND: StoreKind = StoreKind::Results;

    fn beats(held: &toml::Value, new: &toml::Value) -> bool {
        let [held, new] = [held, new].map(|entry| entry.clone().try_into::<Win>().ok());
        held < new
    }
}

impl LevelResults {
    fn key(puzzle: &Puzzle) -> String {
        match (puzzle.head_counts(), Level::of(puzzle)) {
            (Some(HeadCounts { priests, devils, seats }), _) => {
                format!("{priests}-{devils}-{seats}")
            }
            (None, Some(level)) => level.name.to_owned(),
            (None, None) => {
                format!("rules-{:08x}", crc32fast::hash(puzzle.rules().to_string().as_bytes()))
            }
        }
    }

    pub fn best(&self, puzzle: &Puzzle) -> Option<Win> {
        self.0.get(&Self::key(puzzle)).copied()
    }

    pub fn stars(&self, puzzle: &Puzzle, par: Cost) -> usize {
        self.best(puzzle).map_or(0, |win| win.stars(par))
    }

    /// The sizes of Priests and Devils that have been won.
    pub(super) fn head_counts_won(&self) -> impl Iterator<Item = HeadCounts> {
        self.0.keys().filter_map(|key| {
            let numbers: Vec<u32> =
                key.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
            let [priests, devils, seats] = numbers[..] else { return None };
            Some(HeadCounts { priests, devils, seats })
        })
    }

    pub(super) fn record(&mut self, play: &Play) {
        if let Some(win) = Win::of(play) {
            let best = self.0.entry(Self::key(play.puzzle())).or_insert(win);
            *best = win.min(*best);
        }
    }

    pub(super) fn has_won_a_level(&self) -> bool {
        Level::all().iter().any(|level| self.best(&level.puzzle).is_some())
    }

    /// The stars on all the levels.
    pub fn total_stars(&self) -> usize {
        Level::all()
            .iter()
            .zip(level_pars())
            .map(|(level, &par)| self.stars(&level.puzzle, par))
            .sum()
    }
}

/// Each level's par, in order.
pub(super) fn level_pars() -> &'static [Cost] {
    static PARS: std::sync::LazyLock<Vec<Cost>> = std::sync::LazyLock::new(|| {
        let par =
            |level: &Level| Graph::new(&level.puzzle, level.puzzle.start()).ok()?.cost_left(0);
        Level::all().iter().map(|level| par(level).expect("a level has a solution")).collect()
    });
    &PARS
}
