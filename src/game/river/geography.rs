//! Where things are in the river scene, for a puzzle of any size.
//!
//! The grass is at y = 0, the river runs toward the camera along z, and the banks mirror each
//! other in x. The classic puzzle has its lands at ±8, its docks at ±4 and its row from 5.25.

use bevy::math::bounding::Aabb3d;
use bevy::prelude::*;

use crate::river::{Bank, Person, Puzzle};

pub(super) const WATER_LEVEL: f32 = -0.5;
pub(super) const EARTH_DEPTH: f32 = 2.3;
pub(super) const FRONT: f32 = 4.0;
const LONGEST_ROW: u32 = 8;
const ELBOW_ROOM: f32 = 1.05;
const ROW_GAP: f32 = 1.9;
const SEAT_GAP: f32 = 0.95;

#[derive(Clone, Copy, PartialEq)]
pub struct Geography {
    seats: u32,
    rows: u32,
    columns: u32,
}

/// Which way a bank lies from the middle of the river.
pub(super) fn side(bank: Bank) -> f32 {
    match bank {
        Bank::Left => -1.0,
        Bank::Right => 1.0,
    }
}

impl Geography {
    pub fn of(puzzle: Puzzle) -> Self {
        let people = puzzle.priests() + puzzle.devils();
        let rows = people.div_ceil(LONGEST_ROW);
        Self { seats: puzzle.seats(), rows, columns: people.div_ceil(rows) }
    }

    pub(super) fn half_boat(self) -> f32 {
        self.seats as f32 * SEAT_GAP / 2.0 + 0.65
    }

    pub fn dock(self, bank: Bank) -> Vec3 {
        let x = 4.0 + self.seats.saturating_sub(2) as f32 * 0.1;
        Vec3::new(side(bank) * x, WATER_LEVEL, 2.6)
    }

    /// A seat, from the middle of the boat.
    pub fn seat(self, seat: usize) -> Vec3 {
        Vec3::new((seat as f32 - (self.seats - 1) as f32 / 2.0) * SEAT_GAP, 0.22, 0.0)
    }

    /// How far the top of each beach is from the middle of the river.
    pub(super) fn shore(self) -> f32 {
        self.dock(Bank::Right).x + self.half_boat() + 0.4
    }

    /// A single row begins on the jetty; a crowd stands back on the grass.
    fn row_start(self) -> f32 {
        self.shore() + if self.rows == 1 { -0.75 } else { 0.5 }
    }

    /// A person's own place on a bank. Devils have the places nearest the water.
    pub fn place(self, person: Person, bank: Bank) -> Vec3 {
        let (column, row) = (person.0 / self.rows, person.0 % self.rows);
        let x = self.row_start() + (column as f32 + (row % 2) as f32 / 2.0) * ELBOW_ROOM;
        let first_row = if self.rows == 1 { -0.4 } else { 2.2 };
        Vec3::new(side(bank) * x, 0.0, first_row - row as f32 * ROW_GAP)
    }

    pub(super) fn land(self, bank: Bank) -> Vec3 {
        Vec3::X * side(bank) * (self.shore() + 2.0)
    }

    /// How far each bank reaches from the middle of the river.
    pub(super) fn edge(self) -> f32 {
        self.row_start()
            + self.columns.max(6) as f32 * ELBOW_ROOM
            + if self.rows == 1 { 0.3 } else { 1.0 }
    }

    /// Where the level ground ends and the woods begin.
    pub(super) fn woods(self) -> f32 {
        self.place(Person(self.rows - 1), Bank::Right).z - 1.5
    }

    pub(super) fn back(self) -> f32 {
        self.woods() - 4.2
    }

    pub(super) fn bounds(self) -> Aabb3d {
        let low = Vec3::new(-self.edge() + 0.3, -EARTH_DEPTH, self.back() + 1.5);
        Aabb3d::from_min_max(low, Vec3::new(self.edge() - 0.3, 3.0, FRONT - 0.4))
    }

    /// A crowd is seen from higher up, so that everyone in it can be clicked.
    pub(super) fn pitch(self) -> f32 {
        if self.rows == 1 { 0.46 } else { 0.62 }
    }
}
