//! Scenery: trees, rocks, flowers, clouds, and the earth under a diorama.

use bevy::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::season::{Season, Weather};
use super::{MeshBuilder, palette};

/// Scatters props with a little variety, the same every time.
pub struct SceneryBuilder {
    pub builder: MeshBuilder,
    pub shadows: MeshBuilder,
    pub season: Season,
    random: StdRng,
}

impl SceneryBuilder {
    pub fn new(seed: u64) -> Self {
        Self {
            builder: MeshBuilder::default(),
            shadows: MeshBuilder::default(),
            season: Season::default(),
            random: StdRng::seed_from_u64(seed),
        }
    }

    /// A number within `spread` of zero.
    pub fn jitter(&mut self, spread: f32) -> f32 {
        self.random.random_range(-1.0..1.0) * spread
    }

    /// `colour`, a little lighter or darker.
    pub fn mottle(&mut self, colour: Color) -> Color {
        (colour.to_linear() * (1.0 + self.jitter(0.06))).with_alpha(1.0).into()
    }

    fn pick<const N: usize>(&mut self, colours: [Color; N]) -> Color {
        colours[self.random.random_range(0..colours.len())]
    }

    fn plant(&mut self, prop: &MeshBuilder, at: Vec3, size: f32, shade: f32) {
        let turn = Quat::from_rotation_y(self.jitter(3.0));
        let size = size * (1.0 + self.jitter(0.15));
        self.builder
            .stamp(prop, Transform { translation: at, rotation: turn, scale: Vec3::splat(size) });
        if shade > 0.0 {
            self.shadows.shadow(at + Vec3::new(0.15, 0.03, -0.05) * size, shade * size);
        }
    }

    /// A pine, or in a dry season a cactus.
    pub fn pine(&mut self, at: Vec3, size: f32) {
        if self.season.weather == Weather::Dry {
            return self.cactus(at, size);
        }
        let mut pine = MeshBuilder::default();
        pine.rod(Vec3::NEG_Y * 0.4, Vec3::Y * 0.7, (0.17, 0.13), palette::DARK_WOOD);
        for (base, radius) in [(0.55, 0.95), (1.2, 0.74), (1.8, 0.52)] {
            let needles = self.mottle(self.season.pine.lighter(base * 0.02));
            pine.lathe(
                Transform::from_xyz(0.0, base, 0.0),
                7,
                &[(radius, 0.0), (0.0, 1.15)],
                needles,
            );
            if self.season.weather == Weather::Snow {
                let cap = [(radius * 0.72, 0.38), (0.0, 1.2)];
                pine.lathe(Transform::from_xyz(0.0, base, 0.0), 7, &cap, self.season.bush);
            }
        }
        self.plant(&pine, at, size, 1.1);
    }

    fn cactus(&mut self, at: Vec3, size: f32) {
        let mut cactus = MeshBuilder::default();
        let green = self.mottle(self.season.pine);
        cactus.rod(Vec3::NEG_Y * 0.4, Vec3::Y * 2.1, (0.3, 0.27), green);
        cactus.ball(Vec3::Y * 2.1, Vec3::splat(0.28), 6, green);
        for (side, height) in [(-1.0, 0.8), (1.0, 1.15)] {
            let elbow = Vec3::new(side * 0.62, height, 0.0);
            cactus.rod(Vec3::Y * height, elbow, (0.17, 0.17), green);
            cactus.rod(elbow - Vec3::Y * 0.14, elbow + Vec3::Y * 0.6, (0.19, 0.17), green);
            cactus.ball(elbow + Vec3::Y * 0.6, Vec3::splat(0.18), 6, green);
        }
        self.plant(&cactus, at, size, 0.7);
    }

