//! Draws one position as indexes into a small palette.

use std::ops::Range;

use crate::snake::{Arena, Cell, Game, Heading, Snake};

/// Indexes into [`PALETTE`].
#[derive(Clone, Copy)]
enum Ink {
    // The first entry is the GIF's own, for a pixel that is as in the frame before.
    Wall = 1,
    Floor,
    FloorShade,
    Food,
    Bonus,
    Portal,
    JoinedEdge,
    Light,
    Crash,
    FirstBody,
    FirstHead,
    SecondBody,
    SecondHead,
    ThirdBody,
    ThirdHead,
    FourthBody,
    FourthHead,
}

pub(super) const PALETTE: [[u8; 3]; 18] = [
    [0x00, 0x00, 0x00],
    [0x5b, 0x43, 0x32],
    [0xf3, 0xe9, 0xd2],
    [0xea, 0xde, 0xc2],
    [0xd9, 0x3a, 0x2b],
    [0xf0, 0xb4, 0x14],
    [0x7a, 0x3f, 0xc4],
    [0x9c, 0x86, 0x6c],
    [0xff, 0xff, 0xff],
    [0x1a, 0x14, 0x10],
    [0x4f, 0xa3, 0x5a],
    [0x1f, 0x63, 0x34],
    [0x5b, 0x7f, 0xd9],
    [0x2a, 0x41, 0x8f],
    [0xe8, 0x8f, 0x3a],
    [0x9c, 0x4f, 0x10],
    [0xd9, 0x7b, 0xb8],
    [0x85, 0x2a, 0x68],
];

const SNAKE_INKS: [(Ink, Ink); 4] = [
    (Ink::FirstBody, Ink::FirstHead),
    (Ink::SecondBody, Ink::SecondHead),
    (Ink::ThirdBody, Ink::ThirdHead),
    (Ink::FourthBody, Ink::FourthHead),
];

/// Each digit as five rows of three dots, an octal digit for each row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

pub(super) struct Canvas {
    /// The pixels along a cell, along the wall, and between a snake and its cell's edge.
    scale: usize,
    wall: usize,
    inset: usize,
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    empty: Vec<u8>,
}

impl Canvas {
    pub fn new(arena: &Arena) -> Canvas {
        let (size, layout) = (arena.size(), arena.layout());
        let scale = (450 / usize::from(size.width().max(size.height()))).clamp(3, 40);
        let wall = 12;
        let [width, height] =
            [size.width(), size.height()].map(|side| usize::from(side) * scale + 2 * wall);
        let pixels =
            vec![if layout.wrap { Ink::JoinedEdge } else { Ink::Wall } as u8; width * height];
        let inset = (scale / 6).max(1);
        let mut canvas = Canvas { scale, wall, inset, width, height, pixels, empty: Vec::new() };
        for cell in size.cells() {
            let ink = if (cell.x + cell.y) % 2 == 0 { Ink::Floor } else { Ink::FloorShade };
            canvas.join(cell, cell, 0, ink);
        }
        layout.walls.iter().for_each(|&cell| canvas.join(cell, cell, 0, Ink::Wall));
        for &cell in layout.portals.as_flattened() {
            canvas.disc(canvas.centre(cell), scale as f64 * 0.48, Ink::Portal);
            canvas.disc(canvas.centre(cell), scale as f64 * 0.25, Ink::Crash);
        }
        canvas.empty = canvas.pixels.clone();
        canvas
    }

    /// Draws the position, with its move number in the top wall, and along the bottom wall how far through the game it is.
    pub fn draw(&mut self, game: &Game, progress: f64) {
        self.pixels.clone_from(&self.empty);
        let board = game.board();
        let foods = board.foods().iter().map(|&cell| (cell, Ink::Food));
        for (cell, ink) in foods.chain(board.bonus().map(|bonus| (bonus.cell, Ink::Bonus))) {
            self.disc(self.centre(cell), self.scale as f64 * 0.42, ink);
        }
        for (snake, (body, head)) in board.snakes().iter().zip(SNAKE_INKS) {
            if snake.is_on_board() {
                self.draw_snake(snake, body, if snake.is_out() { Ink::Crash } else { head });
            }
        }
        self.draw_number(game.steps());
        let done = ((self.width - 2 * self.wall) as f64 * progress) as usize;
        self.fill(self.wall..self.wall + done, self.height - 7..self.height - 4, Ink::FloorShade);
    }

    fn draw_snake(&mut self, snake: &Snake, body: Ink, head: Ink) {
        for (cell, behind) in snake.cells().zip(snake.cells().skip(1)) {
            // A link across an edge or through a portal is left as a gap.
            self.join(
                if cell.distance(behind) == 1 { cell } else { behind },
                behind,
                self.inset,
                body,
            );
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

    /// A picture that is too narrow for the whole number has none.
    fn draw_number(&mut self, number: u64) {
        const DOT: usize = 2;
        let text = number.to_string();
        if self.wall + 4 * DOT * text.len() > self.width {
            return;
        }
        for (place, digit) in text.bytes().enumerate() {
            let shape = DIGITS[usize::from(digit - b'0')];
            for dot in (0..15).filter(|dot| shape >> (14 - dot) & 1 == 1) {
                let (x, y) = (self.wall + (4 * place + dot % 3) * DOT, 1 + dot / 3 * DOT);
                self.fill(x..x + DOT, y..y + DOT, Ink::Light);
            }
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
