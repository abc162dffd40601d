//! The fitted numbers behind `ace`'s judgement.

use std::sync::LazyLock;

use serde::Deserialize;

use super::streets::Traffic;
use super::value::Features;
use crate::snake::Size;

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
}
