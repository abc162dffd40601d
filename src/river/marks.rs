//! One step of a search, laid over a graph. The figures and the game's panel both draw from it.

use super::graph::{Edge, Graph};
use super::state::State;
use crate::search::{Mark, Trace, Visit};

/// What a search has made of each state and edge of a graph.
#[derive(Clone, Debug)]
pub struct Marks {
    /// By index in the graph.
    nodes: Vec<Option<NodeMark>>,
    /// The first state of the graph.
    origin: State,
}

/// A state that the search knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeMark {
    /// What it is to the search.
    pub mark: Mark,
    /// The search's arrival there.
    pub visit: Visit<State>,
    /// The step that expanded it, if that has come.
    pub expanded_at: Option<usize>,
    /// The state that it was reached from, by each end of the search.
    parents: [Option<u32>; 2],
    /// The state before it on the route.
    follows: Option<u32>,
}

/// An edge that the search took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeMark {
    /// The state that it left.
    pub from: usize,
    /// The state that it reached.
    pub to: usize,
    /// Whether it is on the route found.
    pub is_route: bool,
}

impl Marks {
    /// The marks after `step` expansions. States outside the graph, which only the far end of a
    /// bidirectional search that fails can reach, are left out.
    pub fn at(graph: &Graph, trace: &Trace<State>, step: usize) -> Self {
        let mut nodes: Vec<Option<NodeMark>> = vec![None; graph.states().len()];
        let index_of = graph.indexer();
        for (&visit, mark) in trace.marks(step) {
            let Some(index) = index_of(visit.state) else { continue };
            let expanded_at = visit.expanded_at().filter(|&expanded| expanded <= step);
            let mut node = NodeMark { mark, visit, expanded_at, parents: [None; 2], follows: None };
            if let Some(other) = nodes[index] {
                // Both ends know this state. The one that has made more of it speaks for it.
                let rank = |node: &NodeMark| (node.mark, node.expanded_at.is_some());
                node =
                    NodeMark { parents: other.parents, ..std::cmp::max_by_key(node, other, rank) };
            }
            let parent = trace.parent(&visit).and_then(|parent| index_of(parent.state));
            node.parents[visit.direction as usize] = parent.map(|parent| parent as u32);
            nodes[index] = Some(node);
        }
        let route = trace.outcome().route().filter(|_| step >= trace.steps());
        let route: Option<Vec<_>> =
            route.and_then(|route| route.states.iter().map(|&state| index_of(state)).collect());
        for pair in route.iter().flat_map(|route| route.windows(2)) {
            if let Some(node) = &mut nodes[pair[1]] {
                node.follows = Some(pair[0] as u32);
            }
        }
        Self { nodes, origin: graph.states()[0] }
    }

    /// Whether the indexes are those of `graph`, which must be of the same puzzle.
    pub fn is_of(&self, graph: &Graph) -> bool {
        self.origin == graph.states()[0]
    }

    /// The mark of the state with this index.
    pub fn node(&self, index: usize) -> Option<&NodeMark> {
        self.nodes[index].as_ref()
    }

    /// The mark of an edge.
    pub fn edge(&self, Edge { a, b }: Edge) -> Option<EdgeMark> {
        let ways = [(true, a, b), (true, b, a), (false, a, b), (false, b, a)];
        ways.into_iter().find_map(|(is_route, from, to)| {
            let node = self.node(to)?;
            let is_so = if is_route {
                node.follows == Some(from as u32)
            } else {
                node.parents.contains(&Some(from as u32))
            };
            is_so.then_some(EdgeMark { from, to, is_route })
        })
    }
}
