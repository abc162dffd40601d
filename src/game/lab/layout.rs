//! Where each lane lies.

use bevy::prelude::*;

use crate::game::board::{cell_at, centre_of, half_extent};
use crate::maze::Cell;
use crate::snake::Size;

/// The width of the usual stage over its height.
const STAGE_SHAPE: f32 = 2.3;

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub size: Size,
    pub lanes: usize,
    columns: usize,
}

impl Layout {
    /// In as many columns as draws the cells largest.
    pub fn new(size: Size, lanes: usize) -> Self {
        let layouts = (1..=lanes).map(|columns| Self { size, lanes, columns });
        layouts.min_by(|a, b| a.need().total_cmp(&b.need())).expect("there is a lane")
    }

    /// Half the depth of stage that it takes to show.
    fn need(self) -> f32 {
        (self.half().x / STAGE_SHAPE).max(self.half().z)
    }

    /// The size of a marker, which on a large map outgrows its cell.
    pub fn marker_scale(self) -> f32 {
        (self.need() / 20.0).max(1.2)
    }

    fn grid(self) -> Vec3 {
        vec3(self.columns as f32, 0.0, self.lanes.div_ceil(self.columns) as f32)
    }

    /// The room beside a lane, and above it for its label.
    fn gap(self) -> Vec3 {
        let lanes = self.grid() * half_extent(self.size) * 2.0;
        let span = lanes.z.max(lanes.x / STAGE_SHAPE);
        if self.lanes > 1 { vec3(0.04, 0.0, 0.11) * span } else { Vec3::ZERO }
    }

    fn pitch(self) -> Vec3 {
        half_extent(self.size) * 2.0 + self.gap()
    }

    /// Half the extent of all the lanes together.
    pub fn half(self) -> Vec3 {
        self.grid() * self.pitch() / 2.0
    }

    /// The middle of a lane.
    pub fn origin(self, lane: usize) -> Vec3 {
        let place =
            vec3((lane % self.columns) as f32 + 0.5, 0.0, (lane / self.columns) as f32 + 0.5);
        place * self.pitch() - self.half() + Vec3::Z * self.gap().z / 2.0
    }

    /// The middle of the room for a lane's label.
    pub fn label(self, lane: usize) -> Vec3 {
        self.origin(lane) - Vec3::Z * self.pitch().z / 2.0
    }

    pub fn centre(self, lane: usize, cell: Cell) -> Vec3 {
        self.origin(lane) + centre_of(self.size, cell)
    }

    /// The cell of a lane that is nearest to a point.
    pub fn cell_at(self, lane: usize, point: Vec3) -> Cell {
        cell_at(self.size, point - self.origin(lane))
    }
}
