//! Tests of mazes, and what they share.

mod commands;
mod formats;
mod generators;
mod searches;

use pathplay::maze::{Cell, Map, Moves, PathReport, PathSearch, Pathfinder};
use proptest::prelude::*;

use crate::snake::seeded;

fn at(x: u16, y: u16) -> Cell {
    Cell { x, y }
}

fn search(map: &Map, moves: Moves, search: PathSearch) -> PathReport {
    Pathfinder::new(map, moves).report(map.query(search).unwrap()).unwrap()
}

/// Maps with both markers, whose weights go up to `heaviest`.
fn maps(heaviest: u8) -> impl Strategy<Value = Map> {
    let cells = move |(width, height, density): (usize, usize, f64)| {
        let cells =
            prop::collection::vec((prop::bool::weighted(density), 1..=heaviest), width * height);
        (Just(width), cells, 0..width * height, 1..width * height)
    };
    (2..20_usize, 1..20_usize, 0.0..0.4).prop_flat_map(cells).prop_map(
        |(width, cells, start, gap)| {
            let symbol = |&(is_wall, weight)| if is_wall { '#' } else { char::from(b'0' + weight) };
            let mut symbols = Vec::from_iter(cells.iter().map(symbol));
            symbols[start] = 'S';
            symbols[(start + gap) % cells.len()] = 'G';
            String::from_iter(symbols.chunks(width).map(|row| String::from_iter(row) + "\n"))
                .parse()
                .unwrap()
        },
    )
}

/// The rules, written again: each legal move from a cell, and its cost.
fn exits(map: &Map, moves: Moves, from: Cell) -> Vec<(Cell, f64)> {
    let mut exits = Vec::new();
    for (dx, dy) in (-1..=1_i16).flat_map(|dx| (-1..=1_i16).map(move |dy| (dx, dy))) {
        let to = at(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        let is_allowed = to != from && (dx * dy == 0 || moves == Moves::Diagonal);
        if is_allowed
            && ![to, at(to.x, from.y), at(from.x, to.y)].iter().any(|&cell| map.is_wall(cell))
        {
            exits.push((to, f64::from(map.weight(to)) * f64::from(dx).hypot(dy.into())));
        }
    }
    exits
}
