//! The safe states, packed into a table.
//!
//! With `d` devils on the left, a safe state has there no priests, or all of them, or from `d` to
//! `d + spare`, where `spare` is priests less devils. So the safe states pack into a table with a
//! row of `spare + 3` for each `d`: it needs no hashing, and a million pairs take six million
//! slots, not two million million.

use crate::river::state::Place;

/// The numbers of a puzzle of Priests and Devils. Its start is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct HeadCounts {
    /// Those who must not be outnumbered.
    pub priests: u32,
    /// Those who must not outnumber.
    pub devils: u32,
    /// The most aboard.
    pub seats: u32,
}

/// The left bank's counts, and the boat.
#[derive(Clone, Copy, Debug)]
pub(in crate::river) struct PairState {
    pub(in crate::river) devils: u32,
    pub(in crate::river) priests: u32,
    pub(in crate::river) boat: Place,
}

impl HeadCounts {
    /// How many states are safe, reachable or not.
    pub(in crate::river) fn safe_states(self) -> u64 {
        // The first and last rows each hold one state twice over, for either side of the boat.
        self.table_length() - if self.priests == 0 { 0 } else { 4 }
    }

    /// An upper bound on the loads that any one state offers.
    pub(in crate::river) fn most_loads(self) -> u64 {
        let seats = u64::from(self.seats);
        let safe_in_boat = (seats / 2 + 1) * (seats - seats / 2 + 1) - 1 + seats;
        let devil_counts = seats.min(self.devils.into()) + 1;
        let priest_counts = (seats.min(self.priests.into()) + 1).min(self.row_length().into());
        safe_in_boat.min(devil_counts * priest_counts)
    }

    #[inline]
    fn row_length(self) -> u32 {
        if self.priests == 0 { 1 } else { self.priests - self.devils + 3 }
    }

    pub(in crate::river) fn table_length(self) -> u64 {
        2 * (u64::from(self.devils) + 1) * u64::from(self.row_length())
    }

    /// Where a safe state is in a table, which must be shorter than 2^32.
    #[inline]
    pub(in crate::river) fn slot_of(self, state: PairState) -> u32 {
        let column = match state.priests {
            0 => 0,
            priests if priests == self.priests => self.row_length() - 1,
            priests => priests - state.devils + 1,
        };
        2 * (state.devils * self.row_length() + column) + state.boat as u32
    }

    #[inline]
    pub(in crate::river) fn state_in(self, slot: u32) -> PairState {
        let (devils, column) = (slot / 2 / self.row_length(), slot / 2 % self.row_length());
        let priests = match column {
            0 => 0,
            column if column == self.row_length() - 1 => self.priests,
            column => devils + column - 1,
        };
        PairState {
            devils,
            priests,
            boat: if slot.is_multiple_of(2) { Place::Left } else { Place::Right },
        }
    }
}
