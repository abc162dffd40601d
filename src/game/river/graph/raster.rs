//! Paints lines and boxes into one picture, since a graph can have thousands.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

pub(super) struct Raster {
    size: UVec2,
    /// Pixels for each unit of the interface.
    density: f32,
    pixels: Vec<[u8; 4]>,
}

impl Raster {
    pub fn new(size: Vec2, density: f32, ground: Color) -> Self {
        let size = (size * density).as_uvec2();
        Self {
            size,
            density,
            pixels: vec![ground.to_srgba().to_u8_array(); size.element_product() as usize],
        }
    }

    /// Goes along the line's longer direction, and shades each pixel by how much of it is covered.
    pub fn line(&mut self, ends: [Vec2; 2], width: f32, colour: Color) {
        let [from, to] = ends.map(|end| end * self.density);
        let is_steep = (to - from).y.abs() > (to - from).x.abs();
        let turned = |point: Vec2| if is_steep { point.yx() } else { point };
        let (from, to, size) = (turned(from), turned(to), turned(self.size.as_vec2()));
        if from.x == to.x {
            return;
        }
        let slope = (to.y - from.y) / (to.x - from.x);
        let half = width * self.density * slope.hypot(1.0) / 2.0;
        let colour = colour.to_srgba().to_u8_array();
        for along in from.x.min(to.x) as u32..from.x.max(to.x).ceil().min(size.x) as u32 {
            let middle = from.y + (along as f32 + 0.5 - from.x) * slope;
            for across in (middle - half) as u32..(middle + half).ceil().min(size.y) as u32 {
                let cover =
                    (across as f32 + 1.0).min(middle + half) - (across as f32).max(middle - half);
                let at = if is_steep { uvec2(across, along) } else { uvec2(along, across) };
                let pixel = &mut self.pixels[(at.y * self.size.x + at.x) as usize];
                for (old, new) in pixel.iter_mut().zip(colour) {
                    *old = f32::from(*old).lerp(new.into(), cover).round() as u8;
                }
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        let (from, to) = (
            (area.min * self.density).as_uvec2(),
            (area.max * self.density).ceil().as_uvec2().min(self.size),
        );
        let colour = colour.to_srgba().to_u8_array();
        for y in from.y..to.y {
            for x in from.x..to.x {
                self.pixels[(y * self.size.x + x) as usize] = colour;
            }
        }
    }
}

impl From<Raster> for Image {
    fn from(raster: Raster) -> Self {
        let size =
            Extent3d { width: raster.size.x, height: raster.size.y, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        Self::new(size, TextureDimension::D2, raster.pixels.into_flattened(), format, usage)
    }
}
