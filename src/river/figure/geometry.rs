//! Turns a figure's layers into coordinates: one column a layer, and a long graph cut into bands.

use rustc_hash::FxHashMap;

use super::style::Role;
use super::{Figure, Stroke, load_label};
use crate::river::Layout;

pub(super) const NODE_HEIGHT: f64 = 36.0;
pub(super) const LABEL_HEIGHT: f64 = 18.0;
/// How far the ring around the start or the goal stands from its node.
pub(super) const RING: f64 = 5.0;
const ROW_PITCH: f64 = 82.0;
/// Room above a band for the columns' headings.
const HEADING: f64 = 34.0;
/// Past this many edges between two columns, labels would hide them, so only a route has any.
const MOST_LABELS: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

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
        let layout = Layout::new(graph, &Vec::from_iter(0..graph.states().len()));
        let layers = layout.layers();
        let mut gaps = vec![Vec::new(); layers.len() - 1];
        for edge in graph.edges() {
            gaps[graph.depth(edge.a) as usize].push(figure.stroke(edge));
        }
        let longest = graph.states().iter().map(|state| state.to_string().len()).max();
        let node_width = 8.5 * longest.unwrap_or_default() as f64 + 8.0;
        let mut geometry = Self { node_width, ..Self::default() };

        let per_band = geometry.gaps_per_band(layers, &gaps);
        for first in (0..gaps.len().max(1)).step_by(per_band) {
            let last = (first + per_band).min(gaps.len());
            geometry.add_band(figure, first, &layers[first..=last], &gaps[first..last]);
        }
        geometry.lines.sort_by_key(|line| line.stroke.role);
        geometry
    }

    /// Cuts a long graph so that the whole comes near the shape of a slide.
    fn gaps_per_band(&self, layers: &[Vec<usize>], gaps: &[Vec<Stroke>]) -> usize {
        let length: f64 = gaps.iter().map(|gap| self.node_width + gap_width(gap)).sum();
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
            x += gaps.get(index).map_or(0.0, |gap| self.node_width + gap_width(gap));
        }
        for gap in gaps {
            let mut lines: Vec<_> =
                gap.iter().map(|&stroke| self.line(figure, stroke, &places)).collect();
            place_labels(&mut lines);
            self.lines.extend(lines);
        }
        self.width = self.width.max(x + self.node_width / 2.0);
        self.height += height;
        self.band_tops.push(top);
    }

    fn line(&self, figure: &Figure, stroke: Stroke, places: &FxHashMap<usize, Point>) -> Line {
        let (from, to) = (places[&stroke.from], places[&stroke.to]);
        let side = |node| {
            (self.node_width / 2.0 + figure.tag(node).map_or(0.0, |_| RING)).copysign(to.x - from.x)
        };
        // Steeper edges meet a node nearer its corner, so that arrowheads do not pile up.
        let lean = ((to.y - from.y) / ROW_PITCH * 12.0).clamp(-12.0, 12.0);
        let ends = [
            Point { x: from.x + side(stroke.from), y: from.y + lean },
            Point { x: to.x - side(stroke.to), y: to.y - lean },
        ];
        Line { stroke, ends, label: None }
    }
}

impl Line {
    /// The point this fraction of the way along.
    pub(super) fn at(&self, fraction: f64) -> Point {
        let [a, b] = self.ends;
        Point { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction }
    }

    pub(super) fn label_width(&self) -> f64 {
        7.5 * load_label(self.stroke.load).len() as f64 + 8.0
    }

    /// Whether the line runs through a label of this width.
    fn touches(&self, centre: Point, width: f64) -> bool {
        let [a, b] = self.ends;
        let height_at = |x: f64| self.at((x - a.x) / (b.x - a.x)).y - centre.y;
        let (left, right) = (height_at(centre.x - width / 2.0), height_at(centre.x + width / 2.0));
        left.min(right) < LABEL_HEIGHT / 2.0 && left.max(right) > -LABEL_HEIGHT / 2.0
    }
}

fn band_height(layers: &[Vec<usize>]) -> f64 {
    HEADING + ROW_PITCH * layers.iter().map(Vec::len).max().unwrap_or_default() as f64
}

/// More edges get more room.
fn gap_width(gap: &[Stroke]) -> f64 {
    let mixed = gap.iter().any(|stroke| stroke.load.priests > 0 && stroke.load.devils > 0);
    let base = if mixed { 88.0 } else { 66.0 };
    base + 15.0 * (gap.len().clamp(3, MOST_LABELS) - 3) as f64
}

/// Slides each label along its line to where it hides the least, the route's labels first.
fn place_labels(lines: &mut [Line]) {
    lines.sort_by_key(|line| std::cmp::Reverse(line.stroke.role));
    for index in 0..lines.len() {
        let line = &lines[index];
        if lines.len() > MOST_LABELS && line.stroke.role != Role::Route {
            break;
        }
        let width = line.label_width();
        let hidden = |centre: Point| -> usize {
            let cost = |other: &Line| {
                let overlaps = other.label.is_some_and(|label| {
                    (label.x - centre.x).abs() < (width + other.label_width()) / 2.0 + 2.0
                        && (label.y - centre.y).abs() < LABEL_HEIGHT + 2.0
                });
                usize::from(overlaps) * lines.len() + usize::from(other.touches(centre, width))
            };
            lines.iter().map(cost).sum()
        };
        // From the middle outwards, as far as stays clear of the nodes and the arrowhead.
        let length = (line.ends[1].x - line.ends[0].x).abs();
        let reach = (0.5 - (width / 2.0 + 12.0) / length).max(0.0);
        let middle = if line.stroke.role.is_directed() { 0.5 - 4.0 / length } else { 0.5 };
        let offsets = (0..=8).flat_map(|step| [-step, step]).map(|step| f64::from(step) / 8.0);
        let candidates = offsets.map(|offset| line.at(middle + offset * reach));
        lines[index].label = candidates.min_by_key(|&centre| hidden(centre));
    }
}
