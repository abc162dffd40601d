//! The smooth curve through a snake's cells, along which its body slides.
//!
//! A place on the spine is measured in cells: cell `i` is entered at `i` and left at `i + 1`.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::game::board::centre_of;
use crate::snake::{Heading, Size, Snake, Track};

/// Cells kept behind the tail: the one it is sliding out of, and the one that gives that its bend.
const WAKE: usize = 2;
/// Even a snake of one cell shows this much body.
const SHORTEST: f32 = 0.55;

#[derive(Default)]
pub(super) struct Spine {
    /// Cell centres, from the wake to the head.
    pub points: Vec<Vec3>,
    /// How many cells the head had entered, ever, when it entered the first of those.
    pub first_serial: i64,
    tail_is_sliding: bool,
    followed: Option<(Track, usize)>,
}

/// How a spine changed.
#[derive(PartialEq)]
pub(super) enum Change {
    None,
    OneMove,
    Jump,
}

pub(super) fn direction(heading: Heading) -> Vec3 {
    let (x, y) = heading.offset();
    vec3(x as f32, 0.0, y as f32)
}

impl Spine {
    pub fn follow(&mut self, snake: &Snake, size: Size) -> Change {
        let now = (snake.track(), snake.length());
        let before = self.followed.replace(now);
        if before == Some(now) {
            return Change::None;
        }
        let heading = snake.heading().unwrap_or(Heading::Right);
        let is_one_move = before.is_some_and(|(track, _)| track.then(heading) == now.0);
        // A snake that crashes stays where it was, tail and all.
        if is_one_move && self.points.last() == Some(&centre_of(size, snake.head())) {
            return Change::None;
        }
        if is_one_move {
            self.tail_is_sliding = self.points.len() == now.1 + WAKE;
            self.points.drain(..usize::from(self.tail_is_sliding));
            self.points.push(centre_of(size, snake.head()));
        } else {
            self.points.clear();
            self.points.extend([Vec3::ZERO; WAKE]);
            self.points.extend(snake.cells().rev().map(|cell| centre_of(size, cell)));
            let tail = self.points[WAKE];
            let onward = self.points.get(WAKE + 1).map_or(direction(heading), |&next| next - tail);
            self.points[..WAKE].copy_from_slice(&[tail - onward * 2.0, tail - onward]);
        }
        self.first_serial = now.0.moves() as i64 + 1 - self.points.len() as i64;
        if is_one_move { Change::OneMove } else { Change::Jump }
    }

    /// The places of the tail's tip and the neck, `progress` of the way through the last move.
    pub fn ends(&self, progress: f32) -> (f32, f32) {
        let neck = (self.points.len() - 2) as f32 + progress;
        let tip = WAKE as f32 - if self.tail_is_sliding { 1.0 - progress } else { 0.0 };
        (tip.min(neck - SHORTEST), neck)
    }

    /// The ways into and out of a cell.
    fn passage(&self, cell: usize) -> (Vec3, Vec3) {
        let here = self.points[cell];
        let inward = cell.checked_sub(1).map(|before| here - self.points[before]);
        let outward =
            self.points.get(cell + 1).map(|&next| next - here).or(inward).unwrap_or(Vec3::X);
        // Only a snake of one cell can double back, and it has no body to bend.
        (inward.filter(|&inward| inward != -outward).unwrap_or(outward), outward)
    }

    pub fn bends_in(&self, cell: usize) -> bool {
        let (inward, outward) = self.passage(cell);
        inward != outward
    }

    /// The point at a place, and the direction there. A bend is a quarter circle.
    pub fn at(&self, place: f32) -> (Vec3, Vec3) {
        let cell = (place as usize).min(self.points.len() - 1);
        let ((inward, outward), part) = (self.passage(cell), place - cell as f32);
        let entry = self.points[cell] - inward / 2.0;
        if inward == outward {
            return (entry + inward * part, inward);
        }
        let (sin, cos) = (part * FRAC_PI_2).sin_cos();
        (entry + (inward * sin + outward * (1.0 - cos)) / 2.0, inward * cos + outward * sin)
    }
}
