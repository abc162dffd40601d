//! The fitted numbers behind `ace`'s judgement.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::features::Weights;
use super::streets::Traffic;
use crate::snake::Size;

/// How `ace` judges positions on boards of about one size. No tuning can make it lose.
///
/// `examples/fit_ace.rs` fits them.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Tuning {
    /// The side of the square board that it is for.
    pub side: u16,
    /// For how many stages the search ignores the one-way streets.
    pub free_stages: usize,
    /// The weights for each tenth of the game.
    pub stages: [Weights; Tuning::STAGES],
}

static FITTED: LazyLock<Vec<Tuning>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("fitted.json")).expect("the fitted file is well formed")
});

impl Tuning {
    /// The game is cut into this many stages by how full the board is.
    pub const STAGES: usize = 10;

    /// Where fitting starts.
    pub fn unfitted(side: u16) -> Tuning {
        Tuning { side, free_stages: 0, stages: std::array::from_fn(|_| Weights::unfitted()) }
    }

    /// The built-in tuning whose board is nearest in area, resized to this one.
    pub fn nearest(size: Size) -> Tuning {
        let side = size.area().isqrt() as u16;
        let nearest = FITTED.iter().min_by_key(|tuning| tuning.side.abs_diff(side));
        nearest.expect("there are several").clone().resized(side)
    }

    /// The larger the board, the more the body's shape matters.
    pub fn resized(mut self, side: u16) -> Tuning {
        let factor = (f32::from(side) / f32::from(self.side)).sqrt();
        self.stages.iter_mut().for_each(|weights| weights.scale(factor));
        Tuning { side, ..self }
    }

    /// The stage that a snake of that length is in until it has eaten.
    pub(super) fn stage(length: usize, area: usize) -> usize {
        length * Self::STAGES / area
    }

    /// A move off the streets needs escapes as long as the snake, and long ones are hard to find.
    pub(super) fn traffic(&self, length: usize, area: usize) -> Traffic {
        const LONGEST: usize = 250;
        let is_short = Self::stage(length, area) < self.free_stages && length <= LONGEST;
        if is_short { Traffic::AnyWay } else { Traffic::OneWay }
    }
}
