//! The shapes of the banks and the river.

use bevy::prelude::*;

use crate::game::art::props::SceneryBuilder;
use crate::game::art::{MeshBuilder, Season, palette};
use crate::game::river::geography::{EARTH_DEPTH, FRONT, Geography, side};
use crate::river::Place;

/// Grid points across the beach.
const BEACH_POINTS: usize = 4;
/// Grid points between the middle of the river and the foot of the beach.
const BED_POINTS: usize = 3;
/// How far from the top of the beach the water meets it.
const WATERLINE: f32 = 0.5;

/// The beach, as distance from its top and height, from the river bed up.
fn beach(geography: Geography) -> [(f32, f32); BEACH_POINTS] {
    let level = geography.water_level();
    [(-1.7, level - geography.water_depth()), (-0.55, level - 0.05), (-0.05, -0.08), (0.4, 0.0)]
}

/// The z of each row of the ground's grid, from the back to the front.
fn rows(geography: Geography) -> impl Iterator<Item = f32> {
    let count = ((FRONT - geography.back()) / 0.95) as u32;
    (0..=count).map(move |row| geography.back().lerp(FRONT, row as f32 / count as f32))
}

/// How far the top of the beach is from x = 0. Among the woods the river narrows and bends.
fn shoreline(geography: Geography, bank: Place, z: f32) -> f32 {
    let upstream = EaseFunction::SmoothStep.sample_clamped((geography.woods() + 0.6 - z) / 5.0);
    let bend = side(bank) * 0.9 * upstream;
    geography.shore() * (1.0 - 0.55 * upstream) + bend + 0.13 * (z * 1.4 + side(bank)).sin()
}

/// The ground rises into a hill behind the woods' edge, away from the water.
fn hill(geography: Geography, bank: Place, x: f32, z: f32) -> f32 {
    let ease = |part: f32| EaseFunction::SmoothStep.sample_clamped(part);
    let inland = ease((x - shoreline(geography, bank, z) - 0.4) / 3.5);
    inland * ease((geography.woods() - 0.8 - z) / 3.4) * (0.8 + 0.25 * (x * 0.8 + side(bank)).sin())
}

/// A bank or the island with everything that stands on it, in the scene's coordinates.
pub(super) fn land(geography: Geography, season: Season, place: Place) -> SceneryBuilder {
    let mut scenery = SceneryBuilder::new(place as u64 + 11);
    scenery.season = season;
    if place == Place::Island {
        shape_island(&mut scenery, geography);
    } else {
        shape_ground(&mut scenery, geography, place);
        if !geography.has_bridge() {
            build_jetty(&mut scenery, geography, place);
        }
        plant(&mut scenery, geography, place);
    }
    scenery.builder = scenery.builder.in_light(season.light);
    scenery
}

fn shape_island(scenery: &mut SceneryBuilder, geography: Geography) {
    const POINTS: usize = 22;
    let (middle, reach) = (geography.land(Place::Island), geography.island_reach());
    let outline = Vec::from_iter((0..=POINTS).map(|point| {
        let (sin, cos) =
            ((point % POINTS) as f32 / POINTS as f32 * std::f32::consts::TAU).sin_cos();
        // Squarer than an ellipse, so that the corners of the crowd have ground under them.
        let squared = |part: f32| part.abs().powf(0.7).copysign(part);
        vec3(squared(sin) * reach.x, 0.0, squared(cos) * reach.y)
            * (1.0 + 0.03 * (point % POINTS % 3) as f32)
    }));
    let Season { grass, sand, .. } = scenery.season;
    let foam = geography.water_level() + 0.02;
    let rings = [(1.17, foam), (1.08, foam), (0.98, -0.1), (0.88, 0.0), (0.0, 0.0)];
    for (pair, colour) in rings.windows(2).zip([palette::FOAM, sand, sand, grass]) {
        let at = |point: Vec3, (size, height): (f32, f32)| middle + point * size + Vec3::Y * height;
        for edge in outline.windows(2) {
            let corners = [
                at(edge[0], pair[0]),
                at(edge[1], pair[0]),
                at(edge[1], pair[1]),
                at(edge[0], pair[1]),
            ];
            let colour = scenery.mottle(colour);
            scenery.builder.face(corners, colour);
        }
    }
    scenery.pine(middle + vec3(-0.5 * reach.x, 0.0, -0.82 * reach.y), 0.6);
    scenery.rock(middle + vec3(0.85 * reach.x, -0.2, -0.75 * reach.y), 0.8);
    for plank in 0..3 {
        let wood = scenery.mottle(palette::WOOD);
        let at = middle + vec3(0.0, -0.03, reach.y - 0.2 + plank as f32 * 0.3);
        scenery.builder.block(at, vec3(1.7, 0.1, 0.27), wood);
    }
}

