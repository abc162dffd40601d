//! The walls inside a board, and the marks of its portals and joined edges.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::geometry::{centre_of, direction};
use crate::game::art::props::SceneryBuilder;
use crate::game::art::{MeshBuilder, palette};
use crate::snake::{Arena, Cell, Heading, Size};

pub const WALL_HEIGHT: f32 = 0.4;
/// On a board of more cells than this, a wall's single blocks would be too small to see.
const MOST_CELLS_IN_DETAIL: usize = 1500;

pub fn walls(size: Size, is_wall: impl Fn(Cell) -> bool, colour: Color) -> MeshBuilder {
    let mut scenery = SceneryBuilder::new(9);
    let cells = Vec::from_iter(size.cells().filter(|&cell| is_wall(cell)));
    let is_detailed = size.area() <= MOST_CELLS_IN_DETAIL;
    let height = if is_detailed { WALL_HEIGHT * 0.8 } else { WALL_HEIGHT };
    for run in cells.chunk_by(|&cell, &next| cell.toward(Heading::Right) == next) {
        let middle = centre_of(size, run[0]).midpoint(centre_of(size, run[run.len() - 1]));
        let extent = vec3(run.len() as f32, height, 1.0);
        let shade = if is_detailed { colour.darker(0.06) } else { colour };
        scenery.builder.block(middle + Vec3::Y * height / 2.0, extent, shade);
    }
    for &cell in cells.iter().filter(|_| is_detailed) {
        let (cap, colour) = (vec3(0.86, WALL_HEIGHT - height, 0.86), scenery.mottle(colour));
        scenery.builder.block(
            centre_of(size, cell) + Vec3::Y * (height + cap.y / 2.0),
            cap,
            colour,
        );
    }
    scenery.builder
}

/// Leaves that turn those walls into hedges.
pub fn foliage(size: Size, is_wall: impl Fn(Cell) -> bool, colour: Color) -> MeshBuilder {
    let mut scenery = SceneryBuilder::new(9);
    for cell in size.cells().filter(|&cell| is_wall(cell)) {
        for (x, z) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (0.0, 0.0)] {
            let offset =
                vec3(x * 0.24 + scenery.jitter(0.04), WALL_HEIGHT, z * 0.24 + scenery.jitter(0.04));
            let radius = 0.29 + scenery.jitter(0.04);
            let green = colour.lighter(0.04 + scenery.jitter(0.03));
            scenery.builder.ball(
                centre_of(size, cell) + offset,
                vec3(radius, 0.2, radius),
                6,
                green,
            );
        }
    }
    scenery.builder
}

/// A well for each portal, with as many dots as its twin, and an arrow beyond each cell where an edge can be crossed.
pub fn passages(arena: &Arena) -> MeshBuilder {
    let (size, layout) = (arena.size(), arena.layout());
    let mut builder = MeshBuilder::default();
    for (index, pair) in layout.portals.iter().enumerate() {
        let rim = palette::PORTALS[index % palette::PORTALS.len()];
        for &cell in pair {
            let centre = centre_of(size, cell) + Vec3::Y * 0.12;
            builder.ring(centre, (0.0, palette::SHADOW), (0.42, rim.darker(0.12)));
            builder.ring(centre, (0.42, rim.lighter(0.3)), (0.6, rim));
            for dot in 0..=index {
                let turn = Quat::from_rotation_y(dot as f32 / (index + 1) as f32 * TAU);
                let at = centre + turn * vec3(if index == 0 { 0.0 } else { 0.2 }, 0.02, 0.0);
                builder.ring(at, (0.0, Color::WHITE), (0.11, Color::WHITE));
            }
        }
    }
    for cell in arena.floor().filter(|_| layout.wrap) {
        for (heading, _) in arena.neighbours(cell) {
            if size.neighbour(cell, heading).is_none() {
                let (out, side) = (direction(heading), Vec3::Y.cross(direction(heading)) * 0.2);
                let base = centre_of(size, cell) + out * 0.68 + Vec3::Y * 0.03;
                builder.face([base - side, base + out * 0.28, base + side], palette::PAPER);
            }
        }
    }
    builder
}
