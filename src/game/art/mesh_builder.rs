//! Builds one coloured mesh out of simple shapes.

use std::f32::consts::{PI, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::palette;

#[derive(Clone, Default)]
pub struct MeshBuilder {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    colours: Vec<Vec4>,
    indices: Vec<u32>,
}

impl MeshBuilder {
    pub fn vertex(
        &mut self,
        position: Vec3,
        normal: Vec3,
        uv: Vec2,
        colour: impl Into<LinearRgba>,
    ) -> u32 {
        self.positions.push(position);
        self.normals.push(normal);
        self.uvs.push(uv);
        self.colours.push(colour.into().to_vec4());
        self.positions.len() as u32 - 1
    }

    /// Joins vertices, counter-clockwise as seen from outside, into a convex polygon.
    pub fn join(&mut self, corners: &[u32]) {
        for pair in corners[1..].windows(2) {
            self.indices.extend([corners[0], pair[0], pair[1]]);
        }
    }

    /// Joins two rows of vertices. Seen from outside, rows run left to right and `lower` is below.
    pub fn stitch(&mut self, lower: &[u32], upper: &[u32]) {
        for (lower, upper) in lower.windows(2).zip(upper.windows(2)) {
            self.join(&[lower[0], lower[1], upper[1], upper[0]]);
        }
    }

    /// A flat convex polygon, counter-clockwise as seen from outside.
    pub fn face<const N: usize>(&mut self, corners: [Vec3; N], colour: impl Into<LinearRgba>) {
        let normal = (corners[2] - corners[0]).cross(corners[N - 1] - corners[1]);
        let normal =
            if N == 3 { (corners[1] - corners[0]).cross(corners[2] - corners[0]) } else { normal };
        let (normal, colour) = (normal.normalize_or(Vec3::Y), colour.into());
        let corners = corners.map(|corner| self.vertex(corner, normal, Vec2::ZERO, colour));
        self.join(&corners);
    }

    /// A polygon seen from both sides.
    pub fn sheet<const N: usize>(&mut self, mut corners: [Vec3; N], colour: Color) {
        self.face(corners, colour);
        corners.reverse();
        self.face(corners, colour);
    }

    /// A level rectangle from `from` to `to`, reaching `margin` past both in every direction.
    pub fn stripe(&mut self, from: Vec3, to: Vec3, margin: f32, colour: LinearRgba) {
        let along = (to - from).normalize_or(Vec3::X) * margin;
        let left = Vec3::Y.cross(along);
        let (from, to) = (from - along, to + along);
        let corners = [from - left, to - left, to + left, from + left];
        let corners = corners.map(|corner| self.vertex(corner, Vec3::Y, Vec2::ZERO, colour));
        self.join(&corners);
    }

    /// Turns a profile of (radius, height) pairs, bottom first, about the y axis of `frame`.
    pub fn lathe(&mut self, frame: Transform, sides: u32, profile: &[(f32, f32)], colour: Color) {
        let point = |side: u32, (radius, height): (f32, f32)| {
            let (sin, cos) = ((side as f32 + 0.5) / sides as f32 * TAU).sin_cos();
            frame * Vec3::new(radius * sin, height, radius * cos)
        };
        for band in profile.windows(2) {
            for side in 0..sides {
                let (low, high) = (band[0], band[1]);
                self.face(
                    [
                        point(side, low),
                        point(side + 1, low),
                        point(side + 1, high),
                        point(side, high),
                    ],
                    colour,
                );
            }
        }
    }

    /// A faceted ellipsoid with `sides` facets round its middle.
    pub fn ball(&mut self, centre: Vec3, radii: Vec3, sides: u32, colour: Color) {
        let bands = (sides * 2 / 3).max(2);
        let profile: Vec<_> = (0..=bands)
            .map(|band| (band as f32 / bands as f32 * PI).sin_cos())
            .map(|(sin, cos)| (sin, -cos))
            .collect();
        self.lathe(Transform::from_translation(centre).with_scale(radii), sides, &profile, colour);
    }

    /// A pole that tapers from one radius to another.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radii: (f32, f32), colour: Color) {
        let (direction, length) = (to - from).normalize_and_length();
        let frame = Transform::from_translation(from)
            .with_rotation(Quat::from_rotation_arc(Vec3::Y, direction));
        self.lathe(frame, 6, &[(radii.0, 0.0), (radii.1, length), (0.0, length)], colour);
    }

    /// A box with no underside.
    pub fn block(&mut self, centre: Vec3, size: Vec3, colour: Color) {
        let corner = 0.5f32.sqrt();
        let profile = [(corner, -0.5), (corner, 0.5)];
        self.lathe(Transform::from_translation(centre).with_scale(size), 4, &profile, colour);
        let top = |x: f32, z: f32| centre + size * Vec3::new(x, 0.5, z);
        self.face([top(-0.5, 0.5), top(0.5, 0.5), top(0.5, -0.5), top(-0.5, -0.5)], colour);
    }

    /// A thick plate facing +z, whose outline is all in sight of its middle and runs
    /// counter-clockwise.
    pub fn plate(&mut self, frame: Transform, outline: &[Vec2], thickness: f32, colour: Color) {
        let at = |point: Vec2, side: f32| frame * point.extend(side * thickness / 2.0);
        for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.face([at(Vec2::ZERO, 1.6), at(a, 1.0), at(b, 1.0)], colour);
            self.face([at(Vec2::ZERO, -1.6), at(b, -1.0), at(a, -1.0)], colour);
            self.face([at(a, 1.0), at(a, -1.0), at(b, -1.0), at(b, 1.0)], colour);
        }
    }

    /// A level band between two circles, each with its own colour.
    pub fn ring(&mut self, centre: Vec3, inner: (f32, Color), outer: (f32, Color)) {
        let [inner, outer] = [inner, outer].map(|(radius, colour)| -> [u32; 17] {
            std::array::from_fn(|side| {
                let (sin, cos) = (side as f32 / 16.0 * TAU).sin_cos();
                self.vertex(centre + Vec3::new(sin, 0.0, cos) * radius, Vec3::Y, Vec2::ZERO, colour)
            })
        });
        self.stitch(&outer, &inner);
    }

    /// A soft round shadow, to be painted as a veil.
    pub fn shadow(&mut self, centre: Vec3, radius: f32) {
        let dark = palette::SHADOW.with_alpha(0.42);
        self.ring(centre, (0.0, dark), (radius * 0.5, dark));
        self.ring(centre, (radius * 0.5, dark), (radius, dark.with_alpha(0.0)));
    }

    /// Adds a copy of `other`, placed by `frame`.
    pub fn stamp(&mut self, other: &Self, frame: Transform) {
        let first = self.positions.len() as u32;
        self.positions.extend(other.positions.iter().map(|&position| frame * position));
        self.normals.extend(other.normals.iter().map(|&normal| frame.rotation * normal));
        self.uvs.extend(&other.uvs);
        self.colours.extend(&other.colours);
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }

    pub fn scaled(&self, scale: Vec3) -> Self {
        let mut scaled = Self::default();
        scaled.stamp(self, Transform::from_scale(scale));
        scaled
    }

    /// The same shape, with every colour multiplied by `light`.
    pub fn in_light(mut self, light: Color) -> Self {
        let light = light.to_linear().to_vec4();
        self.colours.iter_mut().for_each(|colour| *colour *= light);
        self
    }

    /// Each triangle's corners, with the normal and colour of its first.
    pub fn triangles(&self) -> impl Iterator<Item = ([Vec3; 3], Vec3, Vec4)> {
        self.indices.as_chunks().0.iter().map(|&corners: &[u32; 3]| {
            let first = corners[0] as usize;
            let positions = corners.map(|corner| self.positions[corner as usize]);
            (positions, self.normals[first], self.colours[first])
        })
    }

    /// How far up the shape reaches.
    pub fn top(&self) -> f32 {
        self.positions.iter().map(|position| position.y).fold(0.0, f32::max)
    }
}

impl From<MeshBuilder> for Mesh {
    fn from(mut builder: MeshBuilder) -> Self {
        if builder.indices.is_empty() {
            // The renderer cannot allocate a mesh of nothing.
            builder.face([Vec3::ZERO; 3], Color::NONE);
        }
        Self::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Self::ATTRIBUTE_POSITION, builder.positions)
            .with_inserted_attribute(Self::ATTRIBUTE_NORMAL, builder.normals)
            .with_inserted_attribute(Self::ATTRIBUTE_UV_0, builder.uvs)
            .with_inserted_attribute(Self::ATTRIBUTE_COLOR, builder.colours)
            .with_inserted_indices(Indices::U32(builder.indices))
    }
}
