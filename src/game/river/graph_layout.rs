//! Where the graph panel puts its nodes, edges and labels.
//!
//! Layers run down the canvas, or across it where they are too wide for that. Either way an edge
//! joins neighbouring layers through the gap between them, so it never passes behind a node.

use bevy::prelude::*;

use crate::river::{Edge, Graph, Layout};

pub(super) const CANVAS: Vec2 = Vec2::new(340.0, 578.0);
pub(super) const NODE: Vec2 = Vec2::new(74.0, 22.0);
/// The picture grows past the centre's own neighbours only while it has no more edges than this.
const MOST_EDGES: usize = 40;
const MOST_NODES: usize = 42;

/// One way to run the layers.
#[derive(Clone, Copy, PartialEq)]
struct Flow {
    direction: Vec2,
    most_layers: usize,
    most_in_a_layer: usize,
    /// The largest distances between layers, and between the nodes of one.
    widest_gaps: (f32, f32),
    /// More edges than this are a thicket, in which only the centre's carry their loads.
    most_labelled: usize,
}

const DOWN: Flow = Flow {
    direction: Vec2::Y,
    most_layers: 14,
    most_in_a_layer: 4,
    widest_gaps: (90.0, 150.0),
    most_labelled: 32,
};
/// Six seats make at most 21 loads, so any state's neighbours fit.
const ACROSS: Flow = Flow {
    direction: Vec2::X,
    most_layers: 3,
    most_in_a_layer: 22,
    widest_gaps: (220.0, 64.0),
    most_labelled: 0,
};

#[derive(PartialEq)]
pub(super) struct Picture {
    /// Each node's index in the graph, and its middle.
    pub nodes: Vec<(usize, Vec2)>,
    pub lines: Vec<Line>,
}

#[derive(PartialEq)]
pub(super) struct Line {
    pub edge: Edge,
    pub ends: [Vec2; 2],
    pub label: Option<Rect>,
}

impl Picture {
    /// The largest legible neighbourhood of `centre`.
    pub fn around(graph: &Graph, centre: usize) -> Self {
        let least = 1 + graph.neighbours(centre).count();
        let fitting = (least..=MOST_NODES).rev().find_map(|count| {
            let nodes = graph.neighbourhood(centre, count);
            let ends = nodes
                .iter()
                .flat_map(|&node| graph.neighbours(node))
                .filter(|end| nodes.contains(end));
            let layout = (count == least || ends.count() / 2 <= MOST_EDGES)
                .then(|| Layout::new(graph, &nodes))?;
            let widest = layout.layers().iter().map(Vec::len).max()?;
            let fits = |flow: &Flow| {
                layout.layers().len() <= flow.most_layers && widest <= flow.most_in_a_layer
            };
            [DOWN, ACROSS].into_iter().find(fits).map(|flow| (layout, flow))
        });
        let (layout, flow) = fitting.expect("a state and its neighbours always fit across");
        let nodes = place_nodes(&layout, flow);
        let place =
            |node: usize| nodes.iter().find(|placed| placed.0 == node).map(|placed| placed.1);
        let line = |&edge: &Edge| {
            let (from, to) = (place(edge.a)?, place(edge.b)?);
            Some(Line { edge, ends: [port(from, to, flow), port(to, from, flow)], label: None })
        };
        let lines = graph.edges().iter().filter_map(line).collect();
        let mut picture = Self { nodes, lines };
        picture.place_labels(centre, flow);
        picture
    }

    /// Room for a word beside a node.
    pub fn beside(&self, node: usize, size: Vec2) -> Option<Rect> {
        let at = self.nodes.iter().find(|placed| placed.0 == node)?.1;
        let reach = (NODE + size) / 2.0 + vec2(3.0, 1.0);
        let sides = [
            vec2(-reach.x, 0.0),
            vec2(reach.x + 7.0, 0.0),
            vec2(0.0, -reach.y),
            vec2(0.0, reach.y),
        ];
        sides
            .into_iter()
            .map(|side| Rect::from_center_size(at + side, size))
            .find(|&spot| self.is_free(spot))
    }

