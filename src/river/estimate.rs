//! The estimate that guides greedy search and A*.
//!
//! It is the exact cost of an easier puzzle, with the same seats but no dangers, no weights, and
//! everyone able to row. Every real crossing is also a crossing there, so the estimate is never too
//! high, and falls by at most one crossing's cost with each crossing.

use super::state::Place;

/// The fewest crossings that bring `waiting` people to the left bank in the easier puzzle.
///
/// Each round trip gains a boatload less the rower who comes back. A boat of one seat is counted
/// as one of two, since it gains nobody.
pub(super) fn fewest_crossings(waiting: u64, seats: u32, boat: Place) -> u64 {
    let seats = u64::from(seats.max(2));
    let from_afar = |waiting: u64| 2 * waiting.saturating_sub(seats).div_ceil(seats - 1) + 1;
    match boat {
        Place::Left if waiting == 0 => 0,
        Place::Left => 1 + from_afar(waiting + 1),
        Place::Right | Place::Island => from_afar(waiting),
    }
}
