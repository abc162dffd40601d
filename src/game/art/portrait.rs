//! Draws a mesh into a small picture, so that the interface shows the scene's own figures.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::{MeshBuilder, palette};

/// The side of the picture. It is drawn at twice this, and halved again for each mip level.
const SIDE: usize = 96;
const MIP_LEVELS: u32 = 4;
/// The dark line round the shape, in drawn pixels.
const OUTLINE: usize = 5;

/// A picture of the part of `builder` between two `heights`, from the front.
pub fn portrait(builder: &MeshBuilder, heights: [f32; 2]) -> Image {
    let mut side = 2 * SIDE;
    let mut pixels = outlined(&draw(builder, heights, side), side);
    let mut data = Vec::new();
    for _ in 0..MIP_LEVELS {
        pixels = halved(&pixels, side);
        side /= 2;
        data.extend(pixels.iter().flat_map(|&pixel| to_bytes(pixel)));
    }
    let size = Extent3d { width: SIDE as u32, height: SIDE as u32, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::default());
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.data = Some(data);
    image
}

/// Pixels are linear, and multiplied by their alpha.
fn draw(builder: &MeshBuilder, heights: [f32; 2], side: usize) -> Vec<Vec4> {
    let tilt = Quat::from_rotation_x(0.16);
    let corners =
        builder.triangles().flat_map(|(corners, ..)| corners).map(|corner| (tilt * corner).xy());
    let (low, high) =
        corners.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let top = high.y.min(heights[1]);
    let height = top - low.y.max(heights[0]);
    let middle = vec2(low.x.midpoint(high.x), top - height / 2.0);
    let scale = (side - 2 * OUTLINE - 2) as f32 / height.max(high.x - low.x);
    let sun = vec3(-0.45, 0.6, 0.66);

    let mut pixels = vec![Vec4::ZERO; side * side];
    let mut depths = vec![f32::MIN; side * side];
    for (corners, normal, colour) in builder.triangles() {
        let corners = corners.map(|corner| tilt * corner);
        let [a, b, c] =
            corners.map(|at| (at.xy() - middle) * vec2(scale, -scale) + side as f32 / 2.0);
        let area = (c - a).perp_dot(b - a);
        if area <= 0.0 {
            continue;
        }
        let lit =
            (colour.xyz() * (0.55 + 0.55 * normal.dot(sun).max(0.0))).min(Vec3::ONE).extend(1.0);
        let (from, to) = (
            a.min(b).min(c).as_uvec2(),
            a.max(b).max(c).as_uvec2().min(UVec2::splat(side as u32 - 1)),
        );
        for y in from.y..=to.y {
            for x in from.x..=to.x {
                let at = vec2(x as f32, y as f32) + 0.5;
                let shares = vec3(
                    (c - at).perp_dot(b - at),
                    (a - at).perp_dot(c - at),
                    (b - at).perp_dot(a - at),
                );
                let depth = shares.dot(Vec3::from(corners.map(|corner| corner.z))) / area;
                let index = y as usize * side + x as usize;
                if shares.min_element() >= 0.0 && depth > depths[index] {
                    depths[index] = depth;
                    pixels[index] = lit;
                }
            }
        }
    }
    pixels
}

/// Pale figures would otherwise vanish on paper.
fn outlined(pixels: &[Vec4], side: usize) -> Vec<Vec4> {
    let ink = palette::INK.to_linear().to_vec4();
    let reach = OUTLINE as isize;
    let slant = reach * 5 / 7;
    let around = [
        (reach, 0),
        (-reach, 0),
        (0, reach),
        (0, -reach),
        (slant, slant),
        (slant, -slant),
        (-slant, slant),
        (-slant, -slant),
    ];
    let is_filled = |index: usize, (right, down): (isize, isize)| {
        let x = (index % side).checked_add_signed(right).filter(|&x| x < side);
        let near = x
            .zip((index / side).checked_add_signed(down))
            .and_then(|(x, y)| pixels.get(y * side + x));
        near.is_some_and(|pixel| pixel.w > 0.0)
    };
    let pixel = |(index, &pixel): (usize, &Vec4)| {
        if pixel.w == 0.0 && around.into_iter().any(|step| is_filled(index, step)) {
            ink
        } else {
            pixel
        }
    };
    pixels.iter().enumerate().map(pixel).collect()
}

fn halved(pixels: &[Vec4], side: usize) -> Vec<Vec4> {
    let mean = |index: usize| {
        let first = index / (side / 2) * 2 * side + index % (side / 2) * 2;
        (pixels[first] + pixels[first + 1] + pixels[first + side] + pixels[first + side + 1]) / 4.0
    };
    (0..side * side / 4).map(mean).collect()
}

fn to_bytes(pixel: Vec4) -> [u8; 4] {
    if pixel.w == 0.0 {
        return palette::INK.with_alpha(0.0).to_srgba().to_u8_array();
    }
    Srgba::from(LinearRgba::from_vec4((pixel.xyz() / pixel.w).extend(pixel.w))).to_u8_array()
}
