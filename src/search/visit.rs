//! One arrival of a search at a state, and what it means at each step.

use super::event::Direction;
use super::space::Cost;

/// A step that never comes, or a parent that is not there.
pub(super) const NEVER: u32 = u32::MAX;

/// What a search has made of a state that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// Waiting in the queue, or on a depth-first search's stack.
    Frontier,
    /// Expanded.
    Visited,
    /// Left by a depth-first search, which found nothing new there. Other routes may still use it.
    BackedOut,
    /// Expanded, and every move from it leads back or to another dead end. No route uses it.
    DeadEnd,
    /// On the route found, once the search has ended.
    Route,
}

/// A state as a search reached it. A cheaper way to it, or another round, makes another visit.
///
/// Step n is the moment after n expansions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit<T> {
    /// The state.
    pub state: T,
    /// The cost from the start, or to the goal for a backward visit.
    pub g: Cost,
    /// The space's estimate, for a search that reads it; otherwise 0.
    pub h: Cost,
    /// The end that it was reached from.
    pub direction: Direction,
    pub(super) is_on_route: bool,
    pub(super) parent: u32,
    pub(super) depth: u32,
    /// The steps at which it joined the frontier, was expanded, was backed out of or known for a
    /// dead end, and was replaced by another visit or forgotten.
    pub(super) reached: u32,
    pub(super) expanded: u32,
    pub(super) abandoned: u32,
    pub(super) replaced: u32,
}

impl<T> Visit<T> {
    /// g + h.
    pub fn f(&self) -> Cost {
        self.g + self.h
    }

    /// The visit that it was reached from, as an index into [`Trace::visits`](super::Trace::visits).
    pub fn parent(&self) -> Option<usize> {
        (self.parent != NEVER).then_some(self.parent as usize)
    }

    /// How many moves it is from the end that it was reached from.
    pub fn depth(&self) -> usize {
        self.depth as usize
    }

    /// The step at which it was reached.
    pub fn reached_at(&self) -> usize {
        self.reached as usize
    }

    /// The step at which it was expanded, counting from 1, if it ever was.
    pub fn expanded_at(&self) -> Option<usize> {
        (self.expanded != NEVER).then_some(self.expanded as usize)
    }
}
