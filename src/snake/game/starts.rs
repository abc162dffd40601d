//! Lays the snakes of a new game.

use std::cmp::Reverse;

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::snake::{Arena, Cell, Heading, Players, Size, Start, Terrain, Variant};

const BATTLESNAKE_LENGTH: usize = 3;

/// Each snake's cells, head first.
pub(super) fn bodies(variant: &Variant, rng: &mut impl Rng) -> Vec<Vec<Cell>> {
    let Variant { ref arena, rules, start, players } = *variant;
    let (open, given) = (OpenBoard { size: arena.size(), start, players }, &arena.layout().starts);
    let mut wishes = if rules.is_battlesnake() {
        open.points(rng)
    } else if start == Start::Random && !arena.is_all_floor() {
        let cells = (0..players.count()).filter_map(|_| arena.floor().choose(rng));
        cells.map(|cell| vec![cell]).collect()
    } else {
        open.bodies(rng)
    };
    for (index, body) in given.iter().enumerate().take(players.count()) {
        let pair = open.with_opposite(body.clone());
        for (wish, body) in wishes[index..].iter_mut().zip(pair).take(2 - index % 2) {
            *wish = body;
        }
    }
    wishes.truncate(players.count());
    let always_fit = arena.is_all_floor() && players.count() <= 2 && given.is_empty();
    let mut bodies =
        if always_fit && !rules.is_battlesnake() { wishes } else { fit(arena, wishes) };
    for body in bodies.iter_mut().filter(|_| rules.is_battlesnake()) {
        body.resize(body.len().max(BATTLESNAKE_LENGTH), body[body.len() - 1]);
    }
    bodies
}

/// Keeps the arena's own starts, and each other body that lies on free floor with a way to go.
/// The rest become one cell, as near as there is room.
fn fit(arena: &Arena, wishes: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let (size, count) = (arena.size(), wishes.len());
    let mut is_taken = vec![false; size.area()];
    let mut bodies: Vec<Vec<Cell>> = Vec::new();
    let mut spare = arena.floor_count() - count;
    for (index, mut body) in wishes.into_iter().enumerate() {
        let is_free = |cell| arena.terrain(cell) == Terrain::Floor && !is_taken[size.index(cell)];
        let room = |cell| arena.neighbours(cell).filter(|&(_, next)| is_free(next)).count();
        let is_whole =
            body.windows(2).all(|pair| arena.heading_between(pair[1], pair[0]).is_some());
        let fits = body.iter().all(|&cell| is_free(cell)) && body.len() <= spare + 1;
        let is_given = index < arena.layout().starts.len();
        if !(fits && (is_given || is_whole && room(body[0]) >= 2)) {
            let cells = arena.floor().filter(|&cell| is_free(cell));
            let cell =
                cells.min_by_key(|&cell| (Reverse(room(cell).min(2)), cell.distance(body[0])));
            body = vec![cell.expect("a cell is kept for each snake")];
        }
        spare -= body.len() - 1;
        body.iter().for_each(|&cell| is_taken[size.index(cell)] = true);
        bodies.push(body);
    }
    bodies
}

/// Where the snakes would begin if there were no walls.
#[derive(Clone, Copy)]
struct OpenBoard {
    size: Size,
    start: Start,
    players: Players,
}

impl OpenBoard {
    /// Classic starts. Those of one snake and of two always fit, and leave a cell for the food.
    fn bodies(self, rng: &mut impl Rng) -> Vec<Vec<Cell>> {
        let (width, height) = (self.size.width(), self.size.height());
        match (self.start, self.players) {
            (Start::Corner, Players::One) => vec![row(0, 0, width.min(3))],
            (Start::Corner, players) => {
                let rows = players.count() as u16;
                let length = 3.min(width - u16::from(height <= rows));
                (0..rows).map(|y| row(0, y, length)).collect()
            }
            (Start::Centre, Players::One) => {
                // An even row and column lay it along the pilots' streets, as the corner does. A
                // small board has no such place in the open, and one cell lies along any street.
                if width.min(height) < 6 {
                    vec![row((width - 1) / 2, height / 2, 1)]
                } else {
                    vec![row(width / 12 * 2, height / 4 * 2, 3)]
                }
            }
            (Start::Centre, _) => {
                // A quarter turn gives the third, so that no two face each other.
                let turned = |cell: Cell| Cell { x: width - 1 - cell.y, y: cell.x };
                let third = off_centre(height, width).into_iter().map(turned).collect();
                [self.with_opposite(off_centre(width, height)), self.with_opposite(third)].concat()
            }
            (Start::Random, Players::One) => {
                vec![row(rng.random_range(0..width), rng.random_range(0..=height - 1), 1)]
            }
            (Start::Random, players) => {
                let cells: Vec<Cell> = self.size.cells().filter(|&at| self.has_room(at)).collect();
                let pair = |_| {
                    let cell = cells.choose(rng).copied().unwrap_or(Cell { x: 0, y: 0 });
                    self.with_opposite(vec![cell])
                };
                (0..players.count().div_ceil(2)).flat_map(pair).collect()
            }
        }
    }

    /// Battlesnake's starts: the four corners or the middles of the four sides, one cell in.
    fn points(self, rng: &mut impl Rng) -> Vec<Vec<Cell>> {
        let lines = |side: u16| [1.min(side - 2), (side - 1) / 2, (side - 2).max(1)];
        let ([left, x, right], [top, y, bottom]) =
            (lines(self.size.width()), lines(self.size.height()));
        let is_random = self.start == Start::Random;
        let mut points = if self.start == Start::Corner || is_random && rng.random() {
            [(left, top), (right, bottom), (right, top), (left, bottom)]
        } else {
            [(left, y), (right, y), (x, top), (x, bottom)]
        };
        if is_random {
            points.shuffle(rng);
        }
        points.map(|(x, y)| vec![Cell { x, y }]).into()
    }

    /// The cell that half a turn of the board brings here.
    fn opposite(self, cell: Cell) -> Cell {
        Cell { x: self.size.width() - 1 - cell.x, y: self.size.height() - 1 - cell.y }
    }

    fn with_opposite(self, body: Vec<Cell>) -> Vec<Vec<Cell>> {
        let rival = body.iter().map(|&cell| self.opposite(cell)).collect();
        vec![body, rival]
    }

    /// Whether a snake of one cell here has three ways to go, with its rival opposite.
    fn has_room(self, cell: Cell) -> bool {
        let near = Heading::ALL.into_iter().filter_map(|way| self.size.neighbour(cell, way));
        cell.distance(self.opposite(cell)) > 1 && near.count() >= 3
    }
}

/// A snake that faces right, head first.
fn row(tail_x: u16, y: u16, length: u16) -> Vec<Cell> {
    (tail_x..tail_x + length).rev().map(|x| Cell { x, y }).collect()
}

/// The first of several snakes that start in the open.
fn off_centre(width: u16, height: u16) -> Vec<Cell> {
    let room = ((width - 1) / 2).max(1);
    let y = ((height - 1) / 3).max(u16::from(height > 2));
    row(room.saturating_sub(3) / 2, y, room.min(3))
}
