//! A map as a state space, in which every search is one of the textbook's.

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

/// The moves from one cell.
struct Exits {
    exits: [(Node, Cost); 8],
    count: usize,
}

impl Exits {
    #[inline(always)]
    fn none(node: Node) -> Self {
        Self { exits: [(node, 0); 8], count: 0 }
    }

    #[inline(always)]
    fn push(&mut self, node: Node, cost: Cost) {
        self.exits[self.count] = (node, cost);
        self.count += 1;
    }

    #[inline(always)]
    fn into_iter(self) -> impl Iterator<Item = (Node, Cost)> {
        (0..self.count).map(move |index| self.exits[index])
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

    /// Each neighbour, at the weight of the cell that `entered` picks from here and there.
    #[inline(always)]
    fn steps(&self, node: Node, entered: impl Fn(usize, usize) -> usize) -> Exits {
        let (terrain, mut exits) = (self.terrain, Exits::none(node));
        let index = terrain.index(node.cell);
        let mut try_step = |step: Step| {
            if terrain.allows(index, step) {
                let weight = terrain.weights[entered(index, terrain.beside(index, step))];
                exits.push(node.after(step, 1), Cost::from(weight) * self.cost_of(step));
            }
        };
        try_step((-1, 0));
        try_step((1, 0));
        try_step((0, -1));
        try_step((0, 1));
        if self.moves == Moves::Diagonal {
            try_step((-1, -1));
            try_step((1, -1));
            try_step((-1, 1));
            try_step((1, 1));
        }
        exits
    }

    #[inline(never)]
    fn jumps_from(&self, node: Node, table: &JumpTable) -> Exits {
        let jumper = Jumper { terrain: self.terrain, table, moves: self.moves, goal: self.goal };
        let mut exits = Exits::none(node);
        jumper.jump_from(node, |way, length| {
            exits.push(node.after(way, length), Cost::from(length) * self.cost_of(way));
        });
        exits
    }

    #[inline(never)]
    fn farthest_first(&self, node: Node) -> Exits {
        let mut exits = self.steps(node, |_, there| there);
        let found = &mut exits.exits[..exits.count];
        found.sort_by_key(|(next, _)| next.cell.distance(self.goal));
        found.reverse();
        exits
    }
}

impl Space for MapSpace<'_> {
    type State = Node;

    fn goal(&self) -> Node {
        Node::at(self.goal)
    }

    #[inline(always)]
    fn successors(&self, node: Node) -> impl Iterator<Item = (Node, Cost)> {
        let exits = match self.jumps {
            Some(table) => self.jumps_from(node, table),
            None if self.search == PathSearch::Longest => self.farthest_first(node),
            None => self.steps(node, |_, there| there),
        };
        exits.into_iter()
    }

    #[inline(always)]
    fn predecessors(&self, node: Node) -> impl Iterator<Item = (Node, Cost)> {
        self.steps(node, |here, _| here).into_iter()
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
