//! Draws a figure as SVG, with plain shapes that slide programs import as they are.

use std::io::{self, Write};

use svg::node::element::{Group, Polygon, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};

use super::geometry::{Geometry, LABEL_HEIGHT, Line, NODE_HEIGHT, Point, RING};
use super::style::{FONTS, INK, PAPER, Role, SOFT_INK, STRIP};
use super::{Figure, load_label};
use crate::river::Bank;

const MARGIN: f64 = 36.0;
const HEADER: f64 = 94.0;
const FOOTER: f64 = 100.0;
/// Wide enough for the captions.
const LEAST_WIDTH: f64 = 900.0;
const ARROW: f64 = 11.0;

const KEY: [&str; 2] = [
    "A state is (devils on the left, priests on the left, side): side 0 has the boat on the \
     left, side 1 on the right.",
    "An edge carries D devils and P priests, either way. A column is headed by its fewest \
     crossings from the start.",
];

impl Figure<'_> {
    /// Writes a whole SVG document. Keep the graph within [`Limits::DRAWING`].
    ///
    /// [`Limits::DRAWING`]: crate::river::Limits::DRAWING
    pub fn write_svg(&self, out: &mut impl Write) -> io::Result<()> {
        let geometry = Geometry::new(self);
        let width = (geometry.width.max(LEAST_WIDTH) + 2.0 * MARGIN).ceil();
        let height = (HEADER + geometry.height + FOOTER).ceil();
        let title = self.graph.puzzle().to_string();
        let origin = format!("translate({} {HEADER})", round((width - geometry.width) / 2.0));
        let document = Document::new()
            .set("viewBox", (0.0, 0.0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", FONTS)
            .add(Title::new(&title))
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", PAPER))
            .add(text(title, Point { x: MARGIN, y: 42.0 }, 26.0, INK).set("font-weight", "bold"))
            .add(text(self.subtitle(), Point { x: MARGIN, y: 74.0 }, 17.0, SOFT_INK))
            .add(self.drawing(&geometry).set("transform", origin))
            .add(self.legend(height - FOOTER));
        writeln!(out, "{document}")
    }

    fn drawing(&self, geometry: &Geometry) -> Group {
        let mut drawing = Group::new().set("text-anchor", "middle");
        for &y in &geometry.band_tops {
            let strip = rounded_box(
                Point { x: geometry.width / 2.0, y: y + 15.0 },
                geometry.width + 16.0,
                22.0,
                6.0,
            );
            drawing.append(strip.set("fill", STRIP));
        }
        geometry.lines.iter().for_each(|line| drawing.append(edge(line)));
        geometry.lines.iter().filter_map(label).for_each(|label| drawing.append(label));
        for column in &geometry.columns {
            drawing.append(text(&column.heading, column.top, 14.0, SOFT_INK));
            for &(node, centre) in &column.nodes {
                drawing.append(self.node(node, centre, geometry.node_width));
            }
        }
        drawing
    }

    fn node(&self, node: usize, centre: Point, width: f64) -> Group {
        let (state, role) = (self.graph.states()[node], self.role(node));
        let style = role.style();
        let [left, right] =
            [Bank::Left, Bank::Right].map(|bank| self.graph.puzzle().on_bank(state, bank));
        let tip = format!("Left: {left}. Right: {right}. The boat is on the {}.", state.boat);
        let mut group = Group::new().set("class", format!("state {}", style.class));
        group.append(Title::new(tip));
        if let Some(tag) = self.tag(node) {
            let ring = rounded_box(centre, width + 2.0 * RING, NODE_HEIGHT + 2.0 * RING, 13.0);
            group.append(ring.set("fill", "none").set("stroke", INK).set("stroke-width", 1.5));
            let below = Point { y: centre.y + NODE_HEIGHT / 2.0 + 16.0, ..centre };
            group.append(text(tag, below, 15.0, INK).set("font-weight", "bold"));
        }
        group.append(state_box(centre, width, NODE_HEIGHT, role));
        group.append(text(state.to_string(), centre, 16.0, style.text));
        if let Some(visit) = self.visit(node) {
            let top = Point { y: centre.y - NODE_HEIGHT / 2.0 - 2.0, ..centre };
            group.append(badge(&visit.order.to_string(), top, style.line));
        }
        group
    }

    fn legend(&self, top: f64) -> Group {
        let mut legend = Group::new();
        let mut at = Point { x: MARGIN, y: top + 20.0 };
        if self.marks.is_some() {
            let used =
                |&role: &Role| (0..self.graph.states().len()).any(|node| self.role(node) == role);
            for role in
                [Role::Route, Role::Tried, Role::DeadEnd, Role::Untried].into_iter().filter(used)
            {
                let name = role.style().legend;
                legend.append(state_box(Point { x: at.x + 16.0, ..at }, 32.0, 20.0, role));
                legend.append(text(name, Point { x: at.x + 42.0, ..at }, 15.0, INK));
                at.x += 72.0 + 8.0 * name.len() as f64;
            }
            let sample = badge("1", Point { x: at.x + 10.0, ..at }, SOFT_INK);
            legend.append(sample.set("text-anchor", "middle"));
            let meaning = "order of visit; arrows are the edges tried";
            legend.append(text(meaning, Point { x: at.x + 30.0, ..at }, 15.0, INK));
        }
        for (line, y) in KEY.into_iter().zip([52.0, 74.0]) {
            legend.append(text(line, Point { x: MARGIN, y: top + y }, 15.0, SOFT_INK));
        }
        legend
    }
}

fn edge(line: &Line) -> Group {
    let style = line.stroke.role.style();
    let [from, tip] = line.ends;
    let mut group = Group::new().set("class", format!("edge {}", style.class));
    group.append(Title::new(line.stroke.load.to_string()));
    let mut end = tip;
    if line.stroke.role.is_directed() {
        end = line.at(1.0 - ARROW / (tip.x - from.x).hypot(tip.y - from.y));
        let (x, y) = ((tip.y - end.y) / 2.0, (end.x - tip.x) / 2.0);
        let wing = |side: f64| Point { x: end.x + side * x, y: end.y + side * y };
        let corners = points(&[tip, wing(1.0), wing(-1.0)]);
        group.append(Polygon::new().set("points", corners).set("fill", style.line));
    }
    let shaft = Polyline::new().set("points", points(&[from, end]));
    group.add(shaft.set("stroke", style.line).set("stroke-width", style.width))
}

fn label(line: &Line) -> Option<Group> {
    let centre = line.label?;
    let style = line.stroke.role.style();
    let ground = rounded_box(centre, line.label_width(), LABEL_HEIGHT, 6.0).set("fill", PAPER);
    let words = text(load_label(line.stroke.load), centre, 13.0, style.text);
    Some(Group::new().set("class", "load").add(ground.set("stroke", style.line)).add(words))
}

fn badge(number: &str, centre: Point, colour: &str) -> Group {
    let pill = rounded_box(centre, 11.0 + 7.0 * number.len() as f64, 18.0, 9.0);
    let number = text(number, centre, 12.0, PAPER).set("font-weight", "bold");
    Group::new().add(pill.set("fill", colour)).add(number)
}

fn state_box(centre: Point, width: f64, height: f64, role: Role) -> Rectangle {
    let style = role.style();
    let shape = rounded_box(centre, width, height, height / 4.0)
        .set("fill", style.fill)
        .set("stroke", style.line)
        .set("stroke-width", style.width);
    if style.dashed { shape.set("stroke-dasharray", "5 3") } else { shape }
}

fn rounded_box(centre: Point, width: f64, height: f64, radius: f64) -> Rectangle {
    Rectangle::new()
        .set("x", round(centre.x - width / 2.0))
        .set("y", round(centre.y - height / 2.0))
        .set("width", width)
        .set("height", height)
        .set("rx", radius)
}

/// Text centred on `at.y`. The baseline is set by number, as many readers ignore the attribute.
fn text(words: impl Into<String>, at: Point, size: f64, colour: &str) -> Text {
    Text::new(words)
        .set("x", round(at.x))
        .set("y", round(at.y + 0.35 * size))
        .set("font-size", size)
        .set("fill", colour)
}

fn points(points: &[Point]) -> Vec<f64> {
    points.iter().flat_map(|point| [round(point.x), round(point.y)]).collect()
}

fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
