//! Searches the table.

use super::loads::PairMoves;
use super::table::{HeadCounts, PairState};
use crate::river::estimate::fewest_crossings;
use crate::river::state::Place;
use crate::search::{Cost, Distances, Event, Limits, Outcome, Search, Searcher, Space};

/// A smaller boat has too few loads to gain by taking them in runs.
const MOST_SEATS_WITHOUT_RUNS: u32 = 7;

impl HeadCounts {
    pub(in crate::river) fn search(
        self,
        from: PairState,
        search: Search,
        limits: Limits,
        observe: impl FnMut(Event<u32>),
    ) -> Outcome<u32> {
        let (mut searcher, from) = (Searcher::default(), self.slot_of(from));
        if self.seats <= MOST_SEATS_WITHOUT_RUNS {
            searcher.run(&PairSpace::<false>(self), from, search, limits, observe)
        } else {
            searcher.run(&PairSpace::<true>(self), from, search, limits, observe)
        }
    }

    /// The least cost to the goal from `state`, and from any safe state that is nearer.
    pub(in crate::river) fn costs_left(
        self,
        state: PairState,
    ) -> impl Fn(PairState) -> Option<Cost> {
        let space = PairSpace::<false>(self);
        let (goal, target) = (space.goal(), Some(self.slot_of(state)));
        let costs = if self.seats <= MOST_SEATS_WITHOUT_RUNS {
            Distances::measure(&space, goal, target, Limits::DEFAULT)
        } else {
            Distances::measure(&PairSpace::<true>(self), goal, target, Limits::DEFAULT)
        };
        move |state| costs.as_ref()?.get(&space, self.slot_of(state))
    }
}

/// A puzzle whose table is shorter than 2^32. A state is its slot, so a route takes four bytes a
/// crossing.
struct PairSpace<const IN_RUNS: bool>(HeadCounts);

impl<const IN_RUNS: bool> Space for PairSpace<IN_RUNS> {
    type State = u32;

    fn goal(&self) -> u32 {
        let HeadCounts { priests, devils, .. } = self.0;
        self.0.slot_of(PairState { devils, priests, boat: Place::Left })
    }

    #[inline]
    fn successors(&self, slot: u32) -> impl Iterator<Item = (u32, Cost)> {
        SlotMoves(self.0, self.0.moves::<IN_RUNS>(self.0.state_in(slot)))
    }

    #[inline]
    fn predecessors(&self, slot: u32) -> impl Iterator<Item = (u32, Cost)> {
        self.successors(slot)
    }

    fn estimate(&self, slot: u32) -> Cost {
        let state = self.0.state_in(slot);
        let waiting = self.0.priests - state.priests + self.0.devils - state.devils;
        fewest_crossings(waiting.into(), self.0.seats, state.boat)
    }

    fn is_uniform(&self) -> bool {
        true
    }

    fn slots(&self) -> usize {
        self.0.table_length() as usize
    }

    #[inline]
    fn slot(&self, slot: u32) -> usize {
        slot as usize
    }
}

/// Unlike an adapter's, its fold is sure to be inlined into the searches.
struct SlotMoves<const IN_RUNS: bool>(HeadCounts, PairMoves<IN_RUNS>);

impl<const IN_RUNS: bool> Iterator for SlotMoves<IN_RUNS> {
    type Item = (u32, Cost);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.1.next().map(|next| (self.0.slot_of(next), 1))
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, sum: B, mut add: F) -> B {
        let Self(counts, moves) = self;
        moves.fold(
            sum,
            #[inline(always)]
            |sum, next| add(sum, (counts.slot_of(next), 1)),
        )
    }
}
