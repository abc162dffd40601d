//! The fitted numbers behind `ace`'s judgement, and the practice games that they are fitted to.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Ace;
use super::planner::Planner;
use super::streets::Traffic;
use super::value::Features;
use crate::snake::{Effort, Game, Player, Setup, Size, Start};

/// How `ace` judges positions on boards of about one size. No tuning can make it lose.
///
/// `examples/fit_ace.rs` fits them.
#[derive(Clone, Debug, Deserialize)]
pub struct Tuning {
    /// The side of the square board that it was fitted on.
    pub side: u16,
    /// For how many stages the search ignores the one-way streets.
    pub free_stages: usize,
    /// For each tenth of the game, the moves to come for each unit of each feature.
    pub weights: [Features; Tuning::STAGES],
}

/// One position of a practice game, just after eating.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Which weights apply.
    pub stage: usize,
    /// What they apply to.
    pub features: Features,
    /// How much farther away than the average free cell the next food fell.
    pub bad_luck: f32,
    /// The moves that the next food took.
    pub moves: f32,
}

static FITTED: LazyLock<[Tuning; 4]> = LazyLock::new(|| {
    let files = [
        include_str!("fitted/10.json"),
        include_str!("fitted/20.json"),
        include_str!("fitted/30.json"),
        include_str!("fitted/44.json"),
    ];
    files.map(|json| serde_json::from_str(json).expect("the fitted files are well formed"))
});

impl Tuning {
    /// The game is cut into this many stages by how full the board is.
    pub const STAGES: usize = 10;

    /// The built-in tuning whose board is nearest in area.
    pub fn nearest(size: Size) -> Tuning {
        let gap = |tuning: &&Tuning| usize::from(tuning.side).abs_diff(size.area().isqrt());
        FITTED.iter().min_by_key(gap).expect("there are several").clone()
    }

    pub(super) fn stage(length: usize, area: usize) -> usize {
        length * Self::STAGES / area
    }

    /// A move off the streets needs escapes as long as the snake, and long ones are hard to find.
    pub(super) fn traffic(&self, length: usize, area: usize) -> Traffic {
        const LONGEST: usize = 250;
        let is_short = Self::stage(length, area) < self.free_stages && length <= LONGEST;
        if is_short { Traffic::AnyWay } else { Traffic::OneWay }
    }

    /// Plays one game on the tuning's own board.
    ///
    /// # Panics
    /// If no board has that side.
    pub fn practise(&self, effort: Effort, seed: u64) -> Vec<Sample> {
        let size = Size::new(self.side, self.side).expect("the side is a board's");
        let mut game = Game::new(Setup { size, seed, start: Start::Random, ..Setup::default() });
        let mut ace = Ace { planner: Some(Planner::new(size, self.clone())), ..Ace::new(effort) };
        let mut samples: Vec<Sample> = Vec::new();
        while let Some(heading) = ace.next_move(game.board(), Player::One) {
            game.step(&[heading]);
            if let Some(sample) = samples.last_mut() {
                sample.moves += 1.0;
            }
            if let (true, Some(food), Some(planner)) =
                (game.just_ate(), game.board().food(), &mut ace.planner)
            {
                let features @ [mean_distance, ..] = planner.features();
                let distance = planner.outlook.distances[planner.trail.streets.node(food)];
                samples.push(Sample {
                    stage: Self::stage(planner.trail.length(), planner.trail.streets.count()),
                    features,
                    bad_luck: (distance as f32).min(size.area() as f32) - mean_distance,
                    moves: 0.0,
                });
            }
        }
        samples
    }
}
