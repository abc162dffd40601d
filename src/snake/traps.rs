//! Finds the floor where a meal would be a snake's last, because it could not get out again.

use super::{Cell, Heading, Size};

/// An arena's floor, as a graph.
pub(super) struct Floor<N> {
    pub size: Size,
    /// They are all connected.
    pub cells: Vec<Cell>,
    pub neighbour: N,
}

/// A cell in a depth-first tree of the floor.
#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    /// Its parent's place in the order of visits.
    parent: usize,
    /// The cells of its subtree, and the earliest place that is next to any of them.
    count: usize,
    earliest: usize,
}

impl<N: Fn(Cell, Heading) -> Option<Cell>> Floor<N> {
    /// By cell, the greatest length at which a snake has room to turn round there.
    ///
    /// That is 0 in a corridor that leads to no loop. A *pocket* is floor that one cell cuts off from
    /// the greater part, and a snake longer than the pocket still lies across that cell when it runs
    /// out of room.
    pub fn turning_room(&self) -> Vec<usize> {
        let index = |cell| self.size.index(cell);
        let mut room = vec![usize::MAX; self.size.area()];
        // The last subtree with over half of the floor has its root in no pocket.
        let tree = self.tree(self.cells[0]);
        let middle = tree.iter().rfind(|visit| 2 * visit.count > tree.len()).unwrap_or(&tree[0]);
        let tree = self.tree(middle.cell);
        for visit in &tree[1..] {
            let is_pocket = visit.earliest >= visit.parent && 2 * visit.count < tree.len();
            let around = room[index(tree[visit.parent].cell)];
            room[index(visit.cell)] = if is_pocket { visit.count } else { around };
        }
        let mut pending = self.cells.clone();
        while let Some(cell) = pending.pop() {
            let mut near = self.neighbours(cell).filter(|&next| room[index(next)] > 0);
            if let (only, None) = (near.next(), near.next()) {
                pending.extend(only);
                room[index(cell)] = 0;
            }
        }
        room
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::ALL.into_iter().filter_map(move |way| (self.neighbour)(cell, way))
    }

    /// Every cell, in the order that a depth-first search meets them.
    fn tree(&self, root: Cell) -> Vec<Visit> {
        let mut places = vec![None; self.size.area()];
        let (mut tree, mut pending) = (Vec::new(), vec![(root, 0)]);
        while let Some((cell, parent)) = pending.pop() {
            let place = tree.len();
            if *places[self.size.index(cell)].get_or_insert(place) == place {
                let met = self.neighbours(cell).filter_map(|next| places[self.size.index(next)]);
                tree.push(Visit { cell, parent, count: 1, earliest: met.min().unwrap_or(place) });
                pending.extend(self.neighbours(cell).map(|next| (next, place)));
            }
        }
        for place in (1..tree.len()).rev() {
            let Visit { parent, count, earliest, .. } = tree[place];
            tree[parent].count += count;
            tree[parent].earliest = tree[parent].earliest.min(earliest);
        }
        tree
    }
}
