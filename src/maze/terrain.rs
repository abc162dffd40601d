//! A map laid out for searching, inside a border of walls that spares any test for the edge.

use std::hash::{Hash, Hasher};

use super::cell::Cell;
use super::map::Map;

/// A step of at most one cell each way.
pub(super) type Step = (i8, i8);

/// A cell as a search holds it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The cell.
    pub cell: Cell,
    /// The way that a jump came in. It narrows the next jumps, and is no part of the node's identity.
    pub(super) came: Step,
}

impl Node {
    pub(super) fn at(cell: Cell) -> Self {
        Self { cell, came: (0, 0) }
    }

    /// The node that many steps on.
    #[inline(always)]
    pub(super) fn after(self, (dx, dy): Step, count: u16) -> Self {
        let go = |from: u16, way: i8| from.wrapping_add((way as u16).wrapping_mul(count));
        Self { cell: Cell { x: go(self.cell.x, dx), y: go(self.cell.y, dy) }, came: (dx, dy) }
    }
}

impl PartialEq for Node {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.cell == other.cell
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cell.hash(hasher);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub size: [u16; 2],
    pub stride: usize,
    pub weights: Vec<u8>,
    pub has_weights: bool,
}

impl Terrain {
    pub fn new(map: &Map) -> Self {
        let stride = usize::from(map.width()) + 2;
        let mut weights = vec![Map::WALL; stride * (usize::from(map.height()) + 2)];
        let inside = map.weights();
        for (row, cells) in
            weights.chunks_mut(stride).skip(1).zip(inside.chunks((stride - 2).max(1)))
        {
            row[1..stride - 1].copy_from_slice(cells);
        }
        let has_weights = inside.into_iter().fold(0, u8::max) > 1;
        Self { size: [map.width(), map.height()], stride, weights, has_weights }
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }

    #[inline(always)]
    pub fn beside(&self, index: usize, (dx, dy): Step) -> usize {
        index.wrapping_add_signed(isize::from(dy) * self.stride as isize + isize::from(dx))
    }

    #[inline(always)]
    pub fn is_free(&self, index: usize) -> bool {
        self.weights[index] != Map::WALL
    }

    /// Whether a step leads to a free cell, past no wall's corner.
    #[inline(always)]
    pub fn allows(&self, index: usize, (dx, dy): Step) -> bool {
        let is_free = |step| self.is_free(self.beside(index, step));
        is_free((dx, dy)) && (dx == 0 || dy == 0 || is_free((dx, 0)) && is_free((0, dy)))
    }
}
