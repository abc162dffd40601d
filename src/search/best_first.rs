//! Uniform-cost search, greedy search and A*: one search with three priorities.

use std::hash::Hash;

use super::event::{Direction, Event};
use super::method::Search;
use super::numbers::Numbers;
use super::outcome::{Ending, Limits, Outcome, Route};
use super::queue::{Queue, Ties};
use super::space::{Cost, Space};

#[derive(Clone, Copy, Debug)]
pub(super) struct Node<T> {
    pub(super) state: T,
    /// The root is its own parent.
    parent: u32,
    pub(super) g: Cost,
}

/// The states found from one root, by number, and the frontier among them.
#[derive(Clone, Debug)]
pub(super) struct Tree<T> {
    pub(super) numbers: Numbers<T>,
    pub(super) nodes: Vec<Node<T>>,
    pub(super) is_expanded: Vec<bool>,
    /// How many cheapest routes reach each state. Only uniform-cost search keeps them.
    routes: Vec<u64>,
    /// A state that is reached more cheaply is queued again, and its old entry skipped.
    queue: Queue,
    search: Search,
    direction: Direction,
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self {
            numbers: Numbers::default(),
            nodes: Vec::new(),
            is_expanded: Vec::new(),
            routes: Vec::new(),
            queue: Queue::default(),
            search: Search::Ucs,
            direction: Direction::Forward,
        }
    }
}

impl<T: Copy + Eq + Hash> Tree<T> {
    /// Searches from `start` until `target` leaves the frontier.
    pub(super) fn search(
        &mut self,
        space: &impl Space<State = T>,
        (start, target): (T, Option<T>),
        search: Search,
        limits: Limits,
        mut observe: impl FnMut(Event<T>),
    ) -> Outcome<T> {
        self.plant(space, start, search, Direction::Forward);
        observe(Event::forward(start, None));
        let mut outcome = Outcome::begun();
        let mut routes = 0;
        while let Some(number) = self.next(space, outcome.expanded) {
            if self.nodes.len() > limits.states {
                return Outcome { ending: Ending::Stopped, ..outcome };
            }
            let Node { state, g, .. } = self.take(number);
            outcome.expanded += 1;
            observe(Event::Expand(state, Direction::Forward));
            if Some(state) == target {
                let mut states = Vec::from_iter(self.way_back(number));
                states.reverse();
                outcome.ending = Ending::Found(Route { states, cost: g });
                routes = self.routes.get(number).copied().unwrap_or(0);
                break;
            }
            space.successors(state).fold(
                (),
                #[inline(always)]
                |(), (next, cost)| {
                    if self.offer(space, number, next, g + cost).is_some() {
                        observe(Event::forward(next, Some((state, cost))));
                    }
                },
            );
            let waiting = self.nodes.len() - outcome.expanded;
            outcome.largest_frontier = outcome.largest_frontier.max(waiting);
        }
        outcome.best_routes = (search == Search::Ucs).then_some(routes);
        outcome
    }

    /// Begins again, with only `root`.
    pub(super) fn plant(
        &mut self,
        space: &impl Space<State = T>,
        root: T,
        search: Search,
        direction: Direction,
    ) {
        self.search = search;
        self.direction = direction;
        self.numbers.reset(space);
        self.numbers.insert(space, root);
        self.nodes.clear();
        self.nodes.push(Node { state: root, parent: 0, g: 0 });
        self.is_expanded.clear();
        self.is_expanded.push(false);
        self.routes.clear();
        self.routes.push(1);
        let ties = if search.is_informed() { Ties::Newest } else { Ties::Oldest };
        self.queue.reset(space.least_cost(), ties, self.priority(space, root, 0), 0);
    }

    pub(super) fn direction(&self) -> Direction {
        self.direction
    }

    /// The number of the state to expand next, after that many expansions.
    #[inline]
    pub(super) fn next(&mut self, space: &impl Space<State = T>, expanded: usize) -> Option<usize> {
        let first = self.first_waiting()?;
        let pick = space.tie_break(expanded).and_then(|pick| self.numbers.get(space, pick));
        let Some(pick) = pick.filter(|&pick| !self.is_expanded[pick]) else { return Some(first) };
        self.queue.bring_forward(pick as u32);
        self.first_waiting()
    }

    #[inline]
    fn first_waiting(&mut self) -> Option<usize> {
        loop {
            let number = self.queue.peek()?.1 as usize;
            if !self.is_expanded[number] {
                return Some(number);
            }
            self.queue.pop();
        }
    }

    /// Takes what [`Self::next`] gave from the frontier.
    #[inline]
    pub(super) fn take(&mut self, number: usize) -> Node<T> {
        self.queue.pop();
        self.is_expanded[number] = true;
        self.nodes[number]
    }

    /// Offers a way to `state` at cost `g`. If it is taken, returns the state's number.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        space: &impl Space<State = T>,
        parent: usize,
        state: T,
        g: Cost,
    ) -> Option<usize> {
        let node = Node { state, parent: parent as u32, g };
        let counts_routes = self.search == Search::Ucs;
        let number = match self.numbers.insert(space, state) {
            None => {
                self.nodes.push(node);
                self.is_expanded.push(false);
                if counts_routes {
                    self.routes.push(self.routes[parent]);
                }
                self.nodes.len() - 1
            }
            Some(number) if g < self.nodes[number].g => {
                // A cheaper way changes nothing of greedy search's order, so it keeps the first.
                if self.search == Search::Greedy || self.is_expanded[number] {
                    return None;
                }
                self.nodes[number] = node;
                if counts_routes {
                    self.routes[number] = self.routes[parent];
                }
                number
            }
            Some(number) => {
                if counts_routes && g == self.nodes[number].g {
                    self.routes[number] = self.routes[number].saturating_add(self.routes[parent]);
                }
                return None;
            }
        };
        self.queue.push(self.priority(space, state, g), number as u32);
        Some(number)
    }

    #[inline]
    fn priority(&self, space: &impl Space<State = T>, state: T, g: Cost) -> Cost {
        match self.search {
            Search::Astar => g + space.estimate(state),
            Search::Greedy => space.estimate(state),
            _ => g,
        }
    }

    /// The states from this one to the root.
    pub(super) fn way_back(&self, number: usize) -> impl Iterator<Item = T> {
        let parent = |&number: &usize| (number > 0).then(|| self.nodes[number].parent as usize);
        std::iter::successors(Some(number), parent).map(|number| self.nodes[number].state)
    }
}
