//! A search in which a student breaks the ties.

use std::hash::Hash;

use super::outcome::Limits;
use super::space::{Cost, Space};
use super::trace::Trace;

impl<T: Copy + Eq + Hash> Trace<T> {
    /// The same search up to `step`, which then expands `pick` if that is among the tied states.
    pub fn breaking_tie(
        &self,
        space: &impl Space<State = T>,
        limits: Limits,
        step: usize,
        pick: T,
    ) -> Self {
        let so_far = self.expansions().take(step).map(|visit| visit.state);
        let space = WithPicks { space, picks: so_far.chain([pick]).collect() };
        Self::record(&space, self.visits()[0].state, self.search(), limits)
    }
}

struct WithPicks<'a, S: Space> {
    space: &'a S,
    picks: Vec<S::State>,
}

impl<S: Space> Space for WithPicks<'_, S> {
    type State = S::State;

    fn tie_break(&self, expanded: usize) -> Option<S::State> {
        self.picks.get(expanded).copied()
    }

    fn goal(&self) -> S::State {
        self.space.goal()
    }

    fn successors(&self, state: S::State) -> impl Iterator<Item = (S::State, Cost)> {
        self.space.successors(state)
    }

    fn predecessors(&self, state: S::State) -> impl Iterator<Item = (S::State, Cost)> {
        self.space.predecessors(state)
    }

    fn estimate(&self, state: S::State) -> Cost {
        self.space.estimate(state)
    }

    fn least_cost(&self) -> Cost {
        self.space.least_cost()
    }

    fn is_uniform(&self) -> bool {
        self.space.is_uniform()
    }
}
