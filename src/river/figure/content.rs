//! What a figure shows and says, in any format.

use super::style::Role;
use crate::river::graph::{Edge, Graph};
use crate::river::marks::Marks;
use crate::river::puzzle::Puzzle;
use crate::river::solve::Solution;
use crate::river::state::{Group, Place, State};
use crate::river::text::counted;
use crate::search::Trace;

/// A graph ready to be written as SVG or DOT.
#[derive(Clone, Debug)]
pub struct Figure<'a> {
    pub(super) graph: &'a Graph,
    pub(super) marks: Option<Marks>,
    /// What came of the search, or else what the best route costs.
    outcome: String,
    codes: Vec<String>,
}

/// An edge as it is drawn. One that a search took points the way it was taken.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) load: Group,
    pub(super) role: Role,
}

impl<'a> Figure<'a> {
    /// The figure of `graph`, marked with a finished search of it if one is given.
    pub fn new(graph: &'a Graph, search: Option<&Trace<State>>) -> Self {
        let puzzle = graph.puzzle();
        let outcome = match (search, graph.cost_left(0)) {
            (Some(trace), _) => {
                format!("{}: {}", trace.search().title(), puzzle.show(&Solution::of(puzzle, trace)))
            }
            (None, Some(cost)) => format!("Shortest route: {}", puzzle.cost_in_words(cost)),
            (None, None) => "No solution: the goal is out of reach".to_owned(),
        };
        let marks = search.map(|trace| Marks::at(graph, trace, trace.steps()));
        Self { graph, marks, outcome, codes: puzzle.codes() }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.graph.puzzle()
    }

    /// The role of whatever no search touched.
    fn background(&self) -> Role {
        if self.marks.is_some() { Role::Untried } else { Role::Plain }
    }

    pub(super) fn role(&self, node: usize) -> Role {
        let mark = self.marks.as_ref().and_then(|marks| marks.node(node));
        mark.map_or(self.background(), |node| node.mark.into())
    }

    /// The step that expanded a state.
    pub(super) fn order(&self, node: usize) -> Option<usize> {
        self.marks.as_ref()?.node(node)?.expanded_at
    }

    pub(super) fn stroke(&self, edge: Edge) -> Stroke {
        let load = self.graph.crossing(edge.a, edge.b).load;
        match self.marks.as_ref().and_then(|marks| marks.edge(edge)) {
            Some(mark) => {
                let role = if mark.is_route { Role::Route } else { Role::Tried };
                Stroke { from: mark.from, to: mark.to, load, role }
            }
            None => Stroke { from: edge.a, to: edge.b, load, role: self.background() },
        }
    }

    /// The word that singles a state out, if any does.
    pub(super) fn tag(&self, node: usize) -> Option<&'static str> {
        match (node == 0, self.puzzle().is_goal(self.graph.states()[node])) {
            (true, true) => Some("start and goal"),
            (true, false) => Some("start"),
            (false, true) => Some("goal"),
            (false, false) => None,
        }
    }

    pub(super) fn subtitle(&self) -> String {
        let states = counted(self.graph.states().len(), "reachable state");
        format!("{states}, {}. {}.", counted(self.graph.edge_count(), "edge"), self.outcome)
    }

    /// `(1, 0, 1)` for Priests and Devils, and `W C | [F G]` for any other puzzle.
    pub(super) fn state_label(&self, node: usize) -> String {
        let (puzzle, state) = (self.puzzle(), self.graph.states()[node]);
        if puzzle.pairs().is_some() {
            return puzzle.show(state).to_string();
        }
        let side = |place: Place| match self.group_label(puzzle.group_at(state, place)) {
            label if place == state.boat() => format!("[{label}]"),
            label if label.is_empty() => "–".to_owned(),
            label => label,
        };
        let across = [Place::Left, Place::Island, Place::Right].into_iter();
        Vec::from_iter(across.filter(|place| puzzle.places().contains(place)).map(side)).join(" | ")
    }

    /// `1D 2P` or `F G`, and in a timed puzzle its minutes: `S D: 2`.
    pub(super) fn load_label(&self, load: Group) -> String {
        let label = self.group_label(load);
        if self.puzzle().is_timed() {
            format!("{label}: {}", self.puzzle().cost(load))
        } else {
            label
        }
    }

    fn group_label(&self, group: Group) -> String {
        let puzzle = self.puzzle();
        let mut label = String::new();
        for (member, count) in puzzle.members(group) {
            label += if label.is_empty() { "" } else { " " };
            if puzzle.cast()[member].count > 1 || puzzle.pairs().is_some() {
                label += &count.to_string();
            }
            label += &self.codes[member];
        }
        label
    }

    /// Sentences that say how to read the labels.
    pub(super) fn key(&self) -> [String; 2] {
        let (puzzle, codes) = (self.puzzle(), &self.codes);
        if puzzle.pairs().is_some() {
            let [first, second] = [0, 1].map(|member| &puzzle.cast()[member].name);
            return [
                format!(
                    "A state is ({first} on the left, {second} on the left, side): side 0 has the \
                     boat on the left, side 1 on the right."
                ),
                format!(
                    "An edge carries {} {first} and {} {second}, either way.",
                    codes[0], codes[1]
                ),
            ];
        }
        let names =
            codes.iter().zip(puzzle.cast()).map(|(code, member)| format!("{code} {}", member.name));
        let island = if puzzle.rules().island { " | island" } else { "" };
        let minutes = if puzzle.is_timed() { ", and gives its minutes" } else { "" };
        [
            format!("{}.", Vec::from_iter(names).join(", ")),
            format!(
                "A state is left bank{island} | right bank, with the boat's place in brackets. \
                 An edge carries its load either way{minutes}."
            ),
        ]
    }
}
