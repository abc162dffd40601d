//! Judges a student's guess at the state that a search expands next.

use std::hash::Hash;

use super::method::Search;
use super::space::{Cost, Space};
use super::trace::Trace;
use super::visit::Visit;

/// What a guess is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The search expands that state next.
    Right,
    /// It could as well: only the order of equals made it take another.
    Tied,
    /// It could not.
    Wrong(Mistake),
}

/// Why a search does not expand a state next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The search has ended.
    Finished,
    /// The state is not in the frontier: the search has not reached it.
    NotReached,
    /// The search takes the way that leads farthest from the goal, and this one is nearer.
    NotFarthest,
    /// The state has been expanded already.
    AlreadyExpanded,
    /// A depth-first search goes on from the deepest state that has a new neighbour, and this state
    /// is not one of those neighbours.
    NotFromDeepest,
    /// Iterative deepening may make only so many moves in this round.
    PastDepthLimit {
        /// That many.
        limit: usize,
    },
    /// Iterative deepening knows a shorter way to the state.
    ShorterWayKnown,
    /// A depth-first search, and each round of iterative deepening, begins at the start.
    BeginsAtStart,
    /// Another state in the frontier has a lower [`Trace::priority`]: fewer moves for BFS, a lower
    /// g for uniform cost and bidirectional search, h for greedy search, f for A*.
    NotLowest {
        /// The guess's.
        guessed: Cost,
        /// The lowest in the frontier.
        lowest: Cost,
    },
}

impl<T: Copy + Eq + Hash> Trace<T> {
    /// Judges the guess that the search, standing at `step`, expands `guess` next.
    pub fn judge(&self, space: &impl Space<State = T>, step: usize, guess: T) -> Judgement {
        let Some(next) = self.expanded_at(step.saturating_add(1)) else {
            return Judgement::Wrong(Mistake::Finished);
        };
        if next.state == guess {
            return Judgement::Right;
        }
        let mistake = if self.search().is_depth_first() {
            self.depth_first_mistake(space, step, next, guess)
        } else {
            self.queue_mistake(step, next, guess)
        };
        mistake.map_or(Judgement::Tied, Judgement::Wrong)
    }

    fn knows(&self, step: usize, state: T) -> bool {
        self.marks(step).any(|(visit, _)| visit.state == state)
    }

    fn queue_mistake(&self, step: usize, next: &Visit<T>, guess: T) -> Option<Mistake> {
        match self.frontier(step).into_iter().find(|visit| visit.state == guess) {
            Some(visit) => {
                let (guessed, lowest) = (self.priority(visit), self.priority(next));
                (guessed > lowest).then_some(Mistake::NotLowest { guessed, lowest })
            }
            None if self.knows(step, guess) => Some(Mistake::AlreadyExpanded),
            None => Some(Mistake::NotReached),
        }
    }

    fn depth_first_mistake(
        &self,
        space: &impl Space<State = T>,
        step: usize,
        next: &Visit<T>,
        guess: T,
    ) -> Option<Mistake> {
        let Some(parent) = self.parent(next) else { return Some(Mistake::BeginsAtStart) };
        let leads_to_guess =
            |visit: &Visit<T>| space.successors(visit.state).any(|(state, _)| state == guess);
        if self.knows(step, guess) {
            return Some(Mistake::AlreadyExpanded);
        }
        if leads_to_guess(parent) {
            let is_nearer = |visit: &Visit<T>| visit.state == guess && visit.depth < next.depth;
            let is_nearer = self.search() == Search::Iddfs && self.visits().iter().any(is_nearer);
            return is_nearer.then_some(Mistake::ShorterWayKnown);
        }
        let top = self.expanded_at(step).expect("a state with a parent is not the first");
        match self.depth_limit(step) {
            Some(limit) if top.depth() == limit && leads_to_guess(top) => {
                Some(Mistake::PastDepthLimit { limit })
            }
            _ => Some(Mistake::NotFromDeepest),
        }
    }
}
