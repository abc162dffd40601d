//! A state graph as a picture, with or without the marks of a search.

mod dot;
mod geometry;
mod style;
mod svg;

use super::words::counted;
use super::{Edge, Graph, LimitError, Load, Method, State, Trace};
use style::Role;

/// A graph ready to be written as SVG or DOT.
#[derive(Clone, Debug)]
pub struct Figure<'a> {
    graph: &'a Graph,
    marks: Option<Marks>,
}

/// A finished search, as indexes into a graph's states.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Marks {
    /// The edges tried, in order, each from the old state to the new.
    pub tree: Vec<[usize; 2]>,
    /// The states from the first to the goal, if there is a solution.
    pub route: Option<Vec<usize>>,
    /// The dead ends, as in [`Snapshot`](super::Snapshot).
    pub dead_ends: Vec<usize>,
    #[serde(skip)]
    summary: String,
    /// By state.
    #[serde(skip)]
    visits: Vec<Option<Visit>>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    /// Counting from 1.
    order: usize,
    parent: Option<usize>,
    role: Role,
}

impl Marks {
    fn new(graph: &Graph, method: Method) -> Result<Self, LimitError> {
        let trace = Trace::record(graph.puzzle(), graph.states()[0], method)?;
        let index = |state: State| graph.index_of(state).expect("a search stays in its graph");
        let tree: Vec<_> = trace.edges().iter().map(|&(a, b)| [index(a), index(b)]).collect();
        let dead_ends: Vec<_> = trace.at(tree.len()).dead_ends.into_iter().map(index).collect();
        let route = trace.solution().route.as_ref().map(|crossings| {
            let states = crossings.iter().scan(graph.states()[0], |state, crossing| {
                *state = state.after(crossing.load);
                Some(index(*state))
            });
            std::iter::once(0).chain(states).collect::<Vec<_>>()
        });

        let mut roles = vec![Role::Tried; graph.states().len()];
        dead_ends.iter().for_each(|&node| roles[node] = Role::DeadEnd);
        route.iter().flatten().for_each(|&node| roles[node] = Role::Route);
        let mut visits = vec![None; roles.len()];
        visits[0] = Some(Visit { order: 1, parent: None, role: roles[0] });
        for (&[parent, node], order) in tree.iter().zip(2..) {
            visits[node] = Some(Visit { order, parent: Some(parent), role: roles[node] });
        }
        let summary = format!("{method}: {}", trace.solution());
        Ok(Self { tree, route, dead_ends, summary, visits })
    }
}

/// An edge as it is drawn. One that a search took points the way it was taken.
#[derive(Clone, Copy)]
struct Stroke {
    from: usize,
    to: usize,
    load: Load,
    role: Role,
}

impl<'a> Figure<'a> {
    /// The figure of `graph`, marked with a search from its first state if one is named.
    pub fn new(graph: &'a Graph, search: Option<Method>) -> Result<Self, LimitError> {
        Ok(Self { graph, marks: search.map(|method| Marks::new(graph, method)).transpose()? })
    }

    /// What the search did, if there was one.
    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_ref()
    }

    fn visit(&self, node: usize) -> Option<Visit> {
        self.marks.as_ref()?.visits[node]
    }

    /// The role of whatever no search touched.
    fn background(&self) -> Role {
        if self.marks.is_some() { Role::Untried } else { Role::Plain }
    }

    fn role(&self, node: usize) -> Role {
        self.visit(node).map_or(self.background(), |visit| visit.role)
    }

    fn stroke(&self, &Edge { a, b, load }: &Edge) -> Stroke {
        [(a, b), (b, a)]
            .into_iter()
            .find_map(|(from, to)| {
                let visit = self.visit(to).filter(|visit| visit.parent == Some(from))?;
                let role = if visit.role == Role::Route { Role::Route } else { Role::Tried };
                Some(Stroke { from, to, load, role })
            })
            .unwrap_or(Stroke { from: a, to: b, load, role: self.background() })
    }

    /// The word that singles a state out, if any does.
    fn tag(&self, node: usize) -> Option<&'static str> {
        match (node == 0, self.graph.puzzle().is_goal(self.graph.states()[node])) {
            (true, true) => Some("start and goal"),
            (true, false) => Some("start"),
            (false, true) => Some("goal"),
            (false, false) => None,
        }
    }

    fn subtitle(&self) -> String {
        let states = counted(self.graph.states().len(), "reachable state");
        let edges = counted(self.graph.edges().len(), "edge");
        let outcome = match (&self.marks, self.graph.crossings_left(self.graph.states()[0])) {
            (Some(marks), _) => marks.summary.clone(),
            (None, Some(left)) => format!("Shortest route: {}", counted(left as usize, "crossing")),
            (None, None) => "No solution: the goal is out of reach".to_owned(),
        };
        format!("{states}, {edges}. {outcome}.")
    }
}

/// `1D 2P`, devils first as in a state, and leaving out a kind that is absent.
fn load_label(load: Load) -> String {
    match load {
        Load { priests: 0, devils } => format!("{devils}D"),
        Load { priests, devils: 0 } => format!("{priests}P"),
        Load { priests, devils } => format!("{devils}D {priests}P"),
    }
}
