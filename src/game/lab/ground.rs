//! The shapes of a map: its walls, and its ground with the weights written on it.

use bevy::prelude::*;

use crate::game::art::{MeshBuilder, palette};
use crate::game::board::{Marks, centre_of};
use crate::maze::{Cell, Map};
use crate::snake::Size;

pub(super) const WALL_HEIGHT: f32 = 0.4;
/// On a map of more cells than this, figures would be too small to read.
pub(super) const MOST_CELLS_WITH_FIGURES: usize = 1500;

/// Grass, mud and water, and darker shades of each for the weights between them.
pub(super) fn colour(weight: u8) -> Color {
    match weight {
        Map::WALL => palette::BEDROCK,
        1 => palette::TILE,
        2..=3 => Color::srgb_u8(0xb4, 0xd6, 0x6c).darker(0.07 * f32::from(weight - 2)),
        4..=6 => Color::srgb_u8(0xcd, 0xa0, 0x6e).darker(0.05 * f32::from(weight - 4)),
        _ => Color::srgb_u8(0x8f, 0xd0, 0xee).darker(0.06 * f32::from(weight - 7)),
    }
}

/// Each row's stretches of one weight, as their first and last cells.
fn runs(map: &Map) -> Vec<(Cell, Cell, u8)> {
    let cells = Vec::from_iter(map.cells());
    let runs = cells.chunk_by(|&a, &b| a.y == b.y && map.weight(a) == map.weight(b));
    runs.map(|run| (run[0], run[run.len() - 1], map.weight(run[0]))).collect()
}

pub(super) fn walls(map: &Map, size: Size) -> MeshBuilder {
    let mut walls = MeshBuilder::default();
    for (first, last, _) in runs(map).into_iter().filter(|run| run.2 == Map::WALL) {
        let middle = centre_of(size, first).midpoint(centre_of(size, last));
        let extent = vec3(f32::from(last.x - first.x + 1), WALL_HEIGHT, 1.0);
        walls.block(middle + Vec3::Y * WALL_HEIGHT / 2.0, extent, colour(Map::WALL));
    }
    walls
}

pub(super) fn terrain(map: &Map, size: Size) -> MeshBuilder {
    let mut marks = Marks::on(size);
    marks.next_layer();
    for (first, last, weight) in runs(map).into_iter().filter(|run| run.2 > 1) {
        marks.stripe(first, last, 0.5, colour(weight));
    }
    marks.builder
}
