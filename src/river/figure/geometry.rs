//! Turns a figure's layers into coordinates: one column a layer, and a long graph cut into bands.

use rustc_hash::FxHashMap;

use super::content::{Figure, Stroke};
use super::style::{Role, text_width};
use crate::river::labels::{Point, Segment, place_labels};
use crate::river::layout::Layout;

pub(super) const NODE_HEIGHT: f64 = 36.0;
pub(super) const LABEL_HEIGHT: f64 = 18.0;
/// How far the ring around the start or the goal stands from its node.
pub(super) const RING: f64 = 5.0;
const ROW_PITCH: f64 = 82.0;
/// Room above a band for the columns' headings.
const HEADING: f64 = 34.0;
/// Past this many edges between two columns, labels would hide them, so only a route has any.
const MOST_LABELS: usize = 32;

pub(super) struct Column {
    pub(super) heading: String,
    /// Where the heading goes.
    pub(super) top: Point,
    pub(super) nodes: Vec<(usize, Point)>,
}

pub(super) struct Line {
    pub(super) stroke: Stroke,
    /// On the sides of the two nodes, in the stroke's direction.
    pub(super) ends: [Point; 2],
    /// The corner of a line between two states of one column, which bows out to the right.
    pub(super) bend: Option<Point>,
    pub(super) label: Option<Point>,
}

/// Everything's place, with the origin at the top left. A band's last column also opens the next.
#[derive(Default)]
pub(super) struct Geometry {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) node_width: f64,
    pub(super) columns: Vec<Column>,
    pub(super) lines: Vec<Line>,
    pub(super) band_tops: Vec<f64>,
}

impl Geometry {
    pub(super) fn new(figure: &Figure) -> Self {
        let graph = figure.graph;
        let layout = Layout::new(graph);
        let layers = layout.layers();
        // The edges to the right of each column.
        let mut gaps = vec![Vec::new(); layers.len()];
        for edge in graph.edges() {
            gaps[graph.depth(edge.a) as usize].push(figure.stroke(edge));
        }
        let widths =
            (0..graph.states().len()).map(|node| text_width(&figure.state_label(node), 16.0));
        let node_width = widths.fold(0.0, f64::max).ceil() + 8.0;
        let mut geometry = Self { node_width, ..Self::default() };

        let per_band = geometry.gaps_per_band(figure, layers, &gaps[..layers.len() - 1]);
        for first in (0..(layers.len() - 1).max(1)).step_by(per_band) {
            let last = (first + per_band).min(layers.len() - 1);
            let is_last_band = last + 1 == layers.len();
            let end = last + usize::from(is_last_band && !gaps[last].is_empty());
            geometry.add_band(figure, first, &layers[first..=last], &gaps[first..end]);
        }
        geometry.lines.sort_by_key(|line| line.stroke.role);
        geometry
    }

    /// Cuts a long graph so that the whole comes near the shape of a slide.
    fn gaps_per_band(&self, figure: &Figure, layers: &[Vec<usize>], gaps: &[Vec<Stroke>]) -> usize {
        let length: f64 = gaps.iter().map(|gap| self.node_width + gap_width(figure, gap)).sum();
        let bands = (length / band_height(layers) / (16.0 / 9.0)).sqrt().round().max(1.0);
        gaps.len().div_ceil(bands as usize).max(1)
    }

