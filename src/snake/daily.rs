//! The daily maze: the same walls and the same run of food for everyone on one date.

use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Arena, Cell, Heading, Layout, Size};

const WIDTH: u16 = 23;
const HEIGHT: u16 = 15;
/// Pieces are offered this many times to one quarter of the board, which is then mirrored.
const OFFERS: usize = 14;

/// The maze of one date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The year.
    pub year: u16,
    /// From 1.
    pub month: u8,
    /// From 1.
    pub day: u8,
}

impl Daily {
    /// The seed of the maze and of its food: the date's digits.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// No two pieces of wall touch, even at a corner, and none touches the edge. So every cell can
    /// be reached, and there is no dead end.
    pub fn arena(self) -> Arena {
        // Another stream than the food's.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!self.seed());
        let start: Vec<Cell> = (2..5).rev().map(|x| Cell { x, y: HEIGHT / 2 }).collect();
        let has_portals = rng.random_ratio(1, 2);
        let portal = has_portals.then(|| random_cell(&mut rng));
        let mut walls: Vec<Cell> = Vec::new();
        for _ in 0..OFFERS {
            let piece = random_piece(&mut rng);
            let is_clear = |&cell: &Cell| {
                let is_near =
                    |other: &Cell| cell.x.abs_diff(other.x).max(cell.y.abs_diff(other.y)) < 2;
                is_in_quarter(cell) && !walls.iter().chain(&portal).any(is_near)
            };
            if piece.iter().all(is_clear) {
                walls.extend(piece);
            }
        }
        let layout = Layout {
            size: Size::new(WIDTH, HEIGHT).expect("the size is in range"),
            walls: walls.into_iter().flat_map(mirrored).collect(),
            wrap: rng.random_ratio(1, 3),
            portals: portal
                .map(mirrored)
                .map(|[cell, _, _, across]| [cell, across])
                .into_iter()
                .collect(),
            starts: vec![start],
        };
        Arena::new(layout).expect("the pieces leave the start and the portals clear")
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The top left quarter, without the edge, the middle row or the middle column.
fn is_in_quarter(cell: Cell) -> bool {
    (1..WIDTH / 2).contains(&cell.x) && (1..HEIGHT / 2).contains(&cell.y)
}

fn random_cell(rng: &mut impl Rng) -> Cell {
    Cell { x: rng.random_range(2..WIDTH / 2), y: rng.random_range(2..HEIGHT / 2) }
}

/// A bar, or two at a right angle.
fn random_piece(rng: &mut impl Rng) -> Vec<Cell> {
    let corner = random_cell(rng);
    let mut cells = vec![corner];
    for ways in [[Heading::Left, Heading::Right], [Heading::Up, Heading::Down]] {
        let way = *ways.choose(rng).expect("there are two");
        let arm = std::iter::successors(Some(corner), |cell| Some(cell.toward(way)));
        cells.extend(arm.skip(1).take(rng.random_range(0..4_u16).into()));
    }
    cells
}

fn mirrored(Cell { x, y }: Cell) -> [Cell; 4] {
    let (far_x, far_y) = (WIDTH - 1 - x, HEIGHT - 1 - y);
    [(x, y), (far_x, y), (x, far_y), (far_x, far_y)].map(|(x, y)| Cell { x, y })
}
