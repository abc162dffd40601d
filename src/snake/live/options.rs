//! What a front end chooses about a live game.

use std::time::Duration;

use crate::snake::{Driver, PilotOptions, Players, Setup, Size, Start};

/// The choices that a [`LiveGame`](super::LiveGame) follows. Any of them may change at any time.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveOptions {
    /// The board.
    pub size: Size,
    /// Where the snakes begin.
    pub start: Start,
    /// The seed of every round. Without one, each round draws its own.
    pub seed: Option<u64>,
    /// Who steers the first snake.
    pub first: Driver,
    /// Who steers the second snake, if there is one.
    pub rival: Option<Driver>,
    /// The pilots' settings.
    pub pilots: PilotOptions,
    /// Whether the clock makes the moves. Otherwise each key press makes one.
    pub auto_move: bool,
    /// The time between moves. Zero is as fast as the pilots can choose them.
    pub interval: Duration,
    /// When the pilots are asked what lay behind their moves.
    pub explanations: Explanations,
}

/// How much a front end wants of the pilots' [`Thinking`](crate::snake::Thinking).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanations {
    /// It has no way to show any.
    Never,
    /// Hidden for now, and wanted ready unless that would slow the game.
    Hidden,
    /// On show.
    Shown,
}

impl LiveOptions {
    /// Who steers each snake.
    pub fn drivers(&self) -> impl Iterator<Item = &Driver> {
        std::iter::once(&self.first).chain(&self.rival)
    }

    /// The setup of a round, with `fresh_seed` unless there is a fixed one.
    pub(super) fn setup(&self, fresh_seed: u64) -> Setup {
        Setup {
            size: self.size,
            start: self.start,
            seed: self.seed.unwrap_or(fresh_seed),
            players: if self.rival.is_some() { Players::Two } else { Players::One },
        }
    }

    pub(super) fn has_same_drivers(&self, other: &Self) -> bool {
        self.drivers().eq(other.drivers()) && self.pilots == other.pilots
    }
}
