//! Pictures of a search on a map, shaded by the order of expansion.

mod gif;
mod svg;

use super::cell::Cell;
use super::map::{Map, Query};
use super::pathfinder::PathReport;

type Rgb = [u8; 3];

const PAPER: Rgb = [0xff, 0xff, 0xff];
const WALL: Rgb = [0x3a, 0x3f, 0x4a];
const PATH: Rgb = [0xd8, 0x27, 0x1c];
const INK: Rgb = [0x1d, 0x21, 0x29];
/// How many shades the order is cut into.
const SHADES: usize = 24;

/// A finished search, ready to be drawn.
pub struct Picture<'a> {
    /// The map that was searched.
    pub map: &'a Map,
    /// What was asked.
    pub query: Query,
    /// What was found, with the cells scanned.
    pub report: &'a PathReport,
}

impl Picture<'_> {
    /// Each cell's first expansion, in order, with its shade.
    fn shaded(&self) -> Vec<(Cell, usize)> {
        let mut is_seen =
            vec![false; usize::from(self.map.width()) * usize::from(self.map.height())];
        let is_first = |cell: &Cell| {
            self.map.index(*cell).is_some_and(|at| !std::mem::replace(&mut is_seen[at], true))
        };
        let firsts = Vec::from_iter(self.report.scanned.iter().copied().filter(is_first));
        let count = firsts.len();
        firsts.into_iter().enumerate().map(|(rank, cell)| (cell, rank * SHADES / count)).collect()
    }

    fn path(&self) -> &[Cell] {
        self.report.path.as_deref().unwrap_or_default()
    }
}

fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| {
        (f32::from(from[part]) * (1.0 - share) + f32::from(to[part]) * share).round() as u8
    })
}

/// From pale yellow through green to blue, growing darker, so that it also reads in grey.
fn shade(index: usize) -> Rgb {
    let (early, middle, late) = ([0xfb, 0xef, 0x9a], [0x7c, 0xcb, 0xa8], [0x4d, 0x8f, 0xd6]);
    let share = 2.0 * index as f32 / (SHADES - 1) as f32;
    if share < 1.0 { mix(early, middle, share) } else { mix(middle, late, share - 1.0) }
}

/// A wall, or ground that is darker the more it weighs.
fn ground(weight: u8) -> Rgb {
    match weight {
        Map::WALL => WALL,
        1 => [0xf6, 0xf3, 0xec],
        _ => mix([0xe9, 0xdb, 0xc0], [0xa9, 0x80, 0x55], f32::from(weight - 2) / 7.0),
    }
}
