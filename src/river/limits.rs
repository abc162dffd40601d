//! How large a puzzle each job takes on.
//!
//! A bound on a puzzle's size is known from its rules, so one within the limits never fails
//! halfway. One past them still gets a short try, because its dangers, a tiny boat or a start near
//! the goal may leave only a few states to visit.

use super::puzzle::{MoveGenerator, Puzzle};
use crate::search::{self, Search};

/// The most states that the short try may hold.
const TRY_STATES: u64 = 400_000;
/// The most moves that it may look at.
const TRY_MOVES: u64 = 10_000_000;
/// The most expansions of iterative deepening, and the most moves in all of them.
const DEEPENING_EXPANSIONS: u64 = 5_000_000;
const DEEPENING_MOVES: u64 = 500_000_000;

/// The largest puzzle that a job is sure to accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    /// The job, as an error names it.
    pub job: &'static str,
    /// The most states, as [`Puzzle::most_states`] counts them.
    pub states: u64,
    /// The most moves, counted as states times the loads one state can offer.
    pub moves: u64,
}

/// A puzzle is too large for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum LimitError {
    /// There are too many people.
    #[error(
        "this puzzle has up to {states} states, over the limit of {} states for {}",
        limits.states, limits.job
    )]
    States {
        /// The puzzle's states.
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
        /// The puzzle's states.
        states: u64,
        /// The limits it is past.
        limits: Limits,
    },
    /// Iterative deepening would go on too long.
    #[error(
        "iterative deepening stopped at its limit of {0} expansions; BFS finds as short a route"
    )]
    Expansions(usize),
}

impl Limits {
    /// For DFS, BFS and the hint on Priests and Devils, which keep four bytes a state.
    pub const PAIRS: Self = Self { job: "a search", states: 64_000_000, moves: 4_000_000_000 };
    /// For every other search and hint.
    pub const SEARCH: Self = Self { states: 8_000_000, ..Self::PAIRS };
    /// For a [`trace`](super::trace()).
    pub const TRACE: Self = Self { job: "a trace", ..Self::SEARCH };
    /// For a [`Graph`](super::Graph).
    pub const GRAPH: Self = Self { job: "a graph", states: 4_000_000, moves: 40_000_000 };
    /// For a graph that is drawn whole.
    pub const DRAWING: Self = Self { job: "a drawing", states: 2_000, moves: 100_000 };
    /// For a [`Play`](super::Play).
    pub const GAME: Self = Self { job: "the game", states: 20_000, moves: 1_000_000 };

    pub(super) fn of_search(puzzle: &Puzzle, search: Search) -> Self {
        let is_lean = puzzle.pairs().is_some() && matches!(search, Search::Dfs | Search::Bfs);
        if is_lean { Self::PAIRS } else { Self::SEARCH }
    }

    /// Which limit `puzzle` is past, if any.
    pub(super) fn exceeded_by(self, puzzle: &Puzzle) -> Option<LimitError> {
        let (states, loads) = (puzzle.most_states(), puzzle.most_loads());
        if states > self.states {
            Some(LimitError::States { states, limits: self })
        } else if states.saturating_mul(loads) > self.moves {
            Some(LimitError::Moves { seats: puzzle.rules().seats, loads, states, limits: self })
        } else {
            None
        }
    }

    /// How many moves the short try may look at.
    pub(super) fn moves_to_try(self) -> u64 {
        self.moves.min(TRY_MOVES)
    }

    /// Where a search of `puzzle` must stop.
    pub(crate) fn for_search(self, puzzle: &Puzzle) -> search::Limits {
        // Bidirectional search may hold a state once for each end.
        let states = match self.exceeded_by(puzzle) {
            None => 2 * self.states,
            Some(_) => self.states.min(TRY_STATES),
        };
        let expansions = DEEPENING_EXPANSIONS.min(DEEPENING_MOVES / puzzle.most_loads().max(1));
        search::Limits { states: states as usize, expansions: expansions.min(self.states) as usize }
    }
}

impl Puzzle {
    /// For Priests and Devils, how many states are safe. For other puzzles, how many ways there are
    /// to place the cast and the boat.
    pub fn most_states(&self) -> u64 {
        if let Some(counts) = self.pairs() {
            return counts.safe_states();
        }
        let ways = |count: u64| match self.rules().island {
            true => (count + 1) * (count + 2) / 2,
            false => count + 1,
        };
        let each = self.cast().iter().map(|member| ways(member.count.into()));
        each.fold(self.places().len() as u64, u64::saturating_mul)
    }

    /// An upper bound on the crossings that any one state offers.
    pub(super) fn most_loads(&self) -> u64 {
        match self.generator() {
            MoveGenerator::Pairs(counts) => counts.most_loads(),
            MoveGenerator::Table(table) => (table.loads.len() * (self.places().len() - 1)) as u64,
        }
    }
}
