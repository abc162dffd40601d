//! Flat marks on a board's floor, each kind a little above the last.

use bevy::prelude::*;

use super::geometry::centre_of;
use crate::game::art::MeshBuilder;
use crate::snake::{Cell, Size};

const LAYER: f32 = 0.015;

/// Each digit as one line, through points of a grid that is four across and eight down.
#[rustfmt::skip]
const DIGITS: [&[(u8, u8)]; 10] = [
    &[(1, 0), (3, 0), (4, 2), (4, 6), (3, 8), (1, 8), (0, 6), (0, 2), (1, 0)],
    &[(1, 1), (2, 0), (2, 8)],
    &[(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (0, 8), (4, 8)],
    &[(0, 0), (3, 0), (4, 1), (4, 3), (2, 4), (4, 5), (4, 7), (3, 8), (0, 8)],
    &[(3, 8), (3, 0), (0, 6), (4, 6)],
    &[(4, 0), (0, 0), (0, 3), (3, 3), (4, 4), (4, 7), (3, 8), (0, 8)],
    &[(3, 0), (1, 1), (0, 3), (0, 7), (1, 8), (3, 8), (4, 7), (4, 5), (3, 4), (0, 4)],
    &[(0, 0), (4, 0), (1, 8)],
    &[(4, 5), (0, 3), (0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (0, 5), (0, 7), (1, 8), (3, 8), (4, 7), (4, 5)],
    &[(1, 8), (3, 7), (4, 5), (4, 1), (3, 0), (1, 0), (0, 1), (0, 3), (1, 4), (4, 4)],
];

pub struct Marks {
    pub builder: MeshBuilder,
    size: Size,
    height: f32,
}

impl Marks {
    pub fn on(size: Size) -> Self {
        Self { builder: MeshBuilder::default(), size, height: 0.0 }
    }

    /// Leaves room underneath for this many layers of other marks.
    pub fn above(self, layers: usize) -> Self {
        Self { height: self.height + layers as f32 * LAYER, ..self }
    }

    pub fn next_layer(&mut self) {
        self.height += LAYER;
    }

    fn place(&self, cell: Cell) -> Vec3 {
        centre_of(self.size, cell) + Vec3::Y * self.height
    }

    /// A straight stripe on the present layer; from a cell to itself, a square.
    pub fn stripe(&mut self, from: Cell, to: Cell, half_width: f32, colour: Color) {
        self.builder.stripe(self.place(from), self.place(to), half_width, colour.to_linear());
    }

    /// Squares, on a layer of their own.
    pub fn squares(&mut self, cells: &[Cell], half_width: f32, colour: Color) {
        self.next_layer();
        let colour = Color::from(colour.to_linear());
        for &cell in cells {
            self.stripe(cell, cell, half_width, colour);
        }
    }

    /// A dash on each cell, reaching that far to both sides, on the present layer.
    pub fn dashes(&mut self, cells: &[Cell], reach: Vec3, half_width: f32, colour: Color) {
        for &cell in cells {
            let at = self.place(cell);
            self.builder.stripe(at - reach, at + reach, half_width, colour.to_linear());
        }
    }

    /// A line on a layer of its own, with one stripe for each straight run. It breaks between
    /// cells that do not touch, as at a portal, and runs out over an edge that it crosses.
    pub fn line(&mut self, cells: impl IntoIterator<Item = Cell>, half_width: f32, colour: Color) {
        self.next_layer();
        let colour = Color::from(colour.to_linear());
        let mut cells = cells.into_iter();
        let Some(mut corner) = cells.next() else { return };
        let (mut last, mut way) = (corner, IVec2::ZERO);
        for cell in cells {
            let onward = ivec2(cell.x.into(), cell.y.into()) - ivec2(last.x.into(), last.y.into());
            let is_jump = onward.abs().max_element() > 1;
            if is_jump {
                self.cross_edge(last, cell, half_width, colour);
            }
            if onward != way || is_jump {
                self.stripe(corner, last, half_width, colour);
                corner = if is_jump { cell } else { last };
                way = onward;
            }
            last = cell;
        }
        self.stripe(corner, last, half_width, colour);
    }

    fn cross_edge(&mut self, from: Cell, to: Cell, half_width: f32, colour: Color) {
        let (from, to) = (self.place(from), self.place(to));
        let [width, height] =
            [self.size.width(), self.size.height()].map(|side| f32::from(side - 1));
        if [Vec3::X * width, Vec3::Z * height].contains(&(to - from).abs()) {
            let outward = (from - to).normalize() * 0.8;
            self.builder.stripe(from, from + outward, half_width, colour.to_linear());
            self.builder.stripe(to, to - outward, half_width, colour.to_linear());
        }
    }

    /// A ring round a cell, raised by `lift`.
    pub fn ring(&mut self, cell: Cell, lift: f32, colour: Color) {
        self.builder.ring(self.place(cell) + Vec3::Y * lift, (0.52, colour), (0.72, colour));
    }

    /// Writes a number on a cell, `tall` cells high if it fits.
    pub fn figure(&mut self, cell: Cell, number: u32, tall: f32, colour: Color) {
        let digits = number.to_string();
        let advance =
            (tall * 0.76).min(if digits.len() > 2 { 0.86 } else { 0.74 } / digits.len() as f32);
        let left = self.place(cell) - vec3(advance * (digits.len() as f32 - 0.42), 0.0, tall) / 2.0;
        for (index, digit) in digits.bytes().map(|digit| usize::from(digit - b'0')).enumerate() {
            let corner = |(across, down): (u8, u8)| {
                let (across, down) = (f32::from(across) / 4.0, f32::from(down) / 8.0);
                left + vec3((index as f32 + 0.58 * across) * advance, 0.0, down * tall)
            };
            for pair in DIGITS[digit].windows(2) {
                self.builder.stripe(
                    corner(pair[0]),
                    corner(pair[1]),
                    advance * 0.11,
                    colour.to_linear(),
                );
            }
        }
    }
}
