//! An arena as the search sees it: cells by number, and sets of them.

use super::bits::Bits;
use crate::snake::{Arena, Cell, Heading};

/// Where a move into a wall leads.
pub(super) const NO_CELL: u32 = u32::MAX;

pub(super) struct Ground<B> {
    pub floor: B,
    pub floor_count: f32,
    /// The width and the height together.
    pub span: u32,
    width: u32,
    /// The cells that a move to the right can enter, and those that a move to the left can.
    from_left: B,
    from_right: B,
    /// The cells with a move that crosses an edge or a portal, if there are any.
    linked: Option<B>,
    pub spots: Vec<Spot>,
}

/// What is known of one cell.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub cell: Cell,
    /// By heading.
    pub next: [u32; 4],
    /// How many of its four sides are walls.
    pub walls: f32,
    /// From 0 at the centre to 1 in a corner.
    pub remoteness: f32,
}

impl<B: Bits> Ground<B> {
    pub fn new(arena: &Arena) -> Self {
        let size = arena.size();
        let number = |cell: Cell| size.index(cell) as u32;
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let spot = |cell: Cell| {
            let next = Heading::ALL.map(|way| arena.neighbour(cell, way).map_or(NO_CELL, number));
            let off_centre = (2 * cell.x).abs_diff(right) + (2 * cell.y).abs_diff(bottom);
            let off_centre = if arena.layout().wrap { 0 } else { off_centre };
            let walls = next.iter().filter(|&&next| next == NO_CELL).count() as f32;
            Spot {
                cell,
                next,
                walls,
                remoteness: f32::from(off_centre) / f32::from(right + bottom),
            }
        };
        let is_linked =
            |&cell: &Cell| arena.neighbours(cell).any(|(way, next)| next != cell.toward(way));
        let linked = B::of(arena.floor().filter(is_linked).map(number));
        Ground {
            floor: B::of(arena.floor().map(number)),
            floor_count: arena.floor_count() as f32,
            span: u32::from(size.width() + size.height()),
            width: size.width().into(),
            from_left: B::of(size.cells().filter(|cell| cell.x > 0).map(number)),
            from_right: B::of(size.cells().filter(|cell| cell.x < right).map(number)),
            linked: Some(linked).filter(|linked| !linked.is_empty()),
            spots: size.cells().map(spot).collect(),
        }
    }

    #[inline(always)]
    pub fn spot(&self, cell: u32) -> &Spot {
        &self.spots[cell as usize]
    }

    /// Every cell one move from any of these, with some that are not floor.
    #[inline(always)]
    pub fn spread(&self, cells: B) -> B {
        let sideways = cells.raised(1) & self.from_left | cells.lowered(1) & self.from_right;
        let near = sideways | cells.raised(self.width) | cells.lowered(self.width);
        match self.linked {
            Some(linked) => near | self.across_links(cells & linked),
            None => near,
        }
    }

    #[inline(never)]
    fn across_links(&self, cells: B) -> B {
        let next = cells.cells().flat_map(|cell| self.spot(cell).next);
        B::of(next.filter(|&cell| cell != NO_CELL))
    }
}
