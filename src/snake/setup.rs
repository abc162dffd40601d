//! The choices that fix a game before its first move.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Cell, Heading, Size};
use crate::text::{ParseError, by_name, serde_as_text};

/// Where the snakes begin.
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
        match (self.start, self.players) {
            (Start::Corner, Players::One) => vec![row(0, 0, width.min(3))],
            (Start::Corner, Players::Two) => {
                let length = 3.min(width - u16::from(height == 2));
                vec![row(0, 0, length), row(0, 1, length)]
            }
            (Start::Centre, Players::One) => {
                // An even row and column lay it along the pilots' streets, as the corner does. A
                // small board has no such place in the open, and one cell lies along any street.
                if width.min(height) < 6 {
                    vec![row((width - 1) / 2, height / 2, 1)]
                } else {
                    vec![row(width / 12 * 2, height / 4 * 2, 3)]
                }
            }
            (Start::Centre, Players::Two) => {
                let room = ((width - 1) / 2).max(1);
                let y = ((height - 1) / 3).max(u16::from(height > 2));
                self.with_opposite(row(room.saturating_sub(3) / 2, y, room.min(3)))
            }
            (Start::Random, Players::One) => {
                vec![row(rng.random_range(0..width), rng.random_range(0..=height - 1), 1)]
            }
            (Start::Random, Players::Two) => {
                let cells: Vec<Cell> = self.size.cells().filter(|&at| self.has_room(at)).collect();
                let cell = cells.choose(rng).copied().unwrap_or(Cell { x: 0, y: 0 });
                self.with_opposite(vec![cell])
            }
        }
    }

    /// The cell that half a turn of the board brings here.
    fn opposite(self, cell: Cell) -> Cell {
        Cell { x: self.size.width() - 1 - cell.x, y: self.size.height() - 1 - cell.y }
    }

    fn with_opposite(self, body: Vec<Cell>) -> Vec<Vec<Cell>> {
        let rival = body.iter().map(|&cell| self.opposite(cell)).collect();
        vec![body, rival]
    }

    /// Whether a snake of one cell here has three ways to go, with its rival opposite.
    fn has_room(self, cell: Cell) -> bool {
        let near = Heading::ALL.into_iter().filter_map(|way| self.size.neighbour(cell, way));
        cell.distance(self.opposite(cell)) > 1 && near.count() >= 3
    }
}

/// A snake that faces right, head first.
fn row(tail_x: u16, y: u16, length: u16) -> Vec<Cell> {
    (tail_x..tail_x + length).rev().map(|x| Cell { x, y }).collect()
}
