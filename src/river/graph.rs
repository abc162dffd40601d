//! The state graph, generated from the rules.

use std::sync::OnceLock;

use super::hint::{self, Hint};
use super::limits::{LimitError, Limits};
use super::puzzle::Puzzle;
use super::space::PuzzleSpace;
use super::state::{Crossing, State};
use crate::search::{self, Cost, Distances, Numbers, Search, Space};

/// Two states that a crossing joins, which can be sailed either way with the same load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    /// The lower of their indexes, and so the state that is no further from the graph's first.
    pub a: usize,
    /// The higher.
    pub b: usize,
}

/// Every state reachable from one, those beyond the goal included, and the crossings between them.
#[derive(Clone, Debug)]
pub struct Graph {
    links: Links,
    limits: Limits,
    /// Its numbers are the indexes into the states.
    numbers: Numbers<State>,
    /// How many states lie within each count of crossings from the first.
    layer_ends: Vec<u32>,
    /// Measured when first asked for, if the goal is in the graph.
    to_goal: OnceLock<Option<Distances<usize>>>,
}

#[derive(Clone, Debug)]
struct Links {
    puzzle: Puzzle,
    states: Vec<State>,
    /// Each state's neighbours in turn, and where each state's begin.
    neighbours: Vec<u32>,
    starts: Vec<u32>,
}

/// The graph as a space whose states are indexes, with any of them for its goal.
struct Toward<'a>(&'a Links, usize);

impl Graph {
    /// The graph around `from`. A lost state has a graph of itself alone.
    pub fn new(puzzle: &Puzzle, from: State) -> Result<Self, LimitError> {
        Self::within(puzzle, from, Limits::GRAPH)
    }

    /// Like [`Self::new`], under other limits than [`Limits::GRAPH`].
    pub fn within(puzzle: &Puzzle, from: State, limits: Limits) -> Result<Self, LimitError> {
        let space = PuzzleSpace::new(puzzle, limits);
        let most_states = limits.for_search(puzzle).states;
        let mut numbers = Numbers::default();
        numbers.reset(&space);
        let (mut states, mut neighbours, mut starts) = (vec![from], Vec::new(), vec![0]);
        let mut layer_ends = vec![1];
        if puzzle.danger_in(from).is_some() {
            starts.push(0);
        } else {
            numbers.insert(&space, from);
        }
        while let Some(&state) = states.get(starts.len() - 1) {
            if layer_ends.last() == Some(&(starts.len() as u32 - 1)) {
                layer_ends.push(states.len() as u32);
            }
            space.successors(state).for_each(|(next, _)| {
                let number = numbers.insert(&space, next).unwrap_or_else(|| {
                    states.push(next);
                    states.len() - 1
                });
                neighbours.push(number as u32);
            });
            starts.push(neighbours.len() as u32);
            if let Some(error) = space.refusal(states.len() > most_states) {
                return Err(error);
            }
        }
        let links = Links { puzzle: puzzle.clone(), states, neighbours, starts };
        Ok(Self { links, limits, numbers, layer_ends, to_goal: OnceLock::new() })
    }

    /// The puzzle whose graph this is.
    pub fn puzzle(&self) -> &Puzzle {
        &self.links.puzzle
    }

    /// The states in breadth-first order, so the one the graph was made from is first.
    pub fn states(&self) -> &[State] {
        &self.links.states
    }

    /// The edges, each once.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        let from = |a| self.neighbours(a).filter(move |&b| a < b).map(move |b| Edge { a, b });
        (0..self.states().len()).flat_map(from)
    }

    /// How many edges there are.
    pub fn edge_count(&self) -> usize {
        self.links.neighbours.len() / 2
    }

    /// The crossing from one state to a neighbour.
    pub fn crossing(&self, from: usize, to: usize) -> Crossing {
        self.links.crossing(from, to)
    }

    /// Where `state` is in [`Self::states`].
    pub fn index_of(&self, state: State) -> Option<usize> {
        if self.puzzle().danger_in(state).is_some() {
            return (state == self.states()[0]).then_some(0);
        }
        self.indexer()(state)
    }

    /// [`Self::index_of`] for many states, all of them safe.
    pub fn indexer(&self) -> impl Fn(State) -> Option<usize> {
        let space = PuzzleSpace::new(self.puzzle(), self.limits);
        move |state| self.numbers.get(&space, state)
    }

    /// The states one crossing from this one, in the order the searches try them.
    pub fn neighbours(&self, index: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.links.neighbours(index)
    }

    /// The fewest crossings from the first state to this one.
    pub fn depth(&self, index: usize) -> u32 {
        self.layer_ends.partition_point(|&end| end as usize <= index) as u32
    }

    /// The crossings and the cost of a cheapest way from the first state to this one.
    pub fn best_way_to(&self, index: usize) -> (u32, Cost) {
        if !self.puzzle().is_timed() {
            return (self.depth(index), self.depth(index).into());
        }
        let limits = search::Limits::DEFAULT;
        let way = search::run(&Toward(&self.links, index), 0, Search::Ucs, limits);
        way.route().map_or((0, 0), |route| (route.moves() as u32, route.cost))
    }

    /// The least cost from this state to the goal; `None` with no solution.
    pub fn cost_left(&self, index: usize) -> Option<Cost> {
        let to_goal = self.to_goal.get_or_init(|| {
            let goal = self.indexer()(self.puzzle().goal())?;
            Distances::measure(&Toward(&self.links, goal), goal, None, search::Limits::DEFAULT)
        });
        to_goal.as_ref()?.get(&Toward(&self.links, index), index)
    }

    /// The neighbours through which a cheapest route from this state leads.
    pub fn cheapest_ways_on(&self, index: usize) -> impl Iterator<Item = usize> {
        let left = self.cost_left(index);
        let moves = self.links.moves(index);
        moves
            .filter_map(move |(next, cost)| (self.cost_left(next)? + cost == left?).then_some(next))
    }

    /// The hint for a state; `None` with no solution, or outside the graph.
    pub fn hint(&self, state: State) -> Option<Hint> {
        hint::read(self.puzzle(), state, |state| self.cost_left(self.index_of(state)?))
    }
}

impl Links {
    fn neighbours(&self, index: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let range = self.starts[index] as usize..self.starts[index + 1] as usize;
        self.neighbours[range].iter().map(|&next| next as usize)
    }

    fn crossing(&self, from: usize, to: usize) -> Crossing {
        self.puzzle.crossing_between(self.states[from], self.states[to])
    }

    fn moves(&self, index: usize) -> impl Iterator<Item = (usize, Cost)> {
        let cost = move |next| match self.puzzle.is_timed() {
            true => self.puzzle.cost(self.crossing(index, next).load),
            false => 1,
        };
        self.neighbours(index).map(move |next| (next, cost(next)))
    }
}

impl Space for Toward<'_> {
    type State = usize;

    fn goal(&self) -> usize {
        self.1
    }

    fn successors(&self, index: usize) -> impl Iterator<Item = (usize, Cost)> {
        self.0.moves(index)
    }

    fn predecessors(&self, index: usize) -> impl Iterator<Item = (usize, Cost)> {
        self.0.moves(index)
    }

    fn is_uniform(&self) -> bool {
        !self.0.puzzle.is_timed()
    }

    fn slots(&self) -> usize {
        self.0.states.len()
    }

    fn slot(&self, index: usize) -> usize {
        index
    }
}
