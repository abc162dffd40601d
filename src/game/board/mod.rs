//! What Snake and the lab both draw: a chequered board in a garden, and marks on its floor.

pub(super) mod figures;
mod garden;
mod geometry;
mod marks;
mod walls;

use bevy::prelude::*;

pub(super) use garden::{Edge, floor, surroundings};
pub use geometry::centre_of;
pub(super) use geometry::{cell_at, direction, half_extent, heading_on_board};
pub(super) use marks::Marks;
pub(super) use walls::{WALL_HEIGHT, foliage, passages, walls};

use crate::snake::Arena;

/// A map on its way from the lab to Snake.
#[derive(Resource, Default)]
pub(super) struct MapToPlay(pub Option<Arena>);
