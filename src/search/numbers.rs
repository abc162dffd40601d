//! The visited set: numbers states in the order that a search finds them.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::space::Space;

/// A set of states, numbered from 0 in the order added.
#[derive(Clone, Debug)]
pub struct Numbers<T> {
    /// An entry is a number plus `first`. Lower entries are from before a reset, so nothing is
    /// cleared, and a fresh table is zeroed memory that the system supplies as it is needed.
    table: Vec<u32>,
    hashed: FxHashMap<T, u32>,
    first: u32,
    next: u32,
}

impl<T> Default for Numbers<T> {
    fn default() -> Self {
        Self { table: Vec::new(), hashed: FxHashMap::default(), first: 1, next: 1 }
    }
}

impl<T: Copy + Eq + Hash> Numbers<T> {
    /// Forgets every state, and makes room for those of `space`.
    pub fn reset(&mut self, space: &impl Space<State = T>) {
        if self.table.len() != space.slots() || self.next > u32::MAX / 2 {
            self.table = vec![0; space.slots()];
            self.next = 1;
        }
        self.hashed.clear();
        self.first = self.next;
    }

    /// How many states it holds.
    #[inline]
    pub fn count(&self) -> usize {
        (self.next - self.first) as usize
    }

    /// Gives `state` the next number, or returns the one that it already has.
    #[inline(always)]
    pub fn insert(&mut self, space: &impl Space<State = T>, state: T) -> Option<usize> {
        let entry = match self.table.get_mut(space.slot(state)) {
            Some(entry) => entry,
            None => hashed_entry(&mut self.hashed, state),
        };
        if *entry >= self.first {
            return Some((*entry - self.first) as usize);
        }
        *entry = self.next;
        self.next += 1;
        None
    }

    /// The number of `state`, if it has one.
    #[inline]
    pub fn get(&self, space: &impl Space<State = T>, state: T) -> Option<usize> {
        let entry = match self.table.get(space.slot(state)) {
            Some(&entry) => entry,
            None => hashed_value(&self.hashed, state),
        };
        entry.checked_sub(self.first).map(|number| number as usize)
    }
}

/// Kept out of line so that hashing does not crowd the searches' inner loops.
#[inline(never)]
fn hashed_entry<T: Eq + Hash>(hashed: &mut FxHashMap<T, u32>, state: T) -> &mut u32 {
    hashed.entry(state).or_default()
}

#[inline(never)]
fn hashed_value<T: Eq + Hash>(hashed: &FxHashMap<T, u32>, state: T) -> u32 {
    hashed.get(&state).copied().unwrap_or(0)
}
