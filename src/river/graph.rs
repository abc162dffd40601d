//! The state graph, generated from the rules.

use rustc_hash::FxHashSet;

use super::bfs::Field;
use super::{LimitError, Limits, Load, Puzzle, State, hint};

/// A crossing between two states, which can be sailed either way with the same load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    /// The index of the state nearer the graph's first.
    pub a: usize,
    /// The index of the state one crossing further.
    pub b: usize,
    /// Who is in the boat.
    pub load: Load,
}

/// Every state reachable from one, those beyond the goal included, and the crossings between them.
#[derive(Clone, Debug)]
pub struct Graph {
    puzzle: Puzzle,
    states: Vec<State>,
    edges: Vec<Edge>,
    /// Its numbers are the indexes into `states`. A lost first state has no field.
    from_first: Option<Field>,
    /// Present when the goal is in the graph.
    to_goal: Option<Field>,
}

impl Graph {
    /// The graph around `from`. A lost state has a graph of itself alone.
    pub fn new(puzzle: Puzzle, from: State) -> Result<Self, LimitError> {
        Self::within(puzzle, from, Limits::GRAPH)
    }

    /// Like [`Self::new`], under other limits than [`Limits::GRAPH`].
    pub fn within(puzzle: Puzzle, from: State, limits: Limits) -> Result<Self, LimitError> {
        let mut graph =
            Self { puzzle, states: vec![from], edges: Vec::new(), from_first: None, to_goal: None };
        if puzzle.check(from).is_err() {
            return Ok(graph);
        }
        let field = Field::spread(puzzle, from, None, limits, |_, next| graph.states.push(next))?;
        for (a, &state) in graph.states.iter().enumerate() {
            graph.edges.extend(puzzle.moves(state).filter_map(|(load, next)| {
                field.number(next).filter(|&b| a < b).map(|b| Edge { a, b, load })
            }));
        }
        if field.number(puzzle.goal()).is_some() {
            graph.to_goal = Some(Field::spread(puzzle, puzzle.goal(), None, limits, |_, _| {})?);
        }
        graph.from_first = Some(field);
        Ok(graph)
    }

    /// The puzzle whose graph this is.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The states in breadth-first order, so the one the graph was made from is first.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// The edges, each once.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Where `state` is in [`Self::states`].
    pub fn index_of(&self, state: State) -> Option<usize> {
        match &self.from_first {
            Some(field) => field.number(state),
            None => (state == self.states[0]).then_some(0),
        }
    }

    /// The states one crossing from this one, in the order the searches try them.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        self.puzzle.moves(self.states[index]).filter_map(|(_, next)| self.index_of(next))
    }

    /// The fewest crossings from the first state to this one.
    pub fn depth(&self, index: usize) -> u32 {
        self.from_first.as_ref().map_or(0, |field| field.depth(index))
    }

    /// The fewest crossings to the goal; `None` with no solution, or outside the graph.
    pub fn crossings_left(&self, state: State) -> Option<u32> {
        self.to_goal.as_ref()?.distance(state)
    }

    /// The best next load; `None` at the goal, with no solution, or outside the graph.
    pub fn hint(&self, state: State) -> Option<Load> {
        hint::read(self.puzzle, self.to_goal.as_ref()?, state)?.load
    }

    /// Up to `max_nodes` states, nearest to `centre` first.
    pub fn neighbourhood(&self, centre: usize, max_nodes: usize) -> Vec<usize> {
        let mut nodes = vec![centre];
        let mut seen = FxHashSet::from_iter([centre]);
        let mut expanded = 0;
        while expanded < nodes.len() && nodes.len() < max_nodes {
            nodes.extend(self.neighbours(nodes[expanded]).filter(|&next| seen.insert(next)));
            expanded += 1;
        }
        nodes.truncate(max_nodes);
        nodes
    }
}
