//! Draws a figure as SVG, with plain shapes that slide programs import as they are.

use std::io::{self, Write};

use svg::node::element::{Group, Polygon, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};

use super::content::Figure;
use super::geometry::{Geometry, LABEL_HEIGHT, Line, NODE_HEIGHT, RING, label_width};
use super::style::{FONTS, INK, PAPER, Role, SOFT_INK, STRIP, text_width};
use crate::river::labels::Point;
use crate::river::words::place_in_words;

const MARGIN: f64 = 36.0;
const HEADER: f64 = 94.0;
/// The legend, and then each line of the key.
const FOOTER: f64 = 56.0;
const KEY_LINE: f64 = 22.0;
/// Wide enough for the captions.
const LEAST_WIDTH: f64 = 900.0;
const ARROW: f64 = 11.0;

impl Figure<'_> {
    /// Writes a whole SVG document. Keep the graph within [`Limits::DRAWING`].
    ///
    /// [`Limits::DRAWING`]: crate::river::Limits::DRAWING
    pub fn write_svg(&self, out: &mut impl Write) -> io::Result<()> {
        let geometry = Geometry::new(self);
        let title = self.puzzle().to_string();
        let captions = text_width(&title, 27.0).max(text_width(&self.subtitle(), 17.0));
        let inner = geometry.width.max(captions).max(LEAST_WIDTH);
        let [first, second] = self.key();
        let second = second + " A column is headed by its fewest crossings from the start.";
        let key = [wrapped(&first, inner), wrapped(&second, inner)].concat();
        let footer = FOOTER + KEY_LINE * key.len() as f64;
        let (width, height) =
            ((inner + 2.0 * MARGIN).ceil(), (HEADER + geometry.height + footer).ceil());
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
            .add(self.legend(height - footer, key));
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
        geometry.lines.iter().for_each(|line| drawing.append(self.edge(line)));
        geometry
            .lines
            .iter()
            .filter_map(|line| self.label(line))
            .for_each(|label| drawing.append(label));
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
        let puzzle = self.puzzle();
        let mut tip = String::new();
        for &place in puzzle.places() {
            tip += &format!(
                "On {}: {}. ",
                place_in_words(place),
                puzzle.show(puzzle.group_at(state, place))
            );
        }
        tip += &format!("The boat is at {}. {}", place_in_words(state.boat()), puzzle.show(state));
        let mut group = Group::new().set("class", format!("state {}", style.class));
        group.append(Title::new(tip));
        if let Some(tag) = self.tag(node) {
            let ring = rounded_box(centre, width + 2.0 * RING, NODE_HEIGHT + 2.0 * RING, 13.0);
            group.append(ring.set("fill", "none").set("stroke", INK).set("stroke-width", 1.5));
            let below = Point { y: centre.y + NODE_HEIGHT / 2.0 + 16.0, ..centre };
            group.append(text(tag, below, 15.0, INK).set("font-weight", "bold"));
        }
        group.append(state_box(centre, width, NODE_HEIGHT, role));
        group.append(text(self.state_label(node), centre, 16.0, style.text));
        if let Some(order) = self.order(node) {
            let top = Point { y: centre.y - NODE_HEIGHT / 2.0 - 2.0, ..centre };
            group.append(badge(&order.to_string(), top, style.line));
        }
        group
    }

    fn legend(&self, top: f64, key: Vec<String>) -> Group {
        let mut legend = Group::new();
        let mut at = Point { x: MARGIN, y: top + 20.0 };
        if self.marks.is_some() {
            let used =
                |&role: &Role| (0..self.graph.states().len()).any(|node| self.role(node) == role);
            let roles = [
                Role::Route,
                Role::Tried,
                Role::Frontier,
                Role::BackedOut,
                Role::DeadEnd,
                Role::Untried,
            ];
            for role in roles.into_iter().filter(used) {
                let name = role.style().legend;
                legend.append(state_box(Point { x: at.x + 16.0, ..at }, 32.0, 20.0, role));
                legend.append(text(name, Point { x: at.x + 42.0, ..at }, 15.0, INK));
                at.x += 70.0 + 6.5 * name.len() as f64;
            }
            let sample = badge("1", Point { x: at.x + 10.0, ..at }, SOFT_INK);
            legend.append(sample.set("text-anchor", "middle"));
            let meaning = "order expanded; arrows are edges tried";
            legend.append(text(meaning, Point { x: at.x + 30.0, ..at }, 15.0, INK));
        }
        for (index, line) in key.into_iter().enumerate() {
            let y = top + 52.0 + KEY_LINE * index as f64;
            legend.append(text(line, Point { x: MARGIN, y }, 15.0, SOFT_INK));
        }
        legend
    }

    fn edge(&self, line: &Line) -> Group {
        let style = line.stroke.role.style();
        let mut corners = Vec::from_iter([line.ends[0]].into_iter().chain(line.bend));
        let (from, tip) = (corners[corners.len() - 1], line.ends[1]);
        let mut group = Group::new().set("class", format!("edge {}", style.class));
        group.append(Title::new(self.puzzle().show(line.stroke.load).to_string()));
        let mut end = tip;
        if line.stroke.role.is_directed() {
            let part = ARROW / (tip.x - from.x).hypot(tip.y - from.y);
            end = Point { x: tip.x - (tip.x - from.x) * part, y: tip.y - (tip.y - from.y) * part };
            let (x, y) = ((tip.y - end.y) / 2.0, (end.x - tip.x) / 2.0);
            let wing = |side: f64| Point { x: end.x + side * x, y: end.y + side * y };
            let head = points(&[tip, wing(1.0), wing(-1.0)]);
            group.append(Polygon::new().set("points", head).set("fill", style.line));
        }
        corners.push(end);
        let shaft = Polyline::new().set("points", points(&corners)).set("fill", "none");
        group.add(shaft.set("stroke", style.line).set("stroke-width", style.width))
    }

    fn label(&self, line: &Line) -> Option<Group> {
        let (centre, style) = (line.label?, line.stroke.role.style());
        let ground = rounded_box(centre, label_width(self, &line.stroke), LABEL_HEIGHT, 6.0);
        let ground = ground.set("fill", PAPER).set("stroke", style.line);
        let words = text(self.load_label(line.stroke.load), centre, 13.0, style.text);
        Some(Group::new().set("class", "load").add(ground).add(words))
    }
}

/// Breaks a sentence of the key into lines. Prose is narrower than the labels are reckoned.
fn wrapped(sentence: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), 14.0) <= width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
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
