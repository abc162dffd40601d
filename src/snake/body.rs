//! One snake's body.

use std::collections::VecDeque;

use super::{Cell, Heading};

/// A snake on a [`Board`](super::Board): at least one cell, each next to the one before.
#[derive(Clone, Debug)]
pub struct Snake {
    /// Head first.
    cells: VecDeque<Cell>,
    heading: Option<Heading>,
    track: Track,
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
    pub(super) fn new(cells: &[Cell]) -> Snake {
        let hash = cells.iter().fold(0, |hash, cell| mix(mix(hash, cell.x.into()), cell.y.into()));
        Snake {
            cells: cells.iter().copied().collect(),
            heading: cells.get(1).and_then(|&neck| Heading::between(neck, cells[0])),
            track: Track { hash, moves: 0 },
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

    /// The number of cells.
    #[inline]
    pub fn length(&self) -> usize {
        self.cells.len()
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

    /// Moves without growing, and returns the cell left behind.
    #[inline]
    pub(super) fn slide(&mut self, head: Cell) -> Cell {
        let tail = self.cells.pop_back().expect("a snake has a cell");
        self.cells.push_front(head);
        tail
    }
}
