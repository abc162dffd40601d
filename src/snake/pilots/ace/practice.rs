//! The practice games that a tuning is fitted to.

use super::Ace;
use super::planner::Planner;
use super::tuning::Tuning;
use super::value::Features;
use crate::snake::{Effort, Game, Player, Setup, Size, Start};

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

impl Tuning {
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
