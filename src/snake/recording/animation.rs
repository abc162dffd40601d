//! Draws a replay as a GIF.

use std::io::{self, Write};
use std::ops::Range;

use super::Replay;
use crate::gif_writer::GifWriter;
use crate::snake::{Cell, Game, Heading, Player, Size, Snake};

/// Indexes into [`PALETTE`].
#[derive(Clone, Copy)]
enum Ink {
    /// Transparent: the pixel is as in the frame before.
    Unchanged,
    Wall,
    Floor,
    FloorShade,
    Food,
    Body,
    Head,
    RivalBody,
    RivalHead,
    Light,
    Crash,
}

const PALETTE: [[u8; 3]; 11] = [
    [0x00, 0x00, 0x00],
    [0x5b, 0x43, 0x32],
    [0xf3, 0xe9, 0xd2],
    [0xea, 0xde, 0xc2],
    [0xd9, 0x3a, 0x2b],
    [0x4f, 0xa3, 0x5a],
    [0x1f, 0x63, 0x34],
    [0x5b, 0x7f, 0xd9],
    [0x2a, 0x41, 0x8f],
    [0xff, 0xff, 0xff],
    [0x1a, 0x14, 0x10],
];

/// Delays, in hundredths of a second.
const MOVE_DELAY: u16 = 10;
const TIME_LAPSE_DELAY: u16 = 5;
const END_DELAY: u16 = 300;

impl Replay {
    /// Writes a looping GIF with a frame for each move or, if that is over `max_frames`, a time
    /// lapse. The first and last positions are always shown.
    pub fn write_gif(&mut self, output: impl Write, max_frames: u32) -> io::Result<()> {
        let mut canvas = Canvas::new(self.game().board().size());
        let mut gif = GifWriter::new(output, [canvas.width, canvas.height], &PALETTE)?;

        let last = self.steps().min(u64::from(max_frames.max(2)) - 1);
        let delay = if last == self.steps() { MOVE_DELAY } else { TIME_LAPSE_DELAY };
        for index in 0..=last {
            self.seek(self.steps() * index / last.max(1));
            canvas.draw(self.game(), index as f64 / last.max(1) as f64);
            gif.add(&canvas.pixels, if index == last { END_DELAY } else { delay })?;
        }
        gif.finish()
    }
}

struct Canvas {
    /// The pixels along a cell, along the wall, and between a snake and its cell's edge.
    scale: usize,
    wall: usize,
    inset: usize,
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    empty: Vec<u8>,
}

impl Canvas {
    fn new(size: Size) -> Canvas {
        let scale = (450 / usize::from(size.width().max(size.height()))).clamp(3, 40);
        let wall = 12;
        let [width, height] =
            [size.width(), size.height()].map(|side| usize::from(side) * scale + 2 * wall);
        let pixels = vec![Ink::Wall as u8; width * height];
        let inset = (scale / 6).max(1);
        let mut canvas = Canvas { scale, wall, inset, width, height, pixels, empty: Vec::new() };
        for cell in size.cells() {
            let ink = if (cell.x + cell.y) % 2 == 0 { Ink::Floor } else { Ink::FloorShade };
            canvas.join(cell, cell, 0, ink);
        }
        canvas.empty =
            std::mem::replace(&mut canvas.pixels, vec![Ink::Unchanged as u8; width * height]);
        canvas
    }

    /// Draws the position, and along the bottom wall how far through the game it is.
    fn draw(&mut self, game: &Game, progress: f64) {
        self.pixels.clone_from(&self.empty);
        if let Some(food) = game.board().food() {
            self.disc(self.centre(food), self.scale as f64 * 0.42, Ink::Food);
        }
        let inks = [(Ink::Body, Ink::Head), (Ink::RivalBody, Ink::RivalHead)];
        for ((snake, player), (body, head)) in
            game.board().snakes().iter().zip(Player::ALL).zip(inks)
        {
            self.draw_snake(snake, body, if game.has_crashed(player) { Ink::Crash } else { head });
        }
        let done = ((self.width - 2 * self.wall) as f64 * progress) as usize;
        self.fill(self.wall..self.wall + done, self.height - 7..self.height - 4, Ink::FloorShade);
    }

    fn draw_snake(&mut self, snake: &Snake, body: Ink, head: Ink) {
        for (cell, behind) in snake.cells().zip(snake.cells().skip(1)) {
            self.join(cell, behind, self.inset, body);
        }
        self.join(snake.head(), snake.head(), self.inset / 2, head);
        let (dx, dy) = snake.heading().unwrap_or(Heading::Right).offset();
        let ((x, y), reach) = (self.centre(snake.head()), self.scale as f64 * 0.19);
        for side in [-1, 1] {
            let eye =
                (x + f64::from(dx + dy * side) * reach, y + f64::from(dy + dx * side) * reach);
            self.disc(eye, self.scale as f64 * 0.11, Ink::Light);
        }
    }

    /// Fills the rectangle that spans two cells, less a margin.
    fn join(&mut self, a: Cell, b: Cell, margin: usize, ink: Ink) {
        let span = |a: u16, b: u16| self.edge(a.min(b)) + margin..self.edge(a.max(b) + 1) - margin;
        self.fill(span(a.x, b.x), span(a.y, b.y), ink);
    }

    fn disc(&mut self, (x, y): (f64, f64), radius: f64, ink: Ink) {
        let round = |value: f64| value.round() as usize;
        for row in round(y - radius)..round(y + radius) {
            let half = (radius.powi(2) - (row as f64 + 0.5 - y).powi(2)).max(0.0).sqrt();
            self.fill(round(x - half)..round(x + half), row..row + 1, ink);
        }
    }

    fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, ink: Ink) {
        for row in rows {
            self.pixels[row * self.width..][columns.clone()].fill(ink as u8);
        }
    }

    /// The first pixel of a row or a column of cells.
    fn edge(&self, line: u16) -> usize {
        self.wall + usize::from(line) * self.scale
    }

    fn centre(&self, cell: Cell) -> (f64, f64) {
        let middle = |line| self.edge(line) as f64 + self.scale as f64 / 2.0;
        (middle(cell.x), middle(cell.y))
    }
}
