//! The rules, for any number of priests, devils and seats.

use serde::{Deserialize, Serialize};

use super::{Bank, Load, State};

/// The people and the boat. Every value has a safe start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    priests: u32,
    devils: u32,
    seats: u32,
}

#[derive(Deserialize)]
struct Unchecked {
    priests: u32,
    devils: u32,
    seats: u32,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = PuzzleError;

    fn try_from(numbers: Unchecked) -> Result<Self, Self::Error> {
        Self::new(numbers.priests, numbers.devils, numbers.seats)
    }
}

/// Why some numbers make no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum PuzzleError {
    /// The game is lost before it begins.
    #[error("the priests are outnumbered from the start, by {devils} devils to {priests}")]
    Outnumbered {
        /// The priests asked for.
        priests: u32,
        /// The devils asked for.
        devils: u32,
    },
    /// There are no priests and no devils.
    #[error("there is nobody to cross: a puzzle needs at least one priest or devil")]
    Nobody,
    /// The boat has no seats.
    #[error("the boat needs at least one seat")]
    NoSeats,
    /// A number is over [`Puzzle::MAX_COUNT`].
    #[error("priests, devils and seats each have a limit of {}", Puzzle::MAX_COUNT)]
    TooLarge,
}

/// Why a state is not a position of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum StateError {
    /// The state counts people whom the puzzle does not have.
    #[error("it has {left} on the left bank, but the puzzle has only {everyone}")]
    OutOfRange {
        /// Who the state puts on the left bank.
        left: Load,
        /// Who there is.
        everyone: Load,
    },
    /// The game is already lost there.
    #[error("the priests are outnumbered on the {bank} bank, which has {people}")]
    Unsafe {
        /// Where.
        bank: Bank,
        /// Who is on that bank.
        people: Load,
    },
}

/// Why the boat cannot sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum CrossError {
    /// Nobody is aboard.
    #[error("there is nobody to row")]
    Empty,
    /// There are more people than seats.
    #[error("the boat does not seat so many")]
    Overloaded,
    /// The load has people who are not on the boat's bank.
    #[error("those people are not on the boat's bank")]
    NotThere,
}

/// Somewhere priests can be outnumbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// On a bank.
    Bank(Bank),
    /// In the boat, on the way over.
    Boat,
}

/// Why a crossing loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Danger {
    /// Where the priests are outnumbered.
    pub place: Place,
    /// Who is there.
    pub people: Load,
}

impl Puzzle {
    /// Three priests, three devils and two seats.
    pub const CLASSIC: Self = Self { priests: 3, devils: 3, seats: 2 };

    /// The most priests, devils or seats. It keeps the sum of any two counts inside an `i32`.
    pub const MAX_COUNT: u32 = 1_000_000_000;

    /// A puzzle that can be started, though perhaps not solved.
    pub const fn new(priests: u32, devils: u32, seats: u32) -> Result<Self, PuzzleError> {
        let everyone = Load { priests, devils };
        if priests > Self::MAX_COUNT || devils > Self::MAX_COUNT || seats > Self::MAX_COUNT {
            Err(PuzzleError::TooLarge)
        } else if everyone.total() == 0 {
            Err(PuzzleError::Nobody)
        } else if !everyone.is_safe() {
            Err(PuzzleError::Outnumbered { priests, devils })
        } else if seats == 0 {
            Err(PuzzleError::NoSeats)
        } else {
            Ok(Self { priests, devils, seats })
        }
    }

    /// How many priests there are.
    pub const fn priests(self) -> u32 {
        self.priests
    }

    /// How many devils there are.
    pub const fn devils(self) -> u32 {
        self.devils
    }

    /// How many people the boat holds.
    pub const fn seats(self) -> u32 {
        self.seats
    }

    /// All the people.
    pub const fn everyone(self) -> Load {
        Load { priests: self.priests, devils: self.devils }
    }

    /// Everyone and the boat on the right bank.
    pub const fn start(self) -> State {
        State { devils: 0, priests: 0, boat: Bank::Right }
    }

    /// Everyone and the boat on the left bank.
    pub const fn goal(self) -> State {
        State { devils: self.devils, priests: self.priests, boat: Bank::Left }
    }

    /// Whether `state` is the goal.
    pub fn is_goal(self, state: State) -> bool {
        state == self.goal()
    }

    /// Who is on `bank`, with the passengers if the boat is docked there.
    #[inline]
    pub fn on_bank(self, state: State, bank: Bank) -> Load {
        match bank {
            Bank::Left => Load { priests: state.priests, devils: state.devils },
            Bank::Right => Load {
                priests: self.priests.saturating_sub(state.priests),
                devils: self.devils.saturating_sub(state.devils),
            },
        }
    }

    /// Accepts a state that is in range and safe on both banks.
    #[inline]
    pub fn check(self, state: State) -> Result<(), StateError> {
        if state.priests > self.priests || state.devils > self.devils {
            let left = self.on_bank(state, Bank::Left);
            return Err(StateError::OutOfRange { left, everyone: self.everyone() });
        }
        for bank in [Bank::Left, Bank::Right] {
            let people = self.on_bank(state, bank);
            if !people.is_safe() {
                return Err(StateError::Unsafe { bank, people });
            }
        }
        Ok(())
    }

    /// Sails with `load`. A losing crossing is allowed: ask [`Self::danger`] afterwards.
    pub fn cross(self, state: State, load: Load) -> Result<State, CrossError> {
        let here = self.on_bank(state, state.boat);
        if load.total() == 0 {
            Err(CrossError::Empty)
        } else if load.total() > self.seats {
            Err(CrossError::Overloaded)
        } else if load.priests > here.priests || load.devils > here.devils {
            Err(CrossError::NotThere)
        } else {
            Ok(state.after(load))
        }
    }

    /// Why the crossing that carried `load` and ended in `state` loses, if it does.
    ///
    /// The first danger along the way is given: the bank left behind, the boat, the bank reached.
    pub fn danger(self, state: State, load: Load) -> Option<Danger> {
        let on = |bank| Danger { place: Place::Bank(bank), people: self.on_bank(state, bank) };
        [on(state.boat.opposite()), Danger { place: Place::Boat, people: load }, on(state.boat)]
            .into_iter()
            .find(|danger| !danger.people.is_safe())
    }
}
