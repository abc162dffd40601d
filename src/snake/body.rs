//! One snake's body.

use std::collections::VecDeque;

use super::{Cell, Heading, Loss, Rules};

/// A snake on a [`Board`](super::Board): at least one cell, each a move from the one before.
#[derive(Clone, Debug)]
pub struct Snake {
    /// Head first.
    cells: VecDeque<Cell>,
    heading: Option<Heading>,
    track: Track,
    pub(super) growth: usize,
    pub(super) health: u8,
    eaten: u32,
    score: u32,
    pub(super) loss: Option<Loss>,
    pub(super) is_on_board: bool,
}

/// A fingerprint of where a snake was laid and of every move it has made since.
///
/// The same track and the same length mean the same body. A pilot that keeps a plan remembers
/// `snake.track().then(heading)`, and so learns in O(1) whether it is still in the game it planned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    hash: u64,
    moves: u64,
}

impl Track {
    /// The track after one more move.
    #[inline]
    pub fn then(self, heading: Heading) -> Track {
        Track { hash: mix(self.hash, heading as u64), moves: self.moves + 1 }
    }

    /// The moves made since the snake was laid.
    pub fn moves(self) -> u64 {
        self.moves
    }
}

#[inline]
fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(29) ^ (value + 1)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Snake {
    pub(super) fn new(cells: &[Cell], growth: usize, heading: Option<Heading>) -> Snake {
        let hash = cells.iter().fold(0, |hash, cell| mix(mix(hash, cell.x.into()), cell.y.into()));
        Snake {
            cells: cells.iter().copied().collect(),
            heading,
            track: Track { hash, moves: 0 },
            growth,
            health: Rules::FULL_HEALTH,
            eaten: 0,
            score: 0,
            loss: None,
            is_on_board: true,
        }
    }

    /// The first cell.
    #[inline]
    pub fn head(&self) -> Cell {
        self.cells[0]
    }

    /// The last cell; the head itself in a snake of one cell.
    #[inline]
    pub fn tail(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The number of cells, with those that it has [yet to grow](Self::growth).
    #[inline]
    pub fn length(&self) -> usize {
        self.cells.len() + self.growth
    }

    /// The moves for which its tail will stay where it is. Only `battlesnake` has any: there a snake
    /// starts stacked on one cell, and grows on the move after a meal.
    #[inline]
    pub fn growth(&self) -> usize {
        self.growth
    }

    /// The moves within which it must eat. Only `battlesnake` counts it down.
    #[inline]
    pub fn health(&self) -> u8 {
        self.health
    }

    /// The foods that it has eaten, bonus fruit apart.
    #[inline]
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    /// A point for each food, and [more](super::Bonus::POINTS) for each bonus.
    #[inline]
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether it has crashed or starved.
    #[inline]
    pub fn is_out(&self) -> bool {
        self.loss.is_some()
    }

    /// Whether it is to be drawn: it is in the game, or was put out by the move that ended it.
    #[inline]
    pub fn is_on_board(&self) -> bool {
        self.is_on_board
    }

    /// The cells, with the tail's repeated for each that it has yet to grow.
    pub fn segments(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells().chain(std::iter::repeat_n(self.tail(), self.growth))
    }

    /// The cells, head first.
    #[inline]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        self.cells.iter().copied()
    }

    /// The way it last moved, crashed or was laid; `None` for one cell that has not moved.
    #[inline]
    pub fn heading(&self) -> Option<Heading> {
        self.heading
    }

    /// The fingerprint of its moves so far.
    #[inline]
    pub fn track(&self) -> Track {
        self.track
    }

    #[inline]
    pub(super) fn face(&mut self, heading: Heading) {
        self.heading = Some(heading);
        self.track = self.track.then(heading);
    }

    #[inline]
    pub(super) fn grow(&mut self, head: Cell) {
        self.cells.push_front(head);
    }

    /// Counts a meal: a food, which is one point, or a bonus.
    #[inline]
    pub(super) fn feed(&mut self, points: u32) {
        self.health = Rules::FULL_HEALTH;
        self.eaten += u32::from(points == 1);
        self.score += points;
    }

    /// Draws in the tail before the head moves, and returns the cell left behind if there is one.
    #[inline]
    pub(super) fn move_tail(&mut self) -> Option<Cell> {
        if self.growth == 0 {
            return self.cells.pop_back();
        }
        self.growth -= 1;
        None
    }

    /// Moves without growing, and returns the cell left behind.
    #[inline]
    pub(super) fn slide(&mut self, head: Cell) -> Cell {
        let tail = self.cells.pop_back().expect("a snake has a cell");
        self.cells.push_front(head);
        tail
    }
}
