//! What Snake and the lab both draw: a chequered board in a garden, and marks on its floor.

pub(super) mod figures;
mod garden;
mod geometry;
mod marks;

pub(super) use garden::{floor, surroundings};
pub use geometry::centre_of;
pub(super) use geometry::{cell_at, half_extent};
pub(super) use marks::Marks;
