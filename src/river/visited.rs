//! The visited set: numbers states in the order a search finds them.
//!
//! With `d` devils on the left, a safe state has there no priests, or all of them, or from `d` to
//! `d + spare`, where `spare` is priests less devils. So the safe states pack into a table with a
//! row of `spare + 3` for each `d`: it needs no hashing, and a million pairs take six million
//! slots, not two million million.

use rustc_hash::FxHashMap;

use super::{LimitError, Limits, Puzzle, State};

impl Puzzle {
    /// How many states are safe, reachable or not.
    pub fn safe_states(self) -> u64 {
        // The first and last rows each hold one state twice over, for either side of the boat.
        self.slots() - if self.priests() == 0 { 0 } else { 4 }
    }

    pub(super) fn row_length(self) -> u64 {
        if self.priests() == 0 { 1 } else { u64::from(self.priests() - self.devils()) + 3 }
    }

    fn slots(self) -> u64 {
        2 * (u64::from(self.devils()) + 1) * self.row_length()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Visited {
    puzzle: Puzzle,
    store: Store,
    count: u32,
}

/// Both stores hold a state's number plus one, so that a fresh table is zeroed memory, which the
/// system supplies only where a search goes.
#[derive(Clone, Debug)]
enum Store {
    Table {
        slots: Vec<u32>,
        row_length: usize,
    },
    /// For the short try at a puzzle past its limits.
    Map {
        entries: FxHashMap<State, u32>,
        room: u64,
        error: LimitError,
    },
}

impl Visited {
    pub(super) fn new(puzzle: Puzzle, limits: Limits) -> Self {
        let store = match limits.exceeded_by(puzzle) {
            None => Store::Table {
                slots: vec![0; puzzle.slots() as usize],
                row_length: puzzle.row_length() as usize,
            },
            Some(error) => {
                Store::Map { entries: FxHashMap::default(), room: limits.short_try(puzzle), error }
            }
        };
        Self { puzzle, store, count: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.count as usize
    }

    /// Gives a safe `state` the next number, or returns the one it already has.
    #[inline]
    pub(super) fn insert(&mut self, state: State) -> Result<Option<usize>, LimitError> {
        let entry = match &mut self.store {
            Store::Table { slots, row_length } => &mut slots[slot(self.puzzle, *row_length, state)],
            Store::Map { room, error, .. } if u64::from(self.count) > *room => return Err(*error),
            Store::Map { entries, .. } => map_entry(entries, state),
        };
        if *entry != 0 {
            return Ok(Some(*entry as usize - 1));
        }
        self.count += 1;
        *entry = self.count;
        Ok(None)
    }

    /// The number of any state, safe or not, if it has one.
    #[inline]
    pub(super) fn get(&self, state: State) -> Option<usize> {
        self.puzzle.check(state).ok()?;
        let entry = match &self.store {
            Store::Table { slots, row_length } => slots[slot(self.puzzle, *row_length, state)],
            Store::Map { entries, .. } => *entries.get(&state)?,
        };
        (entry as usize).checked_sub(1)
    }
}

/// Kept out of line so that hashing does not crowd the searches' inner loops.
#[cold]
fn map_entry(entries: &mut FxHashMap<State, u32>, state: State) -> &mut u32 {
    entries.entry(state).or_default()
}

#[inline]
fn slot(puzzle: Puzzle, row_length: usize, state: State) -> usize {
    let column = match state.priests {
        0 => 0,
        priests if priests == puzzle.priests() => row_length - 1,
        priests => (priests - state.devils) as usize + 1,
    };
    2 * (state.devils as usize * row_length + column) + state.boat as usize
}
