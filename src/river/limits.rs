//! How large a puzzle each job takes on.
//!
//! A puzzle's size is known from its three numbers, so one within the limits never fails halfway.
//! One past them still gets a short try, because a tiny boat or a start near the goal may leave
//! only a few states to visit.

use super::Puzzle;

/// The most states, and the most moves, that the short try may visit.
const TRY_STATES: u64 = 200_000;
const TRY_MOVES: u64 = 10_000_000;

/// The largest puzzle that a job is sure to accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    /// The job, as an error names it.
    pub job: &'static str,
    /// The most safe states.
    pub states: u64,
    /// The most moves, counted as safe states times the loads one state can offer.
    pub moves: u64,
}

/// A puzzle is too large for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum LimitError {
    /// There are too many people.
    #[error(
        "this puzzle has {states} safe states, over the limit of {} states for {}",
        limits.states, limits.job
    )]
    States {
        /// The puzzle's safe states.
        states: u64,
        /// The limits it is past.
        limits: Limits,
    },
    /// There are too many seats for so many people.
    #[error(
        "with {seats} seats this puzzle has up to {loads} loads in each of {states} states, \
         over the limit of {} moves for {}",
        limits.moves, limits.job
    )]
    Moves {
        /// The puzzle's seats.
        seats: u32,
        /// The most loads one state can offer.
        loads: u64,
        /// The puzzle's safe states.
        states: u64,
        /// The limits it is past.
        limits: Limits,
    },
}

impl Limits {
    /// For [`solve`](super::solve) and [`hint`](super::hint()).
    pub const SEARCH: Self = Self { job: "a search", states: 64_000_000, moves: 4_000_000_000 };
    /// For a [`Trace`](super::Trace).
    pub const TRACE: Self = Self { job: "a trace", states: 8_000_000, ..Self::SEARCH };
    /// For a [`Graph`](super::Graph).
    pub const GRAPH: Self = Self { job: "a graph", states: 4_000_000, moves: 40_000_000 };
    /// For a graph that is drawn whole.
    pub const DRAWING: Self = Self { job: "a drawing", states: 2_000, moves: 100_000 };

    /// Which limit `puzzle` is past, if any.
    pub(super) fn exceeded_by(self, puzzle: Puzzle) -> Option<LimitError> {
        let (states, loads) = (puzzle.safe_states(), most_loads(puzzle));
        if states > self.states {
            Some(LimitError::States { states, limits: self })
        } else if states.saturating_mul(loads) > self.moves {
            Some(LimitError::Moves { seats: puzzle.seats(), loads, states, limits: self })
        } else {
            None
        }
    }

    /// How many states the short try may visit.
    pub(super) fn short_try(self, puzzle: Puzzle) -> u64 {
        self.states.min(TRY_STATES).min(self.moves.min(TRY_MOVES) / most_loads(puzzle))
    }
}

/// An upper bound on the loads that any one state offers.
fn most_loads(puzzle: Puzzle) -> u64 {
    let seats = u64::from(puzzle.seats());
    let safe_in_boat = (seats / 2 + 1) * (seats - seats / 2 + 1) - 1 + seats;
    let devil_counts = seats.min(puzzle.devils().into()) + 1;
    let priest_counts = (seats.min(puzzle.priests().into()) + 1).min(puzzle.row_length());
    safe_in_boat.min(devil_counts * priest_counts)
}
