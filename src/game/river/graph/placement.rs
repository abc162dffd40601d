//! Where each state of a graph goes, before it is panned and zoomed.
//!
//! Layers run down the canvas if the widest fits its width. Otherwise they run across, since nodes
//! are wide and a column holds many more of them than a row.

use bevy::prelude::*;

use crate::game::river::cast::MOST_REPEATED;
use crate::river::{Graph, Layout, Puzzle};

pub(super) const CANVAS: Vec2 = Vec2::new(390.0, 526.0);
/// Room for the outermost nodes' badges, on both sides together.
pub(super) const MARGINS: Vec2 = Vec2::new(20.0, 24.0);
/// The width of the water between two places in a node.
pub(super) const WATER: f32 = 24.0;
/// The width of an island with nobody on it.
pub(super) const ISLAND: f32 = 10.0;
/// The size of a figure in a node.
pub(super) const PICTURE: f32 = 21.0;
/// Room for a state that is written out.
const NUMBERS_WIDTH: f32 = 80.0;
/// Room between layers for a load's pictures; and for a graph that would then just fit whole.
const LAYER_GAP: f32 = 52.0;
const LEAST_LAYER_GAP: f32 = 11.0;
/// A graph is shrunk by these steps if it then fits the canvas, or at least its width.
pub(super) const FIRST_ZOOMS: [f32; 5] = [1.0, 0.9, 0.8, 0.72, 0.66];
/// Room between nodes where layers run across.
const COLUMN_GAPS: Vec2 = Vec2::new(96.0, 9.0);

/// Only in Priests and Devils is a state, written out, short enough for its node.
pub(super) fn has_numbers(puzzle: &Puzzle) -> bool {
    puzzle.head_counts().is_some()
}

pub(super) struct Placement {
    /// Each state's middle, from the middle of the whole.
    pub positions: Vec<Vec2>,
    /// Of the whole, from the first middle to the last.
    pub span: Vec2,
    pub node: NodeSize,
    /// The direction in which layers follow one another, and the distance between two.
    pub flow: Vec2,
    pub layer_pitch: f32,
}

#[derive(Clone, Copy)]
pub(super) struct NodeSize {
    pub size: Vec2,
    /// From one figure to the next.
    pub pitch: f32,
}

impl NodeSize {
    fn of(puzzle: &Puzzle) -> Self {
        let pitch = match puzzle.size(puzzle.everyone()) {
            ..=5 => PICTURE,
            // Three of the classic's nodes must fit across.
            6 => 14.5,
            _ => 17.0,
        };
        let places = puzzle.places().len() as f32;
        let width = |count: u32| match count {
            0..=MOST_REPEATED => count as f32 * pitch,
            _ => places * (pitch + if count < 10 { 8.0 } else { 15.0 }),
        };
        let figures: f32 = puzzle.cast().iter().map(|member| width(member.count)).sum();
        let least = if has_numbers(puzzle) { NUMBERS_WIDTH } else { 0.0 };
        let width = (figures + (places - 1.0) * WATER + (places - 2.0) * ISLAND + 8.0).max(least);
        Self { size: vec2(width, PICTURE + 7.0), pitch }
    }
}

impl Placement {
    pub fn new(graph: &Graph) -> Self {
        let (layout, node) = (Layout::new(graph), NodeSize::of(graph.puzzle()));
        let layers = layout.layers();
        let widest = layers.iter().map(Vec::len).max().unwrap_or(1);
        // Within a layer, and between layers.
        let gaps = vec2(widest as f32 - 1.0, layers.len() as f32 - 1.0);
        let (least, roomy) =
            (node.size + vec2(6.0, LEAST_LAYER_GAP), node.size + vec2(40.0, LAYER_GAP));
        let fitting =
            FIRST_ZOOMS.map(|zoom| ((CANVAS - MARGINS) / zoom - node.size) / gaps.max(Vec2::ONE));
        let fits_across = |pitch: &Vec2| widest == 1 || pitch.x >= least.x;
        let mut across = fitting.into_iter().filter(fits_across);
        let (flow, pitch) = match (across.clone().find(|pitch| pitch.y >= least.y), across.next()) {
            (Some(whole), _) => (Vec2::Y, whole.min(roomy)),
            (None, Some(wide)) => (Vec2::Y, wide.min(roomy).with_y(roomy.y)),
            (None, None) => {
                let within =
                    ((CANVAS.y - 60.0) / widest as f32).clamp(node.size.y + COLUMN_GAPS.y, roomy.y);
                (Vec2::X, vec2(within, node.size.x + COLUMN_GAPS.x))
            }
        };
        let turned = |offset: Vec2| flow.yx() * offset.x + flow * offset.y;
        let mut positions = vec![Vec2::ZERO; graph.states().len()];
        for (depth, layer) in layers.iter().enumerate() {
            for (index, &state) in layer.iter().enumerate() {
                let middle = vec2(layer.len() as f32 - 1.0, gaps.y) / 2.0;
                positions[state] = turned((vec2(index as f32, depth as f32) - middle) * pitch);
            }
        }
        Self { positions, span: turned(gaps * pitch), node, flow, layer_pitch: pitch.y }
    }
}
