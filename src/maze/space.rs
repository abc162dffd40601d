//! A map as a state space, in which every search is one of the textbook's.

use std::num::NonZero;

use super::cell::Cell;
use super::jumps::{JumpTable, Jumper};
use super::map::Map;
use super::method::{Moves, PathSearch};
use super::terrain::{Node, Step, Terrain};
use crate::search::{Cost, Space};

/// A straight and a diagonal move in fixed point. Their ratio is √2 to twelve places, close enough
/// that no two paths on the largest map are put in the wrong order.
const FINE_UNIT: Cost = 470_832 << 14;
const DIAGONAL_UNIT: Cost = 665_857 << 14;

#[derive(Clone, Copy)]
pub(super) struct MapSpace<'a> {
    pub terrain: &'a Terrain,
    pub moves: Moves,
    pub search: PathSearch,
    pub goal: Cell,
    /// There is one for jump-point search.
    pub jumps: Option<&'a JumpTable>,
}

/// In the order tried. The straight ones come first.
const STEPS: [Step; 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// The moves from one cell, or to it. It is small enough to stay in registers.
struct Exits<'a> {
    space: &'a MapSpace<'a>,
    node: Node,
    is_backward: bool,
    /// Bytes with a bit for each of [`STEPS`]. The moves are tried from the lowest bit up.
    ways: u64,
    /// 7 if the bits of a byte stand for the steps in reverse, or else 0.
    reversal: u32,
    /// Sixteen bits for each step: the cells that a jump goes beyond the first.
    leaps: u128,
}

impl Exits<'_> {
    #[inline(always)]
    fn go(&self, step: Step, length: u16) -> (Node, Cost) {
        let (terrain, next) = (self.space.terrain, self.node.after(step, length));
        let entered = if self.is_backward { self.node } else { next };
        let weight = terrain.weights[terrain.index(entered.cell)];
        (next, Cost::from(weight) * Cost::from(length) * self.space.cost_of(step))
    }
}

impl Iterator for Exits<'_> {
    type Item = (Node, Cost);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let way = (NonZero::new(self.ways)?.trailing_zeros() % 8) ^ self.reversal;
        self.ways &= self.ways - 1;
        let length = if self.leaps == 0 { 1 } else { 1 + (self.leaps >> (16 * way)) as u16 };
        Some(self.go(STEPS[way as usize % 8], length))
    }

    /// Plain straight steps, the usual case, are written out so that each is a constant.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, mut sum: B, mut add: F) -> B {
        if self.ways >= 1 << 4 || self.reversal != 0 || self.leaps != 0 {
            for exit in self {
                sum = add(sum, exit);
            }
            return sum;
        }
        macro_rules! try_steps {
            ($($way:literal)*) => {$(
                if self.ways & 1 << $way != 0 {
                    sum = add(sum, self.go(STEPS[$way], 1));
                }
            )*};
        }
        try_steps!(0 1 2 3);
        sum
    }
}

impl MapSpace<'_> {
    /// The cost of a straight move onto a plain cell. Whole numbers search faster, where they do.
    #[inline(always)]
    pub fn unit(&self) -> Cost {
        let is_whole = self.moves == Moves::Straight && self.search != PathSearch::AstarSum;
        if is_whole { 1 } else { FINE_UNIT }
    }

    #[inline(always)]
    fn cost_of(&self, (dx, dy): Step) -> Cost {
        if dx != 0 && dy != 0 { DIAGONAL_UNIT } else { self.unit() }
    }

    #[inline(always)]
    fn steps(&self, node: Node, is_backward: bool) -> Exits<'_> {
        let index = self.terrain.index(node.cell);
        let bit = |way: usize| u64::from(self.terrain.allows(index, STEPS[way])) << way;
        let mut ways = bit(0) | bit(1) | bit(2) | bit(3);
        if self.moves == Moves::Diagonal {
            ways |= bit(4) | bit(5) | bit(6) | bit(7);
        }
        Exits { space: self, node, is_backward, ways, reversal: 0, leaps: 0 }
    }

    /// The ways and the leaps of [`Exits`].
    #[inline(never)]
    fn jumps_from(&self, node: Node, table: &JumpTable) -> (u64, u128) {
        let jumper = Jumper { terrain: self.terrain, table, moves: self.moves, goal: self.goal };
        let (mut ways, mut leaps, mut count) = (0, 0, 0);
        jumper.jump_from(node, |step, length| {
            let way = STEPS.iter().position(|&known| known == step).expect("it is one step");
            ways |= 1 << (8 * count + way);
            leaps |= u128::from(length - 1) << (16 * way);
            count += 1;
        });
        (ways, leaps)
    }

    /// Those steps by how far from the goal they lead, with the bits of each byte reversed.
    #[inline(always)]
    fn farthest_first(&self, node: Node, ways: u64) -> u64 {
        let farthest = node.cell.distance(self.goal) + 2;
        let bit = |way: usize| {
            let rank = farthest.wrapping_sub(node.after(STEPS[way], 1).cell.distance(self.goal));
            (ways >> way & 1) << (8 * (rank % 8) + 7 - way as u32)
        };
        let straight = bit(0) | bit(1) | bit(2) | bit(3);
        if ways < 1 << 4 { straight } else { straight | bit(4) | bit(5) | bit(6) | bit(7) }
    }
}

impl Space for MapSpace<'_> {
    type State = Node;

    fn goal(&self) -> Node {
        Node::at(self.goal)
    }

    #[inline(always)]
    fn successors(&self, node: Node) -> impl Iterator<Item = (Node, Cost)> {
        if let Some(table) = self.jumps {
            let (ways, leaps) = self.jumps_from(node, table);
            return Exits { space: self, node, is_backward: false, ways, reversal: 0, leaps };
        }
        let exits = self.steps(node, false);
        if self.search == PathSearch::Longest {
            return Exits { ways: self.farthest_first(node, exits.ways), reversal: 7, ..exits };
        }
        exits
    }

    #[inline(always)]
    fn predecessors(&self, node: Node) -> impl Iterator<Item = (Node, Cost)> {
        self.steps(node, true)
    }

    /// The cost with no walls and no weights, which no path beats. `astar-sum` overestimates.
    #[inline(always)]
    fn estimate(&self, Node { cell, .. }: Node) -> Cost {
        let [dx, dy] = [cell.x.abs_diff(self.goal.x), cell.y.abs_diff(self.goal.y)].map(Cost::from);
        match (self.search, self.moves) {
            (PathSearch::AstarSum, _) => {
                // In parts of a millionth, ties go to the nearer cell, then right, then down.
                let sum = (dx + dy) as f64 + ((dx * dx + dy * dy) as f64).sqrt();
                let side =
                    2 * Cost::from(Map::MAX_SIDE - cell.x) + Cost::from(cell.y < self.goal.y);
                (sum * 1.000_001 * FINE_UNIT as f64) as Cost + side * (dx + dy).min(1)
            }
            (_, Moves::Straight) => dx + dy,
            (_, Moves::Diagonal) => dx.abs_diff(dy) * FINE_UNIT + dx.min(dy) * DIAGONAL_UNIT,
        }
    }

    fn least_cost(&self) -> Cost {
        self.unit()
    }

    fn is_uniform(&self) -> bool {
        !self.terrain.has_weights && self.moves == Moves::Straight && self.jumps.is_none()
    }

    fn slots(&self) -> usize {
        self.terrain.weights.len()
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        self.terrain.index(node.cell)
    }
}
