//! The still picture.

use std::collections::BTreeMap;
use std::fmt::Write;

use svg::node::element::{Circle, Group, Path, Polyline, Rectangle, Text};
use svg::{Document, Node};

use super::{INK, PAPER, PATH, Picture, Rgb, SHADES, ground, shade};
use crate::maze::Cell;
use crate::text::short_number;

/// The room for the map, and the margins around it, in pixels.
const ROOM: [f64; 2] = [1200.0, 760.0];
const LEAST_WIDTH: f64 = 720.0;
const MARGIN: f64 = 28.0;
const HEADER: f64 = 88.0;
const FOOTER: f64 = 62.0;
/// Cells at least this wide are drawn apart, with their weights written on them.
const LEGIBLE: f64 = 12.0;

fn colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn text(words: impl Into<String>, [x, y]: [f64; 2], size: f64) -> Text {
    Text::new(words).set("x", x).set("y", y).set("font-size", size)
}

fn rectangle([x, y]: [f64; 2], [width, height]: [f64; 2], fill: Rgb) -> Rectangle {
    let shape = Rectangle::new().set("x", x).set("y", y).set("fill", colour(fill));
    shape.set("width", width).set("height", height)
}

fn centre(cell: Cell) -> [f64; 2] {
    [cell.x, cell.y].map(|at| f64::from(at) + 0.5)
}

impl Picture<'_> {
    /// The map with its shading and path, under a title and above a legend.
    pub fn svg(&self) -> String {
        let [columns, rows] = [self.map.width(), self.map.height()].map(f64::from);
        let scale = (ROOM[0] / columns).min(ROOM[1] / rows).min(48.0);
        let scale = if scale >= 1.0 { scale.floor() } else { scale };
        let width = (columns * scale).max(LEAST_WIDTH) + 2.0 * MARGIN;
        let height = rows * scale + HEADER + FOOTER;
        let place =
            format!("translate({} {HEADER}) scale({scale})", (width - columns * scale) / 2.0);
        Document::new()
            .set("viewBox", (0.0, 0.0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "sans-serif")
            .set("fill", colour(INK))
            .add(rectangle([0.0, 0.0], [width, height], PAPER))
            .add(text(self.query.search.title(), [MARGIN, 42.0], 28.0).set("font-weight", "bold"))
            .add(text(self.caption(), [MARGIN, 70.0], 19.0))
            .add(self.draw_map(scale).set("transform", place))
            .add(legend(height - FOOTER + 22.0))
            .to_string()
    }

    fn caption(&self) -> String {
        let result = match self.report.cost.zip(self.report.moves()) {
            Some((cost, moves)) => format!("cost {}, moves {moves}", short_number(cost)),
            None if self.report.is_stopped => "stopped at its limit".to_owned(),
            None => "no path".to_owned(),
        };
        format!("{result}, cells expanded {}", self.report.expanded)
    }

    fn draw_map(&self, scale: f64) -> Group {
        let is_legible = scale >= LEGIBLE;
        let mut shades = vec![None; self.map.cells().count()];
        for (cell, index) in self.shaded() {
            shades[self.map.index(cell).expect("it was scanned")] = Some(shade(index));
        }
        let floors =
            Vec::from_iter(self.map.cells().map(|cell| Some(ground(self.map.weight(cell)))));
        let mut group = Group::new().add(self.layer(&floors, 0.0));
        group.append(self.layer(&shades, if is_legible { 0.12 } else { 0.0 }));

        let points = self.path().iter().map(|&cell| centre(cell)).map(|[x, y]| format!("{x},{y}"));
        let line =
            Polyline::new().set("points", Vec::from_iter(points).join(" ")).set("fill", "none");
        let line = line.set("stroke", colour(PATH)).set("stroke-width", (2.5 / scale).max(0.2));
        group.append(line.set("stroke-linejoin", "round"));

        let mut labels = Group::new().set("text-anchor", "middle");
        for cell in self.map.cells().filter(|&cell| is_legible && self.map.weight(cell) > 1) {
            let [x, y] = centre(cell);
            labels.append(text(self.map.weight(cell).to_string(), [x, y + 0.19], 0.54));
        }
        let radius = (11.0 / scale).max(0.48);
        for (cell, letter) in [(self.query.start, "S"), (self.query.goal, "G")] {
            let [x, y] = centre(cell);
            let disc = Circle::new().set("cx", x).set("cy", y).set("r", radius);
            labels.append(disc.set("stroke", colour(PAPER)).set("stroke-width", radius / 8.0));
            let letter = text(letter, [x, y + radius * 0.45], radius * 1.3);
            labels.append(letter.set("fill", colour(PAPER)).set("font-weight", "bold"));
        }
        group.add(labels)
    }

    /// One shape for each colour. Cells with no gap between them are joined into runs.
    fn layer(&self, colours: &[Option<Rgb>], inset: f64) -> Group {
        let mut shapes: BTreeMap<Rgb, String> = BTreeMap::new();
        for (y, row) in colours.chunks(self.map.width().into()).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b && inset == 0.0) {
                if let Some(fill) = run[0] {
                    let [left, top] = [x, y].map(|at| short_number(at as f64 + inset));
                    let [wide, high] =
                        [run.len(), 1].map(|side| short_number(side as f64 - 2.0 * inset));
                    write!(shapes.entry(fill).or_default(), "M{left} {top}h{wide}v{high}h-{wide}z")
                        .expect("a string takes any text");
                }
                x += run.len();
            }
        }
        let layer = Group::new().set("shape-rendering", "crispEdges");
        shapes.into_iter().fold(layer, |layer, (fill, shape)| {
            layer.add(Path::new().set("d", shape).set("fill", colour(fill)))
        })
    }
}

fn legend(top: f64) -> Group {
    let label = |words: &str, x: f64| text(words, [MARGIN + x, top + 15.0], 17.0);
    let mut legend = Group::new().add(label("expanded first", 128.0).set("text-anchor", "end"));
    for index in 0..SHADES {
        legend.append(rectangle(
            [MARGIN + 138.0 + 8.0 * index as f64, top],
            [8.5, 18.0],
            shade(index),
        ));
    }
    legend
        .add(label("last", 340.0))
        .add(rectangle([MARGIN + 410.0, top + 6.0], [34.0, 6.0], PATH))
        .add(label("path", 452.0))
        .add(rectangle([MARGIN + 526.0, top], [18.0, 18.0], ground(0)))
        .add(label("wall", 552.0))
}
