//! The smooth curve through a snake's cells, along which its body slides.
//!
//! A place on the spine is measured in cells: cell `i` is entered at `i` and left at `i + 1`. At a
//! portal or a joined edge the curve breaks off, and goes on somewhere else.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::game::board::{cell_at, centre_of, direction};
use crate::snake::{Arena, Heading, Snake, Track};

/// Cells kept behind the tail: the one it is sliding out of, and the one that gives that its bend.
const WAKE: usize = 2;
/// Even a snake of one cell shows this much body.
const SHORTEST: f32 = 0.55;
/// The head's middle is this far ahead of the neck.
const HEAD_REACH: f32 = 0.42;
/// A meal shows for this many cells behind the head.
const DIGESTION: f32 = 14.0;

pub(super) struct Spine {
    arena: Arena,
    /// Cell centres, from the wake to the head.
    pub points: Vec<Vec3>,
    /// How many cells the head had entered, ever, when it entered the first of those.
    pub first_serial: i64,
    /// The serial numbers of the cells where it has lately eaten.
    meals: Vec<i64>,
    tail_is_sliding: bool,
    /// The track, the number of cells and the score.
    followed: Option<(Track, usize, u32)>,
}

/// How a spine changed.
#[derive(PartialEq)]
pub(super) enum Change {
    None,
    OneMove,
    Jump,
}

/// A swallowed meal. It stays where it was eaten while the body slides over it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lump {
    pub place: f32,
    /// From 1 down to 0.
    pub size: f32,
}

impl Spine {
    pub fn on(arena: &Arena) -> Self {
        Self {
            arena: arena.clone(),
            points: Vec::new(),
            first_serial: 0,
            meals: Vec::new(),
            tail_is_sliding: false,
            followed: None,
        }
    }

    pub fn follow(&mut self, snake: &Snake) -> Change {
        let (size, track, cells) = (self.arena.size(), snake.track(), snake.cells().len());
        let before = self.followed.replace((track, cells, snake.score()));
        if before == self.followed {
            return Change::None;
        }
        let heading = snake.heading().unwrap_or(Heading::Right);
        let is_one_move = before.is_some_and(|(before, ..)| before.then(heading) == track);
        // A snake that crashes stays where it was, tail and all.
        if is_one_move && self.points.last() == Some(&centre_of(size, snake.head())) {
            return Change::None;
        }
        let serial = track.moves() as i64;
        if is_one_move {
            self.tail_is_sliding = self.points.len() == cells + WAKE;
            self.points.drain(..usize::from(self.tail_is_sliding));
            self.points.push(centre_of(size, snake.head()));
            self.meals.retain(|meal| serial - meal <= DIGESTION as i64 + 1);
            if before.is_some_and(|(.., score)| score < snake.score()) {
                self.meals.push(serial);
            }
        } else {
            self.meals.clear();
            self.points.clear();
            self.points.extend([Vec3::ZERO; WAKE]);
            self.points.extend(snake.cells().rev().map(|cell| centre_of(size, cell)));
            let tail = self.points[WAKE];
            let onward = self.way_out_of(WAKE).unwrap_or(direction(heading));
            self.points[..WAKE].copy_from_slice(&[tail - onward * 2.0, tail - onward]);
        }
        self.first_serial = serial + 1 - self.points.len() as i64;
        if is_one_move { Change::OneMove } else { Change::Jump }
    }

    /// The places of the tail's tip and the neck, `progress` of the way through the last move.
    pub fn ends(&self, progress: f32) -> (f32, f32) {
        let neck = (self.points.len() - 2) as f32 + progress;
        let tip = WAKE as f32 - if self.tail_is_sliding { 1.0 - progress } else { 0.0 };
        (tip.min(neck - SHORTEST), neck)
    }

    /// The middle of the head, and the way that it faces.
    pub fn head(&self, progress: f32) -> (Vec3, Vec3) {
        let (cell, neck) = (self.points.len() - 2, self.ends(progress).1);
        let (throat, onward) = self.at(cell, neck);
        // The head is through a break before the neck is.
        let leap = self.points[cell + 1] - self.points[cell] - self.passage(cell).1;
        let is_through = progress + HEAD_REACH > 1.0;
        (throat + onward * HEAD_REACH + if is_through { leap } else { Vec3::ZERO }, onward)
    }

    /// Whether the head is still on its way into a cell where it has eaten.
    pub fn is_swallowing(&self, progress: f32) -> bool {
        let head = self.first_serial + self.points.len() as i64 - 1;
        progress < 1.0 && self.meals.last() == Some(&head)
    }

    pub fn lumps(&self, neck: f32) -> impl Iterator<Item = Lump> {
        self.meals.iter().map(move |meal| {
            let place = (meal - self.first_serial) as f32 + 0.5;
            Lump { place, size: (1.0 - (neck - place) / DIGESTION).clamp(0.0, 1.0) }
        })
    }

    fn way_out_of(&self, cell: usize) -> Option<Vec3> {
        let (here, next) = (self.points[cell], *self.points.get(cell + 1)?);
        if here.distance_squared(next) == 1.0 {
            return Some(next - here);
        }
        let [here, next] = [here, next].map(|point| cell_at(self.arena.size(), point));
        self.arena.heading_between(here, next).map(direction)
    }

    /// Whether the next cell is somewhere else.
    pub fn breaks_after(&self, cell: usize) -> bool {
        self.points
            .get(cell + 1)
            .is_some_and(|&next| next.distance_squared(self.points[cell]) != 1.0)
    }

    /// The ways into and out of a cell.
    fn passage(&self, cell: usize) -> (Vec3, Vec3) {
        let inward = cell.checked_sub(1).and_then(|before| self.way_out_of(before));
        let outward = self.way_out_of(cell).or(inward).unwrap_or(Vec3::X);
        // Only a snake of one cell can double back, and it has no body to bend.
        (inward.filter(|&inward| inward != -outward).unwrap_or(outward), outward)
    }

    pub fn bends_in(&self, cell: usize) -> bool {
        let (inward, outward) = self.passage(cell);
        inward != outward
    }

    /// The point at a place in a cell, and the direction there. A bend is a quarter circle.
    pub fn at(&self, cell: usize, place: f32) -> (Vec3, Vec3) {
        let ((inward, outward), part) = (self.passage(cell), place - cell as f32);
        let entry = self.points[cell] - inward / 2.0;
        if inward == outward {
            return (entry + inward * part, inward);
        }
        let (sin, cos) = (part * FRAC_PI_2).sin_cos();
        (entry + (inward * sin + outward * (1.0 - cos)) / 2.0, inward * cos + outward * sin)
    }
}