    /// A leafy tree, or in a dry season a boulder.
    pub fn tree(&mut self, at: Vec3, size: f32) {
        if self.season.weather == Weather::Dry {
            return self.lumps(at, size * 1.9, self.season.hill, 5);
        }
        let mut tree = MeshBuilder::default();
        let leaves = self.pick(self.season.leaves);
        tree.rod(Vec3::NEG_Y * 0.4, Vec3::Y * 1.3, (0.2, 0.11), palette::DARK_WOOD);
        tree.ball(Vec3::Y * 1.8, Vec3::new(0.9, 0.85, 0.9), 7, leaves);
        tree.ball(Vec3::new(0.6, 1.35, 0.2), Vec3::splat(0.52), 6, self.mottle(leaves));
        tree.ball(Vec3::new(-0.55, 1.45, -0.2), Vec3::splat(0.55), 6, self.mottle(leaves));
        self.plant(&tree, at, size, 1.15);
    }

    pub fn bush(&mut self, at: Vec3, size: f32) {
        self.lumps(at, size, self.season.bush, 6);
    }

    pub fn rock(&mut self, at: Vec3, size: f32) {
        self.lumps(at, size, palette::STONE, 5);
    }

    fn lumps(&mut self, at: Vec3, size: f32, colour: Color, sides: u32) {
        let mut lumps = MeshBuilder::default();
        lumps.ball(Vec3::Y * 0.12, Vec3::new(0.5, 0.42, 0.42), sides, self.mottle(colour));
        lumps.ball(Vec3::new(0.45, 0.05, 0.15), Vec3::splat(0.27), sides, self.mottle(colour));
        self.plant(&lumps, at, size, 0.0);
    }

    /// Flowers, or where none grow a pebble.
    pub fn flowers(&mut self, at: Vec3, size: f32) {
        if matches!(self.season.weather, Weather::Dry | Weather::Snow) {
            return self.rock(at, size * 0.22);
        }
        let mut flowers = MeshBuilder::default();
        let petals = self.pick(palette::PETALS);
        for (x, z) in [(0.0, 0.0), (0.25, 0.12), (-0.1, 0.26)] {
            flowers.ball(Vec3::new(x, 0.1, z), Vec3::splat(0.08), 4, petals);
        }
        self.plant(&flowers, at, size, 0.0);
    }

    /// Turf, soil and rock under `rim`, which runs left to right as seen from outside. The layers
    /// draw in toward the y axis as they go down to `-depth`.
    pub fn earth(&mut self, rim: &[Vec3], depth: f32) {
        let mut upper = rim.to_vec();
        let layers = [
            (0.09, 1.0, self.season.hill),
            (0.55, 0.995, palette::SOIL),
            (1.0, 0.93, palette::BEDROCK),
        ];
        for (down, reach, colour) in layers {
            let mut lower = Vec::new();
            for (index, (top, above)) in rim.iter().zip(&upper).enumerate() {
                // The ends stay put, to meet whatever continues the rim.
                let is_end = index == 0 || index + 1 == rim.len();
                let rough = if is_end { 0.0 } else { self.jitter(0.18) };
                let level =
                    if down < 0.1 { top.y - depth * down } else { -depth * down * (1.0 + rough) };
                lower.push((*top * reach).with_y(level.min(above.y - 0.05)));
            }
            for (lower, upper) in lower.windows(2).zip(upper.windows(2)) {
                let is_wet = down < 0.1 && upper[0].y.min(upper[1].y) < -0.1;
                let colour = if is_wet { self.season.sand } else { colour };
                for corners in [[lower[0], lower[1], upper[1]], [lower[0], upper[1], upper[0]]] {
                    let colour = self.mottle(colour);
                    self.builder.face(corners, colour);
                }
            }
            upper = lower;
        }
    }
}

pub fn cloud() -> MeshBuilder {
    let mut cloud = MeshBuilder::default();
    for (x, y, radius) in
        [(-1.3, 0.0, 0.6), (-0.45, 0.25, 0.9), (0.55, 0.12, 0.75), (1.35, -0.05, 0.5)]
    {
        cloud.ball(Vec3::new(x, y, 0.0), Vec3::new(1.15, 0.7, 0.8) * radius, 9, palette::CLOUD);
    }
    cloud
}
