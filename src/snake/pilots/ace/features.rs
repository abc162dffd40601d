//! The figures that describe a position, and their weights.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The number of figures.
pub(super) const FEATURES: usize = 80;

/// The figures that describe a position, or a weight for each.
pub type Features = [f32; FEATURES];

// Where each group begins. Those before `REACH` are the body's *shape*, which is quick to find.

/// How much of the body lies side by side.
pub(super) const CONTACTS: usize = 0;
/// How near the rim it keeps, and how often it bends.
pub(super) const PLACES: usize = 16;
/// How unevenly its bulk is spread.
pub(super) const WAVES: usize = 32;
/// Where its head and tail are, and how long it will touch the rim.
pub(super) const ENDS: usize = 47;
/// Whether it has a hazard, and for how long.
pub(super) const HAZARDS: usize = 54;
/// How full the board is, and last a 1. They are the same for every route, and only steady the fit.
pub(super) const BASELINE: Range<usize> = 57..REACH;
/// How far the head is from the free cells.
pub(super) const REACH: usize = 60;
/// How long the straight runs of free cells will be.
pub(super) const RUNS: usize = 68;

/// The moves to come for each unit of each feature.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Weights {
    /// For every feature.
    pub full: Vec<f32>,
    /// For the features of the shape, when they are all that is known.
    pub guide: Vec<f32>,
}

impl Weights {
    /// The features that only steady the fit. The last is always 1.
    pub const BASELINE: Range<usize> = BASELINE;
    /// The features that the guide is fitted without.
    pub const RUNS: Range<usize> = RUNS..FEATURES;

    /// Knows only that the next food should be near.
    pub(super) fn unfitted() -> Weights {
        let full = (0..FEATURES).map(|feature| f32::from(feature == REACH)).collect();
        Weights { full, guide: vec![0.0; REACH] }
    }

    /// Multiplies every weight but those of the head's reach.
    pub(super) fn scale(&mut self, factor: f32) {
        let (shape, rest) = self.full.split_at_mut(REACH);
        let all = shape.iter_mut().chain(&mut rest[RUNS - REACH..]).chain(&mut self.guide);
        all.for_each(|weight| *weight *= factor);
    }
}
