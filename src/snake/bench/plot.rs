//! An SVG chart of length against moves, with a line for each pilot.

use svg::Document;
use svg::node::element::{Group, Line, Polyline, Rectangle, Text};

use super::Summary;
use crate::snake::Variant;

const WIDTH: f64 = 800.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = 756.0;
const TOP: f64 = 56.0;
const BOTTOM: f64 = 416.0;
const LEGEND_TOP: f64 = 492.0;
const LEGEND_ROW: f64 = 24.0;
/// More points than this in a line would not show.
const MAX_POINTS: usize = 400;

/// Colours that differ to colour-blind eyes too. The dashes tell the lines apart in grey.
const COLOURS: [&str; 5] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#333333"];
const DASHES: [&str; 4] = ["none", "9 5", "2 4", "12 4 2 4"];

/// Draws how each named pilot grew in games of that kind.
pub fn plot(variant: &Variant, pilots: &[(String, Summary)]) -> String {
    let ends = pilots.iter().filter_map(|(_, summary)| summary.growth.last());
    let x = Axis { max: ends.fold(1.0, |max, end| end.1.max(max)), from: LEFT, to: RIGHT };
    let y = Axis { max: variant.arena.floor_count() as f64, from: BOTTOM, to: TOP };
    let height = LEGEND_TOP + LEGEND_ROW * pilots.len() as f64;
    let title = format!("Growth on {}, {} start", variant.arena.size(), variant.start);
    let side = label("length", -(TOP + BOTTOM) / 2.0, 22.0, "middle");

    let mut chart = Document::new()
        .set("viewBox", (0, 0, WIDTH, height))
        .set("width", WIDTH)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 14)
        .add(Rectangle::new().set("width", WIDTH).set("height", height).set("fill", "white"))
        .add(label(title, LEFT, 32.0, "start").set("font-size", 18).set("font-weight", "bold"))
        .add(label("moves (mean)", (LEFT + RIGHT) / 2.0, BOTTOM + 46.0, "middle"))
        .add(side.set("transform", "rotate(-90)"));
    for (value, at) in x.ticks() {
        chart = chart.add(line((at, TOP), (at, BOTTOM)).set("stroke", "#e2e2e2"));
        chart = chart.add(label(value.to_string(), at, BOTTOM + 22.0, "middle"));
    }
    for (value, at) in y.ticks() {
        chart = chart.add(line((LEFT, at), (RIGHT, at)).set("stroke", "#e2e2e2"));
        chart = chart.add(label(value.to_string(), LEFT - 10.0, at + 5.0, "end"));
    }
    chart = chart.add(line((LEFT, TOP), (RIGHT, TOP)).set("stroke", "#888888"));
    chart = chart.add(label("full board", RIGHT, TOP - 8.0, "end"));

    for (index, (name, summary)) in pilots.iter().enumerate() {
        let growth = &summary.growth;
        let sampled = growth.iter().step_by(growth.len() / MAX_POINTS + 1).chain(growth.last());
        let points: Vec<String> = sampled
            .map(|&(length, moves)| format!("{},{}", x.place(moves), y.place(length as f64)))
            .collect();
        let row = LEGEND_TOP + LEGEND_ROW * index as f64;
        let strokes = Group::new()
            .set("fill", "none")
            .set("stroke", COLOURS[index % COLOURS.len()])
            .set("stroke-dasharray", DASHES[index % DASHES.len()])
            .set("stroke-width", 2.5)
            .add(Polyline::new().set("points", points.join(" ")))
            .add(line((LEFT, row - 5.0), (LEFT + 40.0, row - 5.0)));
        // XML has no way to write a control character.
        let name = name.replace(char::is_control, " ");
        let key = format!("{name}: won {} of {}", summary.won, summary.games);
        chart = chart.add(strokes).add(label(key, LEFT + 50.0, row, "start"));
    }
    format!("{chart}\n")
}

/// Maps the values from 0 to `max` onto a span of the page.
struct Axis {
    max: f64,
    from: f64,
    to: f64,
}

impl Axis {
    fn place(&self, value: f64) -> f64 {
        ((self.from + (self.to - self.from) * value / self.max) * 10.0).round() / 10.0
    }

    /// A few round values, and their places.
    fn ticks(&self) -> impl Iterator<Item = (u64, f64)> {
        let round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = round.take_while(|&step| self.max / step as f64 >= 3.0).last().unwrap_or(1);
        (0..=self.max as u64).step_by(step).map(|value| (value, self.place(value as f64)))
    }
}

fn line(from: (f64, f64), to: (f64, f64)) -> Line {
    Line::new().set("x1", from.0).set("y1", from.1).set("x2", to.0).set("y2", to.1)
}

fn label(text: impl Into<String>, x: f64, y: f64, anchor: &str) -> Text {
    Text::new(text).set("x", x).set("y", y).set("text-anchor", anchor).set("fill", "#333333")
}
