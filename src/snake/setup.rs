//! The choices that fix a game before its first move.

use std::fmt;
use std::str::FromStr;

use super::{Arena, Players, Rules, Size};
use crate::text::{ParseError, by_name, serde_as_text};

/// Where the snakes begin. Where a wall is in the way, a snake takes the nearest cell with room.
///
/// Under `battlesnake` each is stacked on one cell, one in from the edge: in a corner, in the middle
/// of a side, or as chance decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// Up to three cells along the top row, with the tail in the corner. A rival lies one row below.
    #[default]
    Corner,
    /// Up to three cells in the open, with room ahead and to both sides. A rival lies opposite.
    Centre,
    /// One cell, chosen uniformly. A rival lies opposite, and both have room on three sides.
    Random,
}

serde_as_text!(Start);

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Corner => "corner",
            Self::Centre => "centre",
            Self::Random => "random",
        })
    }
}

impl FromStr for Start {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let name = if name.trim().eq_ignore_ascii_case("center") { "centre" } else { name };
        by_name(&[Self::Corner, Self::Centre, Self::Random], name)
    }
}

/// Everything that decides a classic game on an open board, apart from the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The board.
    pub size: Size,
    /// Where the snakes begin.
    pub start: Start,
    /// Decides a random start and all the food.
    pub seed: u64,
    /// How many snakes there are.
    pub players: Players,
}

/// A kind of game on any arena and under any rules. With a seed it [makes one](super::Game::of).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// The ground.
    pub arena: Arena,
    /// The rules.
    pub rules: Rules,
    /// Where the snakes begin that the arena gives no start.
    pub start: Start,
    /// How many snakes there are.
    pub players: Players,
}

impl From<Setup> for Variant {
    fn from(Setup { size, start, players, .. }: Setup) -> Self {
        Variant { arena: Arena::open(size), rules: Rules::default(), start, players }
    }
}
