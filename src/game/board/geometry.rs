//! Where a board's cells are.

use bevy::math::FloatOrd;
use bevy::prelude::*;

use crate::snake::{Cell, Heading, Size};

pub fn half_extent(size: Size) -> Vec3 {
    vec3(size.width().into(), 0.0, size.height().into()) / 2.0
}

/// The middle of a cell's floor. A cell is one unit across, and the board is centred on the origin.
pub fn centre_of(size: Size, cell: Cell) -> Vec3 {
    vec3(f32::from(cell.x) + 0.5, 0.0, f32::from(cell.y) + 0.5) - half_extent(size)
}

/// The cell nearest to a point.
pub fn cell_at(size: Size, point: Vec3) -> Cell {
    let from_corner = point + half_extent(size);
    Cell {
        x: (from_corner.x as u16).min(size.width() - 1),
        y: (from_corner.z as u16).min(size.height() - 1),
    }
}

pub fn direction(heading: Heading) -> Vec3 {
    let (x, y) = heading.offset();
    vec3(x as f32, 0.0, y as f32)
}

/// The way that looks most like `on_screen` in a view turned by `yaw`.
pub fn heading_on_board(on_screen: Heading, yaw: f32) -> Heading {
    let wanted = Quat::from_rotation_y(yaw) * direction(on_screen);
    let likeness = |heading: &Heading| FloatOrd(direction(*heading).dot(wanted));
    Heading::ALL.into_iter().max_by_key(likeness).expect("there are four")
}
