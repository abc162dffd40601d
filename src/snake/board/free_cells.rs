//! The cells under no snake, kept so that one can be drawn, taken or given back in O(1).

use crate::snake::{Arena, Cell, Size};

const TAKEN: u32 = u32::MAX;
/// Set in the slot of a free cell that holds a food or a bonus.
const FRUIT: u32 = 1 << 31;

#[derive(Clone, Debug)]
pub(super) struct FreeCells {
    pub size: Size,
    /// In no order.
    cells: Vec<Cell>,
    /// For each cell of the board, its place in `cells`, or [`TAKEN`].
    slots: Vec<u32>,
}

impl FreeCells {
    pub fn new(arena: &Arena) -> Self {
        let size = arena.size();
        let mut free = Self {
            size,
            cells: Vec::with_capacity(arena.floor_count()),
            slots: vec![TAKEN; size.area()],
        };
        arena.floor().for_each(|cell| free.give_back(cell));
        free
    }

    #[inline]
    pub fn all(&self) -> &[Cell] {
        &self.cells
    }

    #[inline(always)]
    fn slot(&self, cell: Cell) -> u32 {
        if self.size.contains(cell) { self.slots[self.size.index(cell)] } else { TAKEN }
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.slot(cell) != TAKEN
    }

    /// Whether the cell is free and holds no fruit.
    #[inline(always)]
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.slot(cell) < FRUIT
    }

    #[inline]
    pub fn set_fruit(&mut self, cell: Cell, has_fruit: bool) {
        let slot = &mut self.slots[self.size.index(cell)];
        *slot = if has_fruit { *slot | FRUIT } else { *slot & !FRUIT };
    }

    #[inline]
    pub fn take(&mut self, cell: Cell) {
        let place = std::mem::replace(&mut self.slots[self.size.index(cell)], TAKEN) & !FRUIT;
        self.cells.swap_remove(place as usize);
        if let Some(&moved) = self.cells.get(place as usize) {
            let slot = &mut self.slots[self.size.index(moved)];
            *slot = *slot & FRUIT | place;
        }
    }

    #[inline]
    pub fn give_back(&mut self, cell: Cell) {
        self.slots[self.size.index(cell)] = self.cells.len() as u32;
        self.cells.push(cell);
    }

    /// Takes a bare cell, and gives back another in its place.
    #[inline(always)]
    pub fn exchange(&mut self, taken: Cell, freed: Cell) {
        let place = std::mem::replace(&mut self.slots[self.size.index(taken)], TAKEN);
        self.slots[self.size.index(freed)] = place;
        self.cells[place as usize] = freed;
    }
}
