//! What a front end chooses about a live game.

use std::time::Duration;

use crate::snake::{Arena, Driver, PilotOptions, Players, Rules, Start, Variant};

/// The choices that a [`LiveGame`](super::LiveGame) follows. Any of them may change at any time.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveOptions {
    /// The ground.
    pub arena: Arena,
    /// The rules.
    pub rules: Rules,
    /// Where the snakes begin that the arena gives no start.
    pub start: Start,
    /// The seed of every round. Without one, each round draws its own.
    pub seed: Option<u64>,
    /// Who steers each snake, of which there must be one to four.
    pub drivers: Vec<Driver>,
    /// Whether rounds stand alone or add up.
    pub contest: Contest,
    /// The pilots' settings.
    pub pilots: PilotOptions,
    /// Whether the clock makes the moves. Otherwise each key press makes one.
    pub auto_move: bool,
    /// The time between moves, before any speeding up. Zero is as fast as the pilots can choose them.
    pub interval: Duration,
    /// When the pilots are asked what lay behind their moves.
    pub explanations: Explanations,
}

/// What a round is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Nothing. It begins with a human's first key.
    SingleRound,
    /// A match, with a [`Tally`](super::Tally). It waits for a human's first key. Play begins and
    /// resumes after a countdown, and a round ends when its last human is out.
    BestOfFive,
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
    /// The kind of game.
    pub fn variant(&self) -> Variant {
        let players = Players::new(self.drivers.len()).expect("there are one to four drivers");
        Variant { arena: self.arena.clone(), rules: self.rules, start: self.start, players }
    }

    pub(super) fn has_same_drivers(&self, other: &Self) -> bool {
        self.drivers == other.drivers && self.pilots == other.pilots
    }
}