    fn add_band(
        &mut self,
        figure: &Figure,
        first_depth: usize,
        layers: &[Vec<usize>],
        gaps: &[Vec<Stroke>],
    ) {
        let (top, height) = (self.height, band_height(layers));
        let middle = top + (height + HEADING) / 2.0;
        let mut places = FxHashMap::default();
        let mut x = self.node_width / 2.0;
        for (index, layer) in layers.iter().enumerate() {
            let y = |row: usize| middle + (row as f64 - (layer.len() - 1) as f64 / 2.0) * ROW_PITCH;
            let nodes: Vec<_> =
                layer.iter().zip(0..).map(|(&node, row)| (node, Point { x, y: y(row) })).collect();
            places.extend(nodes.iter().copied());
            let top = Point { x, y: top + HEADING / 2.0 - 2.0 };
            let heading = match first_depth + index {
                depth @ 1.. if index == 0 => format!("{depth}, continued"),
                depth => depth.to_string(),
            };
            self.columns.push(Column { heading, top, nodes });
            x += gaps.get(index).map_or(0.0, |gap| self.node_width + gap_width(figure, gap));
        }
        for gap in gaps {
            let room = gap_width(figure, gap);
            let mut lines: Vec<_> =
                gap.iter().map(|&stroke| self.line(figure, stroke, &places, room)).collect();
            label(figure, &mut lines);
            self.lines.extend(lines);
        }
        self.width = self.width.max(x + self.node_width / 2.0);
        self.height += height;
        self.band_tops.push(top);
    }

    fn line(
        &self,
        figure: &Figure,
        stroke: Stroke,
        places: &FxHashMap<usize, Point>,
        room: f64,
    ) -> Line {
        let (from, to) = (places[&stroke.from], places[&stroke.to]);
        let side = |node| {
            (self.node_width / 2.0 + figure.tag(node).map_or(0.0, |_| RING)).copysign(to.x - from.x)
        };
        if from.x == to.x {
            let ends = [(from, stroke.from), (to, stroke.to)]
                .map(|(at, node)| Point { x: at.x + side(node), ..at });
            let reach = (room * 0.3 + (to.y - from.y).abs() * 0.08).min(room * 0.55);
            let bend =
                Point { x: from.x + self.node_width / 2.0 + reach, y: from.y.midpoint(to.y) };
            return Line { stroke, ends, bend: Some(bend), label: None };
        }
        // Steeper edges meet a node nearer its corner, so that arrowheads do not pile up.
        let lean = ((to.y - from.y) / ROW_PITCH * 12.0).clamp(-12.0, 12.0);
        let ends = [
            Point { x: from.x + side(stroke.from), y: from.y + lean },
            Point { x: to.x - side(stroke.to), y: to.y - lean },
        ];
        Line { stroke, ends, bend: None, label: None }
    }
}

pub(super) fn label_width(figure: &Figure, stroke: &Stroke) -> f64 {
    text_width(&figure.load_label(stroke.load), 13.0).ceil() + 8.0
}

fn band_height(layers: &[Vec<usize>]) -> f64 {
    HEADING + ROW_PITCH * layers.iter().map(Vec::len).max().unwrap_or_default() as f64
}

/// More edges, and longer labels, get more room.
fn gap_width(figure: &Figure, gap: &[Stroke]) -> f64 {
    let widest = gap.iter().map(|stroke| label_width(figure, stroke)).fold(0.0, f64::max);
    let crowd = (gap.len().clamp(3, MOST_LABELS) - 3) as f64;
    widest + 42.0 + crowd * (widest / 3.0).max(15.0)
}

/// The route's labels have first choice.
fn label(figure: &Figure, lines: &mut [Line]) {
    lines.sort_by_key(|line| std::cmp::Reverse(line.stroke.role));
    let segment = |line: &Line| {
        let is_labelled = lines.len() <= MOST_LABELS || line.stroke.role == Role::Route;
        let size = || Point { x: label_width(figure, &line.stroke), y: LABEL_HEIGHT };
        let arrowhead = if line.stroke.role.is_directed() { 8.0 } else { 0.0 };
        let clearance = [8.0, line.bend.map_or(8.0 + arrowhead, |_| -size().x / 2.0)];
        let ends = [line.ends[0], line.bend.unwrap_or(line.ends[1])];
        Segment { ends, label: is_labelled.then(size), clearance }
    };
    let labels = place_labels(&Vec::from_iter(lines.iter().map(segment)));
    lines.iter_mut().zip(labels).for_each(|(line, label)| line.label = label);
}
