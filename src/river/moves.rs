//! The move generator that every search shares.
//!
//! It solves the safety rule for the number of priests instead of testing each load, so a state
//! costs one step for each number of devils plus one for each safe load, however large the boat.

use super::{Load, Puzzle, State};

/// The safe crossings from one state, each as its load and the state it reaches.
#[derive(Clone, Debug)]
pub struct Moves {
    state: State,
    /// The next load to consider.
    devils: i32,
    priests: i32,
    seats: i32,
    most_devils: i32,
    priests_here: i32,
    no_priests_there: bool,
    /// Priests less devils, on the boat's bank and on the far bank.
    margin_here: i32,
    margin_there: i32,
}

impl Puzzle {
    /// The crossings from `state` that do not lose: by devils aboard, then by priests, ascending.
    ///
    /// A state that fails [`Self::check`] has none.
    #[inline]
    pub fn moves(self, state: State) -> Moves {
        let here = self.on_bank(state, state.boat);
        let there = self.on_bank(state, state.boat.opposite());
        let margin = |people: Load| people.priests.wrapping_sub(people.devils) as i32;
        Moves {
            state,
            devils: 0,
            priests: 1,
            seats: self.seats() as i32,
            most_devils: self.check(state).map_or(-1, |()| here.devils.min(self.seats()) as i32),
            priests_here: here.priests as i32,
            no_priests_there: there.priests == 0,
            margin_here: margin(here),
            margin_there: margin(there),
        }
    }
}

impl Moves {
    /// Skips the loads up to and including `load`.
    #[inline]
    pub(super) fn resume_after(&mut self, load: Load) {
        self.devils = load.devils as i32;
        self.priests = load.priests as i32 + 1;
    }

    /// The fewest priests, `self.priests` or more, who can safely sail with `self.devils`.
    #[inline]
    fn fewest_priests(&self) -> Option<i32> {
        let needed_there = self.devils - self.margin_there;
        // Devils who sail alone endanger only the far bank.
        if self.priests == 0 && (self.no_priests_there || needed_there <= 0) {
            return Some(0);
        }
        let mut priests = self.priests.max(self.devils).max(needed_there);
        // If those who stay would be outnumbered, none may stay.
        if priests > self.margin_here + self.devils {
            priests = priests.max(self.priests_here);
        }
        (priests <= self.priests_here.min(self.seats - self.devils)).then_some(priests)
    }
}

impl Iterator for Moves {
    type Item = (Load, State);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.devils <= self.most_devils {
            if let Some(priests) = self.fewest_priests() {
                let load = Load { priests: priests as u32, devils: self.devils as u32 };
                self.resume_after(load);
                return Some((load, self.state.after(load)));
            }
            self.devils += 1;
            self.priests = 0;
        }
        None
    }
}
