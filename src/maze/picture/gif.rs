//! The animation: the scan spreads, and then the path is drawn.

use std::io::{self, Write};

use super::{INK, PAPER, PATH, Picture, SHADES, ground, shade};
use crate::gif_writer::GifWriter;
use crate::maze::{Cell, Map};

/// The most frames for the scan, and for the path.
const FRAMES: [usize; 2] = [100, 20];
/// Delays, in hundredths of a second.
const DELAY: u16 = 6;
const END_DELAY: u16 = 300;

/// Places in the palette, whose first entry is the GIF's own.
const PATH_INK: u8 = 1;
const MARKER_INK: u8 = 2;
const PAPER_INK: u8 = 3;
const GROUND_INKS: u8 = 4;
const SHADE_INKS: u8 = GROUND_INKS + Map::MAX_WEIGHT + 1;

impl Picture<'_> {
    /// Writes a looping GIF.
    pub fn write_gif(&self, output: impl Write) -> io::Result<()> {
        let mut palette = vec![INK, PATH, INK, PAPER];
        palette.extend((0..=Map::MAX_WEIGHT).map(ground));
        palette.extend((0..SHADES).map(shade));
        let mut canvas = Canvas::new(self.map);
        let mut gif = GifWriter::new(output, canvas.size, &palette)?;
        let mut show = |canvas: &mut Canvas, delay: u16| {
            canvas.mark(self.query.start, PAPER_INK);
            canvas.mark(self.query.goal, PATH_INK);
            gif.add(&canvas.pixels, delay)
        };
        show(&mut canvas, DELAY)?;

        let shaded = self.shaded();
        for cells in shaded.chunks(shaded.len().div_ceil(FRAMES[0]).max(1)) {
            for &(cell, index) in cells {
                canvas.fill_cell(cell, canvas.scale / 7, SHADE_INKS + index as u8);
            }
            show(&mut canvas, DELAY)?;
        }
        let moves = Vec::from_iter(self.path().windows(2));
        for moves in moves.chunks(moves.len().div_ceil(FRAMES[1]).max(1)) {
            for pair in moves {
                canvas.join(pair[0], pair[1]);
            }
            show(&mut canvas, DELAY)?;
        }
        show(&mut canvas, END_DELAY)?;
        gif.finish()
    }
}

struct Canvas {
    /// The pixels along a cell.
    scale: usize,
    size: [usize; 2],
    pixels: Vec<u8>,
}

impl Canvas {
    fn new(map: &Map) -> Self {
        let [columns, rows] = [map.width(), map.height()].map(usize::from);
        let scale = (1024 / columns.max(rows)).clamp(1, 28);
        let size = [columns * scale, rows * scale];
        let mut canvas = Self { scale, size, pixels: vec![PAPER_INK; size[0] * size[1]] };
        for cell in map.cells() {
            canvas.fill_cell(cell, 0, GROUND_INKS + map.weight(cell));
        }
        canvas
    }

    fn centre(&self, cell: Cell) -> [usize; 2] {
        [cell.x, cell.y].map(|at| usize::from(at) * self.scale + self.scale / 2)
    }

    fn fill_cell(&mut self, cell: Cell, inset: usize, ink: u8) {
        self.square(self.centre(cell), self.scale - 2 * inset, ink);
    }

    fn join(&mut self, from: Cell, to: Cell) {
        let (from, to) = (self.centre(from), self.centre(to));
        for part in 0..=self.scale {
            let at = [0, 1]
                .map(|axis| (from[axis] * (self.scale - part) + to[axis] * part) / self.scale);
            self.square(at, (self.scale / 4).max(2), PATH_INK);
        }
    }

    fn mark(&mut self, cell: Cell, ink: u8) {
        let side = self.scale.max(12);
        self.square(self.centre(cell), side, MARKER_INK);
        self.square(self.centre(cell), side / 2, ink);
    }

    fn square(&mut self, centre: [usize; 2], side: usize, ink: u8) {
        let [columns, rows] = [0, 1].map(|axis| {
            centre[axis].saturating_sub(side / 2)
                ..(centre[axis] + side.div_ceil(2)).min(self.size[axis])
        });
        for row in rows {
            self.pixels[row * self.size[0]..][columns.clone()].fill(ink);
        }
    }
}
