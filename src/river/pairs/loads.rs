//! Solves the safety rule for the number of priests instead of testing each load. So a state costs
//! one step for each number of devils plus one for each safe load, however large the boat.

use super::table::{HeadCounts, PairState};
use crate::river::state::Place;

impl HeadCounts {
    /// The states one safe crossing from a safe state: by devils aboard, then by priests.
    #[inline]
    pub(in crate::river) fn moves<const IN_RUNS: bool>(
        self,
        state: PairState,
    ) -> PairMoves<IN_RUNS> {
        let left = (state.devils as i32, state.priests as i32);
        let right = (self.devils as i32 - left.0, self.priests as i32 - left.1);
        let (here, there, sign) = match state.boat {
            Place::Left => (left, right, -1),
            Place::Right | Place::Island => (right, left, 1),
        };
        let seats = self.seats as i32;
        // Devils who sail alone endanger only the far bank.
        let most_alone = if there.1 == 0 { seats } else { seats.min(there.1 - there.0) };
        PairMoves {
            state,
            sign,
            devils: 0,
            priests: 1,
            seats,
            most_alone,
            most_devils: here.0.min(most_alone.max(here.1.min(seats / 2))),
            priests_here: here.1,
            margin_here: here.1 - here.0,
            shortfall_there: (there.0 - there.1).max(0),
        }
    }
}

/// With `IN_RUNS`, folding goes through straight runs of loads, which pays in a large boat.
#[derive(Clone, Debug)]
pub(in crate::river) struct PairMoves<const IN_RUNS: bool> {
    state: PairState,
    /// Whether a load adds to the left bank or takes from it.
    sign: i32,
    /// The next load to consider.
    devils: i32,
    priests: i32,
    seats: i32,
    most_alone: i32,
    most_devils: i32,
    priests_here: i32,
    /// Priests less devils on the boat's bank, and the priests that the far bank's devils need.
    margin_here: i32,
    shortfall_there: i32,
}

impl<const IN_RUNS: bool> PairMoves<IN_RUNS> {
    /// The next safe load, as devils and priests.
    #[inline(always)]
    fn next_load(&mut self) -> Option<(i32, i32)> {
        while self.devils <= self.most_devils {
            let devils = self.devils;
            let most_priests = self.priests_here.min(self.seats - devils);
            let most_who_leave_enough = self.margin_here + devils;
            let mut priests = self.priests;
            if priests > 0 || devils > self.most_alone {
                priests = priests.max(devils + self.shortfall_there);
                // If those who stay would be outnumbered, none may stay.
                if priests > most_who_leave_enough {
                    priests = priests.max(self.priests_here);
                }
            }
            let is_last = priests >= most_priests
                || (priests >= most_who_leave_enough && most_priests < self.priests_here);
            self.devils += i32::from(is_last);
            self.priests = if is_last { 0 } else { priests + 1 };
            if priests <= most_priests {
                return Some((devils, priests));
            }
        }
        None
    }

    /// Takes the loads that follow this one in a straight line. Returns how many there are, and
    /// how many more devils and priests each has than the last.
    #[inline(always)]
    fn take_run(&mut self, devils: i32, priests: i32) -> (i32, [i32; 2]) {
        if !IN_RUNS {
            return (0, [0, 0]);
        }
        let is_devils_only =
            self.priests_here == 0 || self.shortfall_there > self.seats - 2 * devils;
        let is_pairs_only = self.margin_here == 0
            && self.shortfall_there == 0
            && self.most_alone <= 0
            && self.priests_here > self.seats;
        if is_devils_only || is_pairs_only {
            self.devils = self.most_devils + 1;
            return match is_devils_only {
                true => (self.most_devils.min(self.most_alone) - devils, [1, 0]),
                false => (self.most_devils - devils, [1, 1]),
            };
        }
        let last = (self.margin_here + devils).min(self.priests_here).min(self.seats - devils);
        if priests == 0 || last <= priests {
            return (0, [0, 0]);
        }
        self.priests = last + 1;
        (last - priests, [0, 1])
    }

    #[inline(always)]
    fn after(&self, devils: i32, priests: i32) -> PairState {
        PairState {
            devils: self.state.devils.wrapping_add_signed(self.sign * devils),
            priests: self.state.priests.wrapping_add_signed(self.sign * priests),
            boat: self.state.boat.opposite(),
        }
    }
}

impl<const IN_RUNS: bool> Iterator for PairMoves<IN_RUNS> {
    type Item = PairState;

    #[inline]
    fn next(&mut self) -> Option<PairState> {
        self.next_load().map(|(devils, priests)| self.after(devils, priests))
    }

    /// The same loads as [`Self::next`] gives, a run at a time.
    #[inline(always)]
    fn fold<B, F: FnMut(B, PairState) -> B>(mut self, mut sum: B, mut add: F) -> B {
        while let Some((mut devils, mut priests)) = self.next_load() {
            let (more, step) = self.take_run(devils, priests);
            for _ in 0..more + 1 {
                sum = add(sum, self.after(devils, priests));
                devils += step[0];
                priests += step[1];
            }
        }
        sum
    }
}
