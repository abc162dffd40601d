//! A* with straight moves, faster than the textbook's and the same in every step.
//!
//! A move raises f by a whole number from 0 to 10, so a small ring of stacks is the whole queue,
//! and all that is known of a cell fits in one word beside its weight.

use super::cell::{Cell, Heading};
use super::map::Map;
use super::terrain::{Node, Terrain};
use crate::search::{Ending, Outcome, Route};

const RING: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Slot {
    /// The cost so far, plus the search's base. Anything lower is from an earlier search.
    g: u32,
    weight: u8,
    entered: Heading,
    is_expanded: bool,
}

/// The memory that it works in, for one terrain.
#[derive(Clone, Debug, Default)]
pub(super) struct StraightAstar {
    slots: Vec<Slot>,
    /// The cells waiting, by f.
    ring: [Vec<Cell>; RING],
    base: u32,
}

impl StraightAstar {
    pub fn run(
        &mut self,
        terrain: &Terrain,
        (start, goal): (Cell, Cell),
        mut on_expand: impl FnMut(Cell),
    ) -> Outcome<Node> {
        self.reset(terrain);
        let Self { slots, ring, base } = self;
        let (base, first) = (*base, terrain.index(start));
        slots[first] = Slot { g: base, is_expanded: false, ..slots[first] };
        let (mut f, mut highest_g) = (start.distance(goal) as usize, base);
        ring[f % RING].push(start);
        let (mut waiting, mut expanded, mut largest_frontier) = (1, 0, 1);
        let mut ending = Ending::Exhausted;
        while waiting > 0 {
            let Some(cell) = ring[f % RING].pop() else {
                f += 1;
                continue;
            };
            let index = terrain.index(cell);
            if std::mem::replace(&mut slots[index].is_expanded, true) {
                continue;
            }
            on_expand(cell);
            expanded += 1;
            waiting -= 1;
            let g = slots[index].g;
            if cell == goal {
                let states = retrace(slots, terrain, start, goal);
                ending = Ending::Found(Route { states, cost: (g - base).into() });
                break;
            }
            let mut offer = |next: usize, heading: Heading, is_nearer: bool| {
                let slot = &mut slots[next];
                let (new_g, is_new) = (g + u32::from(slot.weight), slot.g < base);
                if slot.weight != Map::WALL && (is_new || new_g < slot.g) {
                    *slot = Slot { g: new_g, entered: heading, is_expanded: false, ..*slot };
                    waiting += usize::from(is_new);
                    let rise = usize::from(slot.weight) + 1 - 2 * usize::from(is_nearer);
                    ring[(f + rise) % RING].push(cell.toward(heading));
                }
            };
            offer(index - 1, Heading::Left, goal.x < cell.x);
            offer(index + 1, Heading::Right, goal.x > cell.x);
            offer(index - terrain.stride, Heading::Up, goal.y < cell.y);
            offer(index + terrain.stride, Heading::Down, goal.y > cell.y);
            largest_frontier = waiting.max(largest_frontier);
            highest_g = highest_g.max(g);
        }
        self.base = highest_g + u32::from(Map::MAX_WEIGHT) + 1;
        Outcome { ending, expanded, largest_frontier, best_routes: None }
    }

    fn reset(&mut self, terrain: &Terrain) {
        if self.slots.is_empty() || self.base > u32::MAX / 2 {
            let fresh = |&weight| Slot { g: 0, weight, entered: Heading::Up, is_expanded: false };
            self.slots = terrain.weights.iter().map(fresh).collect();
            self.base = 1;
        }
        self.ring.iter_mut().for_each(Vec::clear);
    }
}

fn retrace(slots: &[Slot], terrain: &Terrain, start: Cell, goal: Cell) -> Vec<Node> {
    let came_from = |&cell: &Cell| {
        (cell != start).then(|| cell.toward(slots[terrain.index(cell)].entered.opposite()))
    };
    let mut path = Vec::from_iter(std::iter::successors(Some(goal), came_from).map(Node::at));
    path.reverse();
    path
}
