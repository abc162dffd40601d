//! Turns a search's events into visits.

use super::event::{Direction, Event};
use super::method::Search;
use super::numbers::Numbers;
use super::space::{Cost, Space};
use super::visit::{NEVER, Visit};

pub(super) struct Recorder<'a, S: Space> {
    space: &'a S,
    search: Search,
    pub(super) visits: Vec<Visit<S::State>>,
    /// The visits, in the order expanded.
    pub(super) order: Vec<u32>,
    /// The first visit of each round.
    pub(super) rounds: Vec<u32>,
    /// For each direction, the states' numbers and the latest visit to each.
    latest: [(Numbers<S::State>, Vec<u32>); 2],
}

impl<'a, S: Space> Recorder<'a, S> {
    pub(super) fn new(space: &'a S, search: Search) -> Self {
        let mut latest: [(Numbers<S::State>, Vec<u32>); 2] = Default::default();
        let directions = if search == Search::Bidirectional { 2 } else { 1 };
        latest[..directions].iter_mut().for_each(|(numbers, _)| numbers.reset(space));
        Self { space, search, visits: Vec::new(), order: Vec::new(), rounds: Vec::new(), latest }
    }

    pub(super) fn observe(&mut self, event: Event<S::State>) {
        let next_step = self.order.len() as u32 + 1;
        match event {
            Event::Reach { state, from, direction } => self.reach(state, from, direction),
            Event::Expand(state, direction) => {
                let index = self.find(state, direction).expect("it was reached first");
                self.visits[index].expanded = next_step;
                self.order.push(index as u32);
            }
            Event::BackOut(state) => {
                let index = self.find(state, Direction::Forward).expect("it was entered first");
                self.visits[index].abandoned = next_step;
            }
            Event::Round(_) => {
                let last_round = self.rounds.last().map_or(0, |&first| first as usize);
                self.visits[last_round..].iter_mut().for_each(|visit| visit.replaced = next_step);
                self.rounds.push(self.visits.len() as u32);
            }
        }
    }

    fn find(&self, state: S::State, direction: Direction) -> Option<usize> {
        let (numbers, visits) = &self.latest[direction as usize];
        Some(visits[numbers.get(self.space, state)?] as usize)
    }

    fn reach(&mut self, state: S::State, from: Option<(S::State, Cost)>, direction: Direction) {
        // A depth-first search reaches a state in the same step that enters it.
        let is_entered = self.search.is_depth_first() && !self.visits.is_empty();
        let mut visit = Visit {
            state,
            g: 0,
            h: if self.search.is_informed() { self.space.estimate(state) } else { 0 },
            direction,
            is_on_route: false,
            parent: NEVER,
            depth: 0,
            reached: self.order.len() as u32 + u32::from(is_entered),
            expanded: NEVER,
            abandoned: NEVER,
            replaced: NEVER,
        };
        if let Some((parent, cost)) = from {
            let parent = self.find(parent, direction).expect("the parent was reached first");
            visit.parent = parent as u32;
            visit.g = self.visits[parent].g + cost;
            visit.depth = self.visits[parent].depth + 1;
        }
        let index = self.visits.len() as u32;
        let (numbers, latest) = &mut self.latest[direction as usize];
        match numbers.insert(self.space, state) {
            None => latest.push(index),
            Some(number) => {
                let old = &mut self.visits[latest[number] as usize];
                old.replaced = old.replaced.min(visit.reached);
                latest[number] = index;
            }
        }
        self.visits.push(visit);
    }

    /// Marks the route and the dead ends, once the search has ended.
    pub(super) fn finish(&mut self, start: S::State, route: &[S::State]) {
        for &state in route {
            for direction in [Direction::Forward, Direction::Backward] {
                if let Some(index) = self.find(state, direction) {
                    self.visits[index].is_on_route = true;
                }
            }
        }
        if self.search.is_depth_first() {
            // What is backed out of after the last expansion shows at the last step.
            let last = self.order.len() as u32;
            let backed_out = self.visits.iter_mut().filter(|visit| visit.abandoned != NEVER);
            backed_out.for_each(|visit| visit.abandoned = visit.abandoned.min(last));
        } else {
            self.find_dead_ends(start);
        }
    }

    /// Children come after their parents, so one pass from the end settles every visit.
    fn find_dead_ends(&mut self, start: S::State) {
        // For each visit, how many of its children are dead ends, and when the last was known.
        let mut dead_children = vec![(0u32, 0u32); self.visits.len()];
        for index in (0..self.visits.len()).rev() {
            let visit = self.visits[index];
            if visit.expanded == NEVER {
                continue;
            }
            let parent = visit.parent().map(|parent| self.visits[parent].state);
            let (dead, known_at) = dead_children[index];
            let leads_on = |&(next, _): &(S::State, Cost)| Some(next) != parent;
            let (far_end, spare_move) = match visit.direction {
                Direction::Forward => {
                    let mut moves = self.space.successors(visit.state).filter(leads_on);
                    (self.space.goal(), moves.nth(dead as usize))
                }
                Direction::Backward => {
                    let mut moves = self.space.predecessors(visit.state).filter(leads_on);
                    (start, moves.nth(dead as usize))
                }
            };
            if visit.state != far_end && spare_move.is_none() {
                let step = visit.expanded.max(known_at);
                self.visits[index].abandoned = step;
                if let Some(parent) = visit.parent() {
                    let (dead, known_at) = &mut dead_children[parent];
                    *dead += 1;
                    *known_at = step.max(*known_at);
                }
            }
        }
    }
}
