//! A snake's body, as lengths of tube laid along its spine.
//!
//! The middle of a snake does not move; only its pattern does, in the shader. So each length is
//! built once, and a frame rebuilds only the two ends, however long the snake is.

use std::f32::consts::PI;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::spine::{Lump, Spine};
use crate::game::art::{MeshAssets, MeshBuilder, Paint};
use crate::snake::Size;

const CELLS_A_LENGTH: i64 = 128;
const HALF_WIDTH: f32 = 0.37;
const HEIGHT: f32 = 0.42;
/// The tail narrows over this many cells.
const TAPER: f32 = 2.0;
/// How much girth a fresh meal adds, and how far along the body it reaches each way.
const LUMP: (f32, f32) = (0.5, 0.9);
/// At a break the body dives into the ground over this distance.
const DIVE: f32 = 0.3;

#[derive(Component)]
pub(super) struct Body {
    pub paint: Handle<Paint>,
    /// Serial numbers wrap at this in the shader, to stay exact in an `f32`.
    pub wrap: i64,
    /// Points across the back, and slices of a bend: fewer where a cell is a few pixels wide.
    detail: (usize, usize),
    lengths: HashMap<i64, (Entity, Mesh3d, Shape)>,
}

/// All that decides a length's mesh. Places are counted from the length's first cell.
#[derive(PartialEq)]
struct Shape {
    points: Vec<Vec3>,
    from: f32,
    to: f32,
    /// The tail's tip and the reach of its taper, if that is in this length.
    taper: Option<(f32, f32)>,
    lumps: Vec<Lump>,
}

impl Shape {
    fn girth(&self, place: f32) -> f32 {
        let taper = |(tip, reach): (f32, f32)| ((place - tip) / reach).clamp(0.0, 1.0).sqrt();
        let swell = |lump: &Lump| {
            let nearness = (1.0 - (place - lump.place).abs() / LUMP.1).max(0.0);
            LUMP.0 * lump.size * EaseFunction::SmoothStep.sample_clamped(nearness)
        };
        self.taper.map_or(1.0, taper) * (1.0 + self.lumps.iter().map(swell).fold(0.0, f32::max))
    }

    fn varies_in(&self, cell: f32) -> bool {
        self.taper.is_some_and(|(tip, reach)| cell < tip + reach)
            || self.lumps.iter().any(|lump| (cell + 0.5 - lump.place).abs() < 0.5 + LUMP.1)
    }
}

impl Body {
    pub fn new(paint: Handle<Paint>, size: Size) -> Self {
        let detail = match size.area() {
            0..=400 => (7, 4),
            401..=2500 => (5, 3),
            _ => (3, 1),
        };
        let wrap = (2 * size.area() as u64 + 4 * CELLS_A_LENGTH as u64).next_power_of_two() as i64;
        Self { paint, wrap, detail, lengths: HashMap::new() }
    }

    /// Lays the body from the place `tip` to the place `neck`.
    pub fn lay(
        &mut self,
        spine: &Spine,
        (tip, neck): (f32, f32),
        parent: &mut EntityCommands,
        assets: &mut MeshAssets,
    ) {
        let length_at = |place: f32| (spine.first_serial + place as i64).div_euclid(CELLS_A_LENGTH);
        let wanted = length_at(tip)..=length_at(neck);
        for (_, (entity, ..)) in self.lengths.extract_if(|number, _| !wanted.contains(number)) {
            parent.commands().entity(entity).despawn();
        }
        let reach = TAPER.min(neck - tip);
        for number in wanted {
            let first = number * CELLS_A_LENGTH - spine.first_serial;
            let start = first as f32;
            let around = (first - 1).max(0) as usize
                ..spine.points.len().min((first + CELLS_A_LENGTH + 1) as usize);
            let shape = Shape {
                points: spine.points[around].to_vec(),
                from: (tip - start).max(0.0),
                to: (neck - start).min(CELLS_A_LENGTH as f32),
                taper: (start < tip + reach).then_some((tip - start, reach)),
                lumps: spine
                    .lumps(neck)
                    .map(|lump| Lump { place: lump.place - start, ..lump })
                    .filter(|lump| (-LUMP.1..CELLS_A_LENGTH as f32 + LUMP.1).contains(&lump.place))
                    .collect(),
            };
            if self.lengths.get(&number).is_some_and(|(.., built)| *built == shape) {
                continue;
            }
            let tube =
                self.tube(spine, &shape, start, (number * CELLS_A_LENGTH).rem_euclid(self.wrap));
            if let Some((_, mesh, built)) = self.lengths.get_mut(&number) {
                assets.reshape(mesh, tube);
                *built = shape;
            } else {
                let (mesh, paint) = assets.painted(tube, self.paint.clone());
                let length = (
                    Name::new("Body"),
                    mesh.clone(),
                    paint,
                    NoFrustumCulling,
                    ChildOf(parent.id()),
                );
                let entity = parent.commands().spawn(length).id();
                self.lengths.insert(number, (entity, mesh, shape));
            }
        }
    }

    fn tube(&self, spine: &Spine, shape: &Shape, start: f32, serial: i64) -> MeshBuilder {
        let (across, slices) = self.detail;
        let section: Vec<_> = (0..across)
            .map(|point| Vec2::from_angle(point as f32 / (across - 1) as f32 * PI))
            .collect();
        let (mut builder, mut behind, mut ring) = (MeshBuilder::default(), Vec::new(), Vec::new());
        // With a dive, the ring is a point that far along the way.
        let mut add_ring = |cell: usize, place: f32, dive: Option<f32>| {
            let (centre, onward) = spine.at(cell, start + place);
            let (centre, left) = (centre + onward * dive.unwrap_or(0.0), Vec3::Y.cross(onward));
            let girth = if dive.is_some() { 0.0 } else { shape.girth(place) };
            ring.clear();
            for arc in &section {
                let point = centre + (left * arc.x * HALF_WIDTH + Vec3::Y * arc.y * HEIGHT) * girth;
                let normal = left * arc.x + Vec3::Y * (arc.y + 0.2);
                let uv = vec2(serial as f32 + place, arc.x);
                ring.push(builder.vertex(point, normal, uv, LinearRgba::WHITE));
            }
            builder.stitch(&behind, &ring);
            std::mem::swap(&mut behind, &mut ring);
        };

        let mut last = f32::MIN;
        for index in shape.from as usize..shape.to.ceil() as usize {
            let (cell, entry) = ((start + index as f32) as usize, index as f32);
            let (from, to) = (entry.max(shape.from), (entry + 1.0).min(shape.to));
            let surfaces = from == entry && cell > 0 && spine.breaks_after(cell - 1);
            let dives = to == entry + 1.0 && spine.breaks_after(cell);
            // A straight run needs no ring between its ends.
            let is_curved = shape.varies_in(entry) || spine.bends_in(cell);
            if surfaces {
                add_ring(cell, from, Some(-DIVE));
            }
            if surfaces || from == shape.from || is_curved && last < from {
                add_ring(cell, from, None);
            }
            let inside = (1..slices).map(|slice| entry + slice as f32 / slices as f32);
            for place in inside.filter(|&place| is_curved && from < place && place < to) {
                add_ring(cell, place, None);
            }
            if dives || is_curved || to == shape.to {
                add_ring(cell, to, None);
                last = to;
            }
            if dives {
                add_ring(cell, to, Some(DIVE));
            }
        }
        builder
    }
}
