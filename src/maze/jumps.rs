//! The moves of jump-point search.
//!
//! Among paths of equal cost it follows only those that turn as early as they can: diagonal before
//! straight or, without diagonals, vertical before horizontal. Such a path leaves a straight run
//! only where a wall beside it ends, so everything between two of those places is jumped over.

use super::cell::Cell;
use super::method::Moves;
use super::terrain::{Node, Step, Terrain};

const STRAIGHT: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const DIAGONAL: [Step; 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

/// For each cell and straight way: the steps to where a wall beside the run ends or, negated, the
/// steps that there is room for if none does.
#[derive(Clone, Debug)]
pub(super) struct JumpTable(Vec<[i16; 4]>);

impl JumpTable {
    pub fn new(terrain: &Terrain) -> Self {
        let mut table = vec![[0; 4]; terrain.weights.len()];
        let mut fill = |index: usize, way: usize| {
            let next = terrain.beside(index, STRAIGHT[way]);
            if terrain.is_free(index) && terrain.is_free(next) {
                let is_stop = sides(STRAIGHT[way])
                    .into_iter()
                    .any(|side| wall_ends(terrain, next, STRAIGHT[way], side));
                let onward = table[next][way];
                table[index][way] = if is_stop {
                    1
                } else if onward > 0 {
                    onward + 1
                } else {
                    onward - 1
                };
            }
        };
        let inside = terrain.stride + 1..terrain.weights.len() - terrain.stride - 1;
        for index in inside.clone() {
            fill(index, 0);
            fill(index, 2);
        }
        for index in inside.rev() {
            fill(index, 1);
            fill(index, 3);
        }
        Self(table)
    }
}

#[inline(always)]
fn sides((dx, dy): Step) -> [Step; 2] {
    [(dy, dx), (-dy, -dx)]
}

/// Whether, having come this way, a side is open that was shut a step before.
#[inline(always)]
fn wall_ends(terrain: &Terrain, index: usize, way: Step, side: Step) -> bool {
    let beside = terrain.beside(index, side);
    terrain.is_free(beside) && !terrain.is_free(terrain.beside(beside, (-way.0, -way.1)))
}

#[derive(Clone, Copy)]
pub(super) struct Jumper<'a> {
    pub terrain: &'a Terrain,
    pub table: &'a JumpTable,
    pub moves: Moves,
    pub goal: Cell,
}

impl Jumper<'_> {
    /// Gives `land` the way and the length of each jump from a node.
    #[inline]
    pub fn jump_from(self, node: Node, mut land: impl FnMut(Step, u16)) {
        let mut jump = |way: Step| {
            if let Some(length) = self.jump(node, way) {
                land(way, length);
            }
        };
        let has_diagonals = self.moves == Moves::Diagonal;
        if node.came == (0, 0) {
            STRAIGHT.into_iter().for_each(&mut jump);
            DIAGONAL.into_iter().filter(|_| has_diagonals).for_each(jump);
            return;
        }
        jump(node.came);
        if let Some(branches) = self.branches(node.came) {
            return branches.into_iter().for_each(jump);
        }
        for side in sides(node.came) {
            if wall_ends(self.terrain, self.terrain.index(node.cell), node.came, side) {
                jump(side);
                if has_diagonals {
                    jump((node.came.0 + side.0, node.came.1 + side.1));
                }
            }
        }
    }

    /// The straight ways that a path may turn into at any cell of a run this way.
    #[inline(always)]
    fn branches(self, (dx, dy): Step) -> Option<[Step; 2]> {
        match self.moves {
            Moves::Diagonal => (dx != 0 && dy != 0).then_some([(dx, 0), (0, dy)]),
            Moves::Straight => (dy != 0).then_some([(-1, 0), (1, 0)]),
        }
    }

    #[inline]
    fn jump(self, mut node: Node, way: Step) -> Option<u16> {
        let Some(branches) = self.branches(way) else { return self.run(node.cell, way) };
        let mut length = 0;
        while self.terrain.allows(self.terrain.index(node.cell), way) {
            node = node.after(way, 1);
            length += 1;
            if node.cell == self.goal
                || branches.iter().any(|&way| self.run(node.cell, way).is_some())
            {
                return Some(length);
            }
        }
        None
    }

    /// The length of a straight jump, to the goal or to where a wall ends.
    #[inline(always)]
    fn run(self, from: Cell, (dx, dy): Step) -> Option<u16> {
        let way = if dy == 0 { usize::from(dx > 0) } else { 2 + usize::from(dy > 0) };
        let entry = self.table.0[self.terrain.index(from)][way];
        let (x, y) = (self.goal.x as i16 - from.x as i16, self.goal.y as i16 - from.y as i16);
        let (ahead, aside) = if dy == 0 { (x * i16::from(dx), y) } else { (y * i16::from(dy), x) };
        if aside == 0 && (1..=entry.abs()).contains(&ahead) {
            return Some(ahead as u16);
        }
        (entry > 0).then_some(entry as u16)
    }
}
