//! The maps and scenarios of the Moving AI benchmarks.

use std::path::Path;
use std::str::FromStr;

use super::legend::Legend;
use super::rows::within_limits;
use super::{MAX_BYTES, MapError};
use crate::files::read_input;
use crate::maze::{Cell, Map};
use crate::text::{self, ParseError};

pub(super) fn read_map(source: &str) -> Result<Map, MapError> {
    let mut lines = text::lines(source).skip(1);
    let (mut width, mut height, mut last) = (None, None, 1);
    for (number, line) in lines.by_ref() {
        last = number;
        let lower = line.to_ascii_lowercase();
        match lower.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["width", count] => width = count.parse::<usize>().ok(),
            ["height", count] => height = count.parse::<usize>().ok(),
            ["map"] => break,
            _ => {
                return Err(MapError::at(
                    number,
                    ParseError::new("`height N`, `width N` or `map`", line),
                ));
            }
        }
    }
    let (Some(width), Some(height @ 1..)) = (width, height) else {
        return Err(MapError::at(last, "the header must give a height and a width before `map`"));
    };
    let rows = within_limits(lines)?;
    if let Some((line, row)) = rows.iter().find(|row| row.1.chars().count() != width) {
        let count = row.chars().count();
        return Err(MapError::at(
            *line,
            format!("this row has {count} cells, but the header says {width}"),
        ));
    }
    if rows.len() != height {
        let problem = format!("the map has {} rows, but the header says {height}", rows.len());
        return Err(MapError::at(rows.last().map_or(last, |row| row.0), problem));
    }
    Legend::MovingAi.read(&rows)
}

/// Problems on one map, each with its known least cost under [diagonal moves](crate::maze::Moves).
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario(pub Vec<Problem>);

/// One line of a [`Scenario`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The width and height of the map that it was made for.
    pub map_size: [u16; 2],
    /// Where it begins.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The least cost, as the file gives it.
    pub cost: f64,
}

impl Problem {
    /// Whether a cost is the file's. Files round to two decimals, or to six figures.
    pub fn accepts(&self, cost: f64) -> bool {
        (cost - self.cost).abs() <= 0.0051 + 5e-6 * self.cost
    }

    /// The map's name may hold spaces, so the fields are counted from the end.
    fn read(line: usize, text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().rev();
        let cost = words.next()?.parse().ok().filter(|cost: &f64| cost.is_finite())?;
        let mut pair = || -> Option<Cell> {
            let y = words.next()?.parse().ok()?;
            Some(Cell { x: words.next()?.parse().ok()?, y })
        };
        let (goal, start, size) = (pair()?, pair()?, pair()?);
        (words.count() >= 2).then_some(Self { line, map_size: [size.x, size.y], start, goal, cost })
    }
}

impl Scenario {
    /// Reads a file, or standard input if the path is `-`.
    pub fn load(path: &Path) -> Result<Self, MapError> {
        read_input(path, MAX_BYTES)?.parse()
    }
}

impl FromStr for Scenario {
    type Err = MapError;

    fn from_str(source: &str) -> Result<Self, MapError> {
        const FIELDS: &str = "bucket, map, width, height, x, y, x, y and cost";
        let mut lines = text::lines(source);
        let (number, first) = lines.next().ok_or(MapError::Empty)?;
        if !first.to_ascii_lowercase().starts_with("version") {
            return Err(MapError::at(
                number,
                ParseError::new("a scenario, which starts `version 1`", first),
            ));
        }
        let read = |(number, line)| {
            Problem::read(number, line)
                .ok_or_else(|| MapError::at(number, ParseError::new(FIELDS, line)))
        };
        lines.map(read).collect::<Result<_, _>>().map(Self)
    }
}
