//! The record of a search, from which any step of it can be shown again.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::event::Direction;
use super::method::Search;
use super::outcome::{Limits, Outcome};
use super::recorder::Recorder;
use super::searcher::Searcher;
use super::space::{Cost, Space};
use super::visit::{Mark, Visit};

/// A finished search and every visit that it made, at about 60 bytes a visit.
///
/// Step n is the moment after n expansions. From [`Self::steps`] on, it is the finished search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace<T> {
    search: Search,
    outcome: Outcome<T>,
    visits: Vec<Visit<T>>,
    order: Vec<u32>,
    rounds: Vec<u32>,
}

impl<T: Copy + Eq + Hash> Trace<T> {
    /// Runs a search and keeps its record.
    pub fn record(space: &impl Space<State = T>, start: T, search: Search, limits: Limits) -> Self {
        let mut recorder = Recorder::new(space, search);
        let observe = |event| recorder.observe(event);
        let outcome = Searcher::default().run(space, start, search, limits, observe);
        recorder.finish(start, outcome.route().map_or(&[], |route| &route.states));
        let Recorder { visits, order, rounds, .. } = recorder;
        Self { search, outcome, visits, order, rounds }
    }

    /// Which search this was.
    pub fn search(&self) -> Search {
        self.search
    }

    /// What it found.
    pub fn outcome(&self) -> &Outcome<T> {
        &self.outcome
    }

    /// The last step: how many expansions there were.
    pub fn steps(&self) -> usize {
        self.order.len()
    }

    /// Every visit, in the order made.
    pub fn visits(&self) -> &[Visit<T>] {
        &self.visits
    }

    /// The visits that were expanded, in that order.
    pub fn expansions(&self) -> impl ExactSizeIterator<Item = &Visit<T>> + Clone {
        self.order.iter().map(|&index| &self.visits[index as usize])
    }

    /// The visit that `step` expanded. Step 0 has none.
    pub fn expanded_at(&self, step: usize) -> Option<&Visit<T>> {
        Some(&self.visits[*self.order.get(step.checked_sub(1)?)? as usize])
    }

    /// The visit that this one was reached from.
    pub fn parent(&self, visit: &Visit<T>) -> Option<&Visit<T>> {
        Some(&self.visits[visit.parent()?])
    }

    /// This visit, its parent, and so on to the end that it was reached from.
    pub fn way_back<'a>(&'a self, visit: &'a Visit<T>) -> impl Iterator<Item = &'a Visit<T>> {
        std::iter::successors(Some(visit), |visit| self.parent(visit))
    }

    /// Each move that reached a state, in order, as the old state and the new.
    pub fn edges(&self) -> impl Iterator<Item = (T, T)> + Clone {
        self.visits.iter().filter_map(|visit| Some((self.parent(visit)?.state, visit.state)))
    }

    /// How many moves iterative deepening is allowed at `step`; `None` for the other searches.
    pub fn depth_limit(&self, step: usize) -> Option<usize> {
        let begun = |&first: &u32| self.visits[first as usize].reached_at() <= step;
        self.rounds.partition_point(begun).checked_sub(1)
    }

    /// What a visit is at `step`; `None` before it is made and after it is replaced.
    pub fn mark(&self, visit: &Visit<T>, step: usize) -> Option<Mark> {
        let step = step.min(self.steps()) as u32;
        let is_depth_first = self.search.is_depth_first();
        if step < visit.reached || step >= visit.replaced {
            None
        } else if visit.is_on_route && step as usize == self.steps() {
            Some(Mark::Route)
        } else if step >= visit.abandoned {
            Some(if is_depth_first { Mark::BackedOut } else { Mark::DeadEnd })
        } else if step >= visit.expanded && !is_depth_first {
            Some(Mark::Visited)
        } else {
            Some(Mark::Frontier)
        }
    }

    /// Every state known at `step`, in the order reached. One that both ends reached comes twice.
    pub fn marks(&self, step: usize) -> impl DoubleEndedIterator<Item = (&Visit<T>, Mark)> {
        let first = self.depth_limit(step).map_or(0, |round| self.rounds[round] as usize);
        let made = self.visits.partition_point(|visit| visit.reached_at() <= step);
        self.visits[first..made]
            .iter()
            .filter_map(move |visit| Some((visit, self.mark(visit, step)?)))
    }

    /// The states that a depth-first search backed out of, or that another found to be dead ends,
    /// in the order that it did.
    pub fn abandoned(&self) -> Vec<T> {
        let is_abandoned = |mark| matches!(mark, Mark::BackedOut | Mark::DeadEnd);
        let marks = self.marks(self.steps()).filter(|&(_, mark)| is_abandoned(mark));
        let mut visits = Vec::from_iter(marks.map(|(visit, _)| visit));
        visits.sort_by_key(|visit| (visit.abandoned, std::cmp::Reverse(visit.depth)));
        if self.search == Search::Bidirectional {
            let mut seen = FxHashSet::default();
            visits.retain(|visit| seen.insert(visit.state));
        }
        visits.into_iter().map(|visit| visit.state).collect()
    }

    /// The frontier at `step`: a stack from its top, or a queue from the next to leave.
    pub fn frontier(&self, step: usize) -> Vec<&Visit<T>> {
        let step = step.min(self.steps());
        let mut frontier = Vec::from_iter(self.marks(step).map(|(visit, _)| visit));
        self.keep_frontier(&mut frontier, step);
        frontier
    }

    /// The frontier at each step from 0, in time that grows only with the frontiers' sizes.
    pub fn frontiers(&self) -> impl Iterator<Item = Vec<&Visit<T>>> + Clone {
        let mut visits = self.visits.iter().peekable();
        let mut frontier = Vec::new();
        (0..=self.steps()).map(move |step| {
            frontier.extend(std::iter::from_fn(|| visits.next_if(|new| new.reached_at() <= step)));
            self.keep_frontier(&mut frontier, step);
            frontier.clone()
        })
    }

    /// How many states the frontier holds at `step`.
    pub fn frontier_len(&self, step: usize) -> usize {
        let step = step.min(self.steps());
        self.marks(step).filter(|(visit, _)| self.is_waiting(visit, step)).count()
    }

    fn is_waiting(&self, visit: &Visit<T>, step: usize) -> bool {
        let left = if self.search.is_depth_first() { visit.abandoned } else { visit.expanded };
        step < left.min(visit.replaced) as usize
    }

    fn keep_frontier(&self, visits: &mut Vec<&Visit<T>>, step: usize) {
        visits.retain(|visit| self.is_waiting(visit, step));
        if self.search.is_depth_first() {
            visits.sort_by_key(|visit| std::cmp::Reverse(visit.depth));
        } else {
            let is_backward = |visit: &Visit<T>| visit.direction == Direction::Backward;
            visits.sort_by_key(|visit| (self.priority(visit), is_backward(visit), visit.expanded));
        }
    }

    /// What the search orders its frontier by: moves, g, h or f.
    pub fn priority(&self, visit: &Visit<T>) -> Cost {
        match self.search {
            Search::Dfs | Search::Bfs | Search::Iddfs => visit.depth.into(),
            Search::Ucs | Search::Bidirectional => visit.g,
            Search::Greedy => visit.h,
            Search::Astar => visit.f(),
        }
    }
}