fn shape_ground(scenery: &mut SceneryBuilder, geography: Geography, bank: Place) {
    let inland = ((geography.edge() - geography.shore()) / 0.9) as u32;
    let (middle, half_depth) = (FRONT.midpoint(geography.back()), (FRONT - geography.back()) / 2.0);
    let beach = beach(geography);
    let mut grid: Vec<Vec<Vec3>> = Vec::new();
    for z in rows(geography) {
        let shore = shoreline(geography, bank, z);
        let toward_end = (z - middle) / half_depth;
        let edge = geography.edge() - 0.9 * toward_end.powi(6) + scenery.jitter(0.08);
        let bed = (shore + beach[0].0).max(0.1);
        let mut row = Vec::from_iter(
            (0..BED_POINTS)
                .map(|point| Vec3::new(bed * point as f32 / BED_POINTS as f32, beach[0].1, z)),
        );
        row.extend(beach.map(|(from_top, y)| Vec3::new((shore + from_top).max(0.1), y, z)));
        for column in 1..=inland {
            let part = column as f32 / inland as f32;
            let x = (shore + 0.4).lerp(edge, part) + scenery.jitter(0.15);
            let z = z - 0.5 * part.powi(4) * toward_end + scenery.jitter(0.15);
            row.push(Vec3::new(x, hill(geography, bank, x, z), z));
        }
        grid.push(row.into_iter().map(|point| point.with_x(point.x * side(bank))).collect());
    }

    for pair in grid.windows(2) {
        // The bed lies under opaque water and is left out.
        for column in BED_POINTS + 1..pair[0].len() - 1 {
            let [far_in, far_out, near_in, near_out] =
                [pair[0][column], pair[0][column + 1], pair[1][column], pair[1][column + 1]];
            for mut corners in [[near_in, near_out, far_out], [near_in, far_out, far_in]] {
                if bank == Place::Left {
                    corners.reverse();
                }
                let grass =
                    scenery.season.grass.mix(&scenery.season.hill, corners[0].y.clamp(0.0, 1.0));
                let colour = scenery.mottle(if column + 1 < BED_POINTS + BEACH_POINTS {
                    scenery.season.sand
                } else {
                    grass
                });
                scenery.builder.face(corners, colour);
            }
        }
    }

    let outer = grid[1..grid.len() - 1].iter().rev().filter_map(|row| row.last());
    let mut rim: Vec<_> =
        grid[grid.len() - 1].iter().chain(outer).chain(grid[0].iter().rev()).copied().collect();
    if bank == Place::Left {
        rim.reverse();
    }
    scenery.earth(&rim, EARTH_DEPTH);
}

fn build_jetty(scenery: &mut SceneryBuilder, geography: Geography, bank: Place) {
    let at = |out: f32, y: f32, z: f32| Vec3::new(side(bank) * (geography.shore() - out), y, z);
    for plank in 0..7 {
        let (wood, width) = (scenery.mottle(palette::WOOD), 2.1 + scenery.jitter(0.07));
        scenery.builder.block(
            at(plank as f32 * 0.36 - 0.1, -0.04, 0.1),
            Vec3::new(0.32, 0.1, width),
            wood,
        );
    }
    for (out, z) in [(2.15, 1.2), (2.15, -1.0), (0.6, 1.2), (0.6, -1.0)] {
        scenery.builder.rod(at(out, -0.7, z), at(out, 0.2, z), (0.1, 0.09), palette::DARK_WOOD);
    }
}

fn plant(scenery: &mut SceneryBuilder, geography: Geography, bank: Place) {
    let ground = |x: f32, z: f32| Vec3::new(side(bank) * x, hill(geography, bank, x, z), z);
    let mut count = bank as usize;
    for (z, size) in [(geography.back() + 1.1, 0.95), (geography.woods() - 1.1, 0.85)] {
        let mut x = shoreline(geography, bank, z) + 1.2;
        while x < geography.edge() - 0.9 {
            let at = ground(x, z + scenery.jitter(0.35));
            count += 1;
            match count % 4 {
                0 | 3 => scenery.pine(at, size),
                1 => scenery.tree(at, size),
                _ if size < 0.9 => scenery.bush(at, 1.1),
                _ => scenery.tree(at, size),
            }
            x += 1.65 + scenery.jitter(0.25);
        }
    }
    for (z, size) in
        [(geography.woods() - 0.8, 1.0), (geography.back() + 1.4, 0.8), (FRONT - 0.35, 0.5)]
    {
        let x = shoreline(geography, bank, z) - 0.3;
        scenery.rock(Vec3::new(side(bank) * x, geography.water_level() + 0.2, z), size);
    }
    scenery.bush(ground(geography.edge() - 1.3, FRONT - 0.95), 0.7);
    for part in [0.15, 0.35, 0.55, 0.72] {
        for z in [FRONT - 1.1, geography.woods() + 0.1] {
            let at =
                ground(geography.shore().lerp(geography.edge(), part), z + scenery.jitter(0.45));
            scenery.flowers(at, 1.0);
        }
    }
}

/// The river's surface, and its cut face at the front.
pub(super) fn water(geography: Geography, season: Season) -> MeshBuilder {
    let mut water = MeshBuilder::default();
    let across = |z: f32| {
        let [left, right] = [Place::Left, Place::Right]
            .map(|bank| side(bank) * (shoreline(geography, bank, z) - WATERLINE));
        let shelf = 1.3f32.min((right - left) / 2.0);
        [(left, 0.0), (left + shelf, shelf), (right - shelf, shelf), (right, 0.0)]
    };
    let mut row = |z: f32, normal: Vec3, sunk: f32| {
        across(z).map(|(x, out)| {
            let colour = season.water[0].mix(&season.water[1], out / 1.3).darker(sunk * 0.1);
            let at = Vec3::new(x, geography.water_level() - sunk * (out / 1.3), z);
            water.vertex(at, normal, Vec2::new(out + sunk * 2.0, 0.0), colour)
        })
    };
    let surface: Vec<_> = rows(geography).map(|z| row(z, Vec3::Y, 0.0)).collect();
    let (lip, bed) =
        (row(FRONT, Vec3::Z, 0.0), row(FRONT, Vec3::Z, geography.water_depth() + 0.03));
    for pair in surface.windows(2) {
        water.stitch(&pair[1], &pair[0]);
    }
    water.stitch(&bed, &lip);
    water.in_light(season.light)
}