    fn is_free(&self, spot: Rect) -> bool {
        let nodes = self.nodes.iter().map(|&(_, at)| Rect::from_center_size(at, NODE));
        let mut taken = nodes.chain(self.lines.iter().filter_map(|line| line.label));
        Rect::from_corners(Vec2::ZERO, CANVAS).intersect(spot) == spot
            && taken.all(|other| other.intersect(spot).is_empty())
    }

    /// Puts each load on its own line, where the fewest others come near.
    fn place_labels(&mut self, centre: usize, flow: Flow) {
        let is_thicket = self.lines.len() > flow.most_labelled;
        let is_central = |line: &Line| line.edge.a == centre || line.edge.b == centre;
        let mut order: Vec<_> = (0..self.lines.len())
            .filter(|&index| !is_thicket || is_central(&self.lines[index]))
            .collect();
        order.sort_by_key(|&index| !is_central(&self.lines[index]));
        for index in order {
            let Line { edge, ends: [from, to], .. } = self.lines[index];
            let size =
                vec2(if edge.load.priests.min(edge.load.devils) > 0 { 40.0 } else { 22.0 }, 14.0);
            // A label would hide all of a short upright line, so it stands beside that.
            let is_stub = from.distance(to) < 32.0 && from.x == to.x;
            let shifts: &[f32] = if is_stub { &[1.0, -1.0] } else { &[0.0] };
            let mut along = Vec::from(
                [0.5, 0.62, 0.38, 0.74, 0.26, 0.85, 0.15].map(|part| from.lerp(to, part)),
            );
            if flow == ACROSS {
                // The lines are one bundle here, so each load stands against the node it leads to.
                let (near, far) = if edge.a == centre { (from, to) } else { (to, from) };
                along = vec![far + Vec2::X * (near.x - far.x).signum() * (size.x / 2.0 + 2.0)];
            }
            let spots = along.into_iter().flat_map(|on| {
                shifts.iter().map(move |shift| on + Vec2::X * shift * (size.x / 2.0 + 3.0))
            });
            let crowding = |spot: &Rect| {
                let others = self.lines.iter().enumerate().filter(|&(other, _)| other != index);
                let crosses = |[from, to]: [Vec2; 2]| {
                    (0..=32).any(|step| spot.contains(from.lerp(to, step as f32 / 32.0)))
                };
                others.filter(|(_, other)| crosses(other.ends)).count()
            };
            let free = spots
                .map(|at| Rect::from_center_size(at.round(), size))
                .filter(|&spot| self.is_free(spot));
            self.lines[index].label = free.min_by_key(crowding);
        }
    }
}

fn place_nodes(layout: &Layout, flow: Flow) -> Vec<(usize, Vec2)> {
    let sideways = flow.direction.yx();
    // The margin leaves room for badges and focus rings.
    let room = CANVAS - NODE - vec2(20.0, 20.0);
    let spread = |index: usize, count: usize, axis: Vec2, widest: f32| {
        let gaps = (count - 1) as f32;
        axis * (index as f32 - gaps / 2.0) * (room.dot(axis) / gaps).min(widest)
    };
    let mut nodes = Vec::new();
    for (depth, layer) in layout.layers().iter().enumerate() {
        let middle =
            CANVAS / 2.0 + spread(depth, layout.layers().len(), flow.direction, flow.widest_gaps.0);
        let place = |(index, &node)| {
            (node, (middle + spread(index, layer.len(), sideways, flow.widest_gaps.1)).round())
        };
        nodes.extend(layer.iter().enumerate().map(place));
    }
    nodes
}

/// Where a line toward `other` leaves the node at `at`: on the facing side, fanned out a little.
fn port(at: Vec2, other: Vec2, flow: Flow) -> Vec2 {
    let (sideways, toward) = (flow.direction.yx(), other - at);
    let fan = (toward * 0.2).clamp(-NODE * 0.38, NODE * 0.38);
    at + flow.direction * toward.signum() * NODE / 2.0 + sideways * fan
}
