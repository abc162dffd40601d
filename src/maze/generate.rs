//! Makes maps from a seed. Every free cell of one can be reached from every other.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::cell::{Cell, Heading};
use super::map::Map;
use crate::text::{ParseError, by_name, dimensions};

/// A named algorithm, so that a seed means the same on every platform.
type Rng = Xoshiro256PlusPlus;

/// A kind of generated map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MazeKind {
    /// A depth-first walk: long winding corridors, and one way between any two cells.
    #[default]
    Backtracker,
    /// Grown from a random cell of its edge each time: many short branches, and still one way.
    Prim,
    /// Rooms with doors between them, and loops.
    Rooms,
    /// Open ground, with patches of grass, mud and water.
    Terrain,
}

impl MazeKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Backtracker, Self::Prim, Self::Rooms, Self::Terrain];
    /// The weights of grass, mud and water.
    pub const GROUNDS: [u8; 3] = [2, 5, 9];
}

impl fmt::Display for MazeKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["backtracker", "prim", "rooms", "terrain"][*self as usize])
    }
}

impl FromStr for MazeKind {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        by_name(&Self::ALL, name)
    }
}

/// The size of a generated map, its outer wall included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapSize([u16; 2]);

impl MapSize {
    /// A size, if both sides are from 5 to [`Map::MAX_SIDE`].
    pub fn new(width: u16, height: u16) -> Option<Self> {
        let sides = [width, height];
        sides.iter().all(|side| (5..=Map::MAX_SIDE).contains(side)).then_some(Self(sides))
    }
}

impl FromStr for MapSize {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let [width, height] = dimensions(text)?;
        let expected = || format!("sides from 5 to {} cells", Map::MAX_SIDE);
        Self::new(width, height).ok_or_else(|| ParseError::new(expected(), text))
    }
}

/// A walled map with the start at its top left and the goal at its bottom right.
pub fn generate(kind: MazeKind, MapSize([width, height]): MapSize, seed: u64) -> Map {
    let rng = &mut Rng::seed_from_u64(seed);
    let is_inside = |Cell { x, y }| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
    let is_open = matches!(kind, MazeKind::Rooms | MazeKind::Terrain);
    let mut map = Map::from_fn(width, height, |cell| u8::from(is_open && is_inside(cell)));
    match kind {
        MazeKind::Backtracker => carve(&mut map, rng, |_, count| count - 1),
        MazeKind::Prim => carve(&mut map, rng, |rng, count| rng.random_range(0..count)),
        MazeKind::Rooms => divide(&mut map, rng, [1, 1], [width - 2, height - 2]),
        MazeKind::Terrain => spread_ground(&mut map, rng),
    }
    map.place_missing_markers();
    map
}

/// Joins the cells with odd coordinates into a tree, going on from the one that `pick` chooses.
fn carve(map: &mut Map, rng: &mut Rng, pick: impl Fn(&mut Rng, u32) -> u32) {
    let mut growing = vec![Cell { x: 1, y: 1 }];
    map.set_weight(growing[0], 1);
    while !growing.is_empty() {
        let index = pick(rng, growing.len() as u32) as usize;
        let doors = Heading::ALL.map(|way| (growing[index].toward(way), way));
        let is_new =
            |cell: Cell| cell.x < map.width() - 1 && cell.y < map.height() - 1 && map.is_wall(cell);
        let doors =
            Vec::from_iter(doors.into_iter().filter(|&(door, way)| is_new(door.toward(way))));
        if let Some(&(door, way)) = doors.choose(rng) {
            map.set_weight(door, 1);
            map.set_weight(door.toward(way), 1);
            growing.push(door.toward(way));
        } else {
            growing.swap_remove(index);
        }
    }
}

/// Splits a room across its longer side. Doors are two cells wide, so that a snake can come back
/// through one, and are made last, so that no wall stands in one.
fn divide(map: &mut Map, rng: &mut Rng, low: [u16; 2], high: [u16; 2]) {
    let across = usize::from(high[1] - low[1] > high[0] - low[0]);
    let along = 1 - across;
    if high[across] - low[across] < 8 {
        return;
    }
    let line = rng.random_range((low[across] + 3) / 2..=(high[across] - 3) / 2) * 2;
    let cell = |line: u16, place: u16| {
        let [x, y] = if across == 0 { [line, place] } else { [place, line] };
        Cell { x, y }
    };
    (low[along]..=high[along]).for_each(|place| map.set_weight(cell(line, place), Map::WALL));
    let (mut before, mut after) = (high, low);
    before[across] = line - 1;
    after[across] = line + 1;
    divide(map, rng, low, before);
    divide(map, rng, after, high);
    let is_clear =
        |place| !map.is_wall(cell(line - 1, place)) && !map.is_wall(cell(line + 1, place));
    let places =
        Vec::from_iter((low[along]..high[along]).filter(|&at| is_clear(at) && is_clear(at + 1)));
    for _ in 0..1 + (high[along] - low[along]) / 8 {
        let place = *places.choose(rng).expect("a room is at least three cells wide");
        map.set_weight(cell(line, place), 1);
        map.set_weight(cell(line, place + 1), 1);
    }
}

/// Smooth noise, cut at three heights.
fn spread_ground(map: &mut Map, rng: &mut Rng) {
    let octaves = [(7, 0.75), (3, 0.25)].map(|(spacing, share): (u16, f32)| {
        let count = |side: u16| usize::from(side / spacing) + 2;
        let heights = (0..count(map.width()) * count(map.height())).map(|_| rng.random::<f32>());
        (Vec::from_iter(heights), count(map.width()), spacing, share)
    });
    for cell in map.cells() {
        let height = octaves.iter().map(|(heights, stride, spacing, share)| {
            let [(x, across), (y, down)] = [cell.x, cell.y].map(|at| {
                let part = f32::from(at % spacing) / f32::from(*spacing);
                (usize::from(at / spacing), part * part * (3.0 - 2.0 * part))
            });
            let mix = |a: f32, b: f32, part: f32| a + (b - a) * part;
            let row = |y: usize| mix(heights[y * stride + x], heights[y * stride + x + 1], across);
            share * mix(row(y), row(y + 1), down)
        });
        let height: f32 = height.sum();
        let level = [0.46, 0.58, 0.67].iter().rposition(|&least| height > least);
        if let Some(level) = level.filter(|_| !map.is_wall(cell)) {
            map.set_weight(cell, MazeKind::GROUNDS[level]);
        }
    }
}
