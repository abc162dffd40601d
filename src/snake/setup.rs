//! The choices that fix a game before its first move.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::text::{ParseError, by_name};
use super::{Cell, Size};

/// Where the snakes begin. The second lies one row below the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// Up to three cells along the top row, with the tail in the corner.
    #[default]
    Corner,
    /// One cell, chosen uniformly.
    Random,
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Corner => "corner",
            Self::Random => "random",
        })
    }
}

impl FromStr for Start {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        by_name(&[Self::Corner, Self::Random], name)
    }
}

/// One of the snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The first snake, or the only one.
    One,
    /// The second snake.
    Two,
}

impl Player {
    /// Both players, in the order of [`Board::snakes`](super::Board::snakes).
    pub const ALL: [Player; 2] = [Self::One, Self::Two];

    /// The player's place in [`Self::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other player.
    #[inline]
    pub fn rival(self) -> Player {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// How many snakes share the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    /// One snake, which tries to fill the board.
    #[default]
    One,
    /// Two snakes, which compete for the food.
    Two,
}

/// Everything that decides a game, apart from the moves.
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

impl Setup {
    /// Each snake's cells, head first. They always leave a cell free for the food.
    pub(super) fn bodies(self, rng: &mut impl Rng) -> Vec<Vec<Cell>> {
        let (width, height) = (self.size.width(), self.size.height());
        let count = match self.players {
            Players::One => 1,
            Players::Two => 2,
        };
        let (tail, length) = match self.start {
            Start::Corner => (Cell { x: 0, y: 0 }, 3.min(width - u16::from(count == height))),
            Start::Random => {
                let (x, y) = (rng.random_range(0..width), rng.random_range(0..=height - count));
                (Cell { x, y }, 1)
            }
        };
        let body = |y| (tail.x..tail.x + length).rev().map(|x| Cell { x, y }).collect();
        (tail.y..tail.y + count).map(body).collect()
    }
}
