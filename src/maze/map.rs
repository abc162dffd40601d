//! A map: walls, weights, and where to go.

use std::fmt::{self, Write};

use super::cell::Cell;
use super::method::PathSearch;

/// Cells with weights, and perhaps a start and a goal. A marker is never on a wall or on the other,
/// and its cell has weight 1, as it has in a file.
#[derive(Clone, Debug)]
pub struct Map {
    width: u16,
    height: u16,
    /// Row by row.
    weights: Vec<u8>,
    start: Option<Cell>,
    goal: Option<Cell>,
}

/// What one search is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    /// Where it begins.
    pub start: Cell,
    /// What it looks for.
    pub goal: Cell,
    /// How it looks.
    pub search: PathSearch,
}

/// Why a search cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueryError {
    /// The map marks no start.
    #[error("the map has no start (S)")]
    NoStart,
    /// The map marks no goal, or several.
    #[error("the map has no single goal (G)")]
    NoGoal,
    /// An end lies beyond the edge.
    #[error("{0} is outside the map, which is {1}x{2} and counts from 0")]
    Outside(Cell, u16, u16),
    /// An end lies in a wall.
    #[error("{0} is a wall")]
    Wall(Cell),
    /// Jump-point search skips cells because they are all alike.
    #[error("jps needs a map with no weights")]
    Weighted,
}

impl Map {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u16 = 2048;
    /// The weight that stands for a wall.
    pub const WALL: u8 = 0;
    /// The heaviest weight.
    pub const MAX_WEIGHT: u8 = 9;

    /// A map with no markers, and the weight that `weight` gives each cell.
    pub fn from_fn(width: u16, height: u16, mut weight: impl FnMut(Cell) -> u8) -> Map {
        let mut map = Map::from_weights(width, height, Vec::new());
        map.weights = map.cells().map(|cell| weight(cell).min(Self::MAX_WEIGHT)).collect();
        map
    }

    /// The same from valid weights, row by row.
    pub(super) fn from_weights(width: u16, height: u16, weights: Vec<u8>) -> Map {
        Map { width, height, weights, start: None, goal: None }
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// The marked start.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The marked goal.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// A search from the marked start to the marked goal.
    pub fn query(&self, search: PathSearch) -> Result<Query, QueryError> {
        let start = self.start.ok_or(QueryError::NoStart)?;
        Ok(Query { start, goal: self.goal.ok_or(QueryError::NoGoal)?, search })
    }

    /// What it costs to enter a cell, or [`Self::WALL`]. Everything beyond the edge is a wall.
    #[inline]
    pub fn weight(&self, cell: Cell) -> u8 {
        if self.is_marked(cell) { 1 } else { self.index(cell).map_or(0, |at| self.weights[at]) }
    }

    /// Whether the cell is a wall.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.weight(cell) == Self::WALL
    }

    /// Changes a cell, unless it has a marker.
    pub fn set_weight(&mut self, cell: Cell, weight: u8) {
        if let Some(index) = self.index(cell).filter(|_| !self.is_marked(cell)) {
            self.weights[index] = weight.min(Self::MAX_WEIGHT);
        }
    }

    /// Moves the start, unless onto a wall or the goal.
    pub fn move_start(&mut self, cell: Cell) {
        if !self.is_wall(cell) && !self.is_marked(cell) {
            self.start = Some(cell);
        }
    }

    /// Moves the goal, unless onto a wall or the start.
    pub fn move_goal(&mut self, cell: Cell) {
        if !self.is_wall(cell) && !self.is_marked(cell) {
            self.goal = Some(cell);
        }
    }

    /// Puts a missing start on the first free cell, and a missing goal on the last.
    pub fn place_missing_markers(&mut self) {
        let is_spare = |map: &Map, cell: Cell| !map.is_wall(cell) && !map.is_marked(cell);
        self.start = self.start.or_else(|| self.cells().find(|&cell| is_spare(self, cell)));
        self.goal = self.goal.or_else(|| self.cells().rfind(|&cell| is_spare(self, cell)));
    }

    /// The cell's character in a text map.
    pub fn symbol(&self, cell: Cell) -> char {
        match self.weight(cell) {
            _ if Some(cell) == self.start => 'S',
            _ if Some(cell) == self.goal => 'G',
            weight => char::from(symbol_of(weight)),
        }
    }

    /// Every cell's character, row by row, with the markers' cells shown as free.
    pub fn ground_symbols(&self) -> Vec<u8> {
        let mut symbols = self.weights();
        symbols.iter_mut().for_each(|weight| *weight = symbol_of(*weight));
        symbols
    }

    /// Every cell's weight, row by row.
    pub(super) fn weights(&self) -> Vec<u8> {
        let mut weights = self.weights.clone();
        for index in self.start.into_iter().chain(self.goal).filter_map(|cell| self.index(cell)) {
            weights[index] = 1;
        }
        weights
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    /// The cell's place in [`Self::cells`], if it is on the map.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let index = usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x);
        (cell.x < self.width && cell.y < self.height).then_some(index)
    }

    #[inline]
    fn is_marked(&self, cell: Cell) -> bool {
        Some(cell) == self.start || Some(cell) == self.goal
    }
}

#[inline]
fn symbol_of(weight: u8) -> u8 {
    match weight {
        Map::WALL => b'#',
        1 => b'.',
        weight => b'0' + weight,
    }
}

/// What lies hidden under a marker does not count.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height)
            && self.cells().all(|cell| self.symbol(cell) == other.symbol(cell))
    }
}

impl Default for Map {
    /// A room 40 by 20 with a pocket that opens toward the start and hides the goal.
    fn default() -> Self {
        let is_wall = |Cell { x, y }| {
            matches!((x, y), (0 | 39, _) | (_, 0 | 19) | (10..=29, 4 | 15) | (29, 4..=15))
        };
        let mut map = Map::from_fn(40, 20, |cell| u8::from(!is_wall(cell)));
        map.move_start(Cell { x: 4, y: 9 });
        map.move_goal(Cell { x: 31, y: 14 });
        map
    }
}

/// As a text map.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in self.cells() {
            f.write_char(self.symbol(cell))?;
            if cell.x + 1 == self.width {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
