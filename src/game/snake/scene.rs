//! Builds the board, with its wall and the garden around it.

use std::f32::consts::TAU;

use bevy::light::NotShadowCaster;
use bevy::math::bounding::Aabb3d;
use bevy::prelude::*;

use super::model::{Mode, Model};
use super::path_lab::Lab;
use crate::game::art::props::SceneryBuilder;
use crate::game::art::{MeshAssets, MeshBuilder, palette};
use crate::game::camera::Subject;
use crate::game::{Phase, Scene};
use crate::snake::{Cell, Size};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_scene.in_set(Phase::Judge).run_if(in_state(Scene::Snake)));
}

/// The root of the 3D scene, and what it was built for.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct BoardRoot {
    size: Size,
    /// None in the path lab.
    snakes: usize,
}

#[derive(Component)]
pub(super) struct Floor;

fn half_extent(size: Size) -> Vec3 {
    vec3(size.width().into(), 0.0, size.height().into()) / 2.0
}

/// The middle of a cell's floor. A cell is one unit across, and the board is centred on the origin.
pub fn centre_of(size: Size, cell: Cell) -> Vec3 {
    vec3(f32::from(cell.x) + 0.5, 0.0, f32::from(cell.y) + 0.5) - half_extent(size)
}

/// The cell nearest to a point.
pub(super) fn cell_at(size: Size, point: Vec3) -> Cell {
    let from_corner = point + half_extent(size);
    Cell {
        x: (from_corner.x as u16).min(size.width() - 1),
        y: (from_corner.z as u16).min(size.height() - 1),
    }
}

fn build_scene(
    mut commands: Commands,
    built: Option<Single<(Entity, &BoardRoot)>>,
    live: Res<Model>,
    mode: Res<Mode>,
    lab: Res<Lab>,
    mut assets: MeshAssets,
) {
    let board = mode.game(&live).board();
    let is_lab = matches!(*mode, Mode::Lab);
    let root = if is_lab {
        BoardRoot { size: lab.size, snakes: 0 }
    } else {
        BoardRoot { size: board.size(), snakes: board.snakes().len() }
    };
    match built.as_deref() {
        Some((_, built)) if **built == root => return,
        Some(&(old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let half = half_extent(root.size);
    // Scenery keeps its size on screen, whatever the board's.
    let unit = (half.z.max(half.x / 2.0) / 9.0).max(0.25);
    let reach = half + Vec3::splat(0.6 * unit);
    commands.insert_resource(Subject {
        bounds: Aabb3d::from_min_max((-reach).with_y(0.0), reach.with_y(0.6)),
        pitch: if is_lab { 1.15 } else { 1.08 },
        is_drawn_on: is_lab,
    });

    let (scenery, tiles) = (scenery(half / unit), assets.paints.tiles.clone());
    let scale = Transform::from_scale(Vec3::splat(unit));
    commands.spawn((
        Name::new("Board"),
        root,
        Transform::default(),
        Visibility::default(),
        DespawnOnExit(Scene::Snake),
        children![
            (
                Name::new("Floor"),
                Floor,
                Pickable::default(),
                assets.painted(floor(half), tiles),
                NotShadowCaster
            ),
            (Name::new("SceneryBuilder"), assets.solid(scenery.builder), scale),
            (Name::new("Shade"), assets.veil(scenery.shadows), scale),
        ],
    ));
}

fn floor(half: Vec3) -> MeshBuilder {
    let mut floor = MeshBuilder::default();
    let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| {
        let at = half * vec3(x, 0.0, z);
        floor.vertex(at, Vec3::Y, (at + half).xz(), palette::TILE)
    });
    floor.join(&corners);
    floor
}

/// Everything outside a board of this half extent.
fn scenery(half: Vec3) -> SceneryBuilder {
    const RIM_POINTS: u32 = 56;
    let mut scenery = SceneryBuilder::new(5);
    let lawn = half + vec3(5.5, 0.0, 1.9);

    // The lawn is a ring of triangles from the board's edge out to a rounded rim.
    let (mut inner, mut rim) = (Vec::new(), Vec::new());
    for point in 0..RIM_POINTS {
        let (sin, cos) = (point as f32 / RIM_POINTS as f32 * TAU).sin_cos();
        let square = vec3(sin, 0.0, cos) / sin.abs().max(cos.abs());
        let rounding = (square.x.powi(8) + square.z.powi(8)).powf(-0.09);
        inner.push(square * half);
        rim.push(square * lawn * rounding * (1.0 + scenery.jitter(0.008)));
    }
    inner.push(inner[0]);
    rim.push(rim[0]);
    for (inner, rim) in inner.windows(2).zip(rim.windows(2)) {
        for corners in [[rim[0], rim[1], inner[1]], [rim[0], inner[1], inner[0]]] {
            let grass = scenery.mottle(palette::GRASS);
            scenery.builder.face(corners, grass);
        }
    }
    scenery.earth(&rim, 2.2);

    for side in [-1.0, 1.0] {
        let (x, z) = (side * (half.x + 0.25), side * (half.z + 0.25));
        scenery.builder.block(vec3(x, 0.17, 0.0), vec3(0.5, 0.34, half.z * 2.0), palette::WOOD);
        scenery.builder.block(vec3(0.0, 0.17, z), vec3(half.x * 2.0, 0.34, 0.5), palette::WOOD);
        for z in [-z, z] {
            scenery.builder.block(
                vec3(x + side * 0.08, 0.28, z + z.signum() * 0.08),
                vec3(0.66, 0.56, 0.66),
                palette::DARK_WOOD,
            );
        }
        let spots = (half.z * 0.85) as u32 + 1;
        for spot in 0..spots {
            let z = ((spot as f32 + 0.5) / spots as f32 * 2.0 - 1.0) * half.z * 0.9;
            let at = vec3(side * (half.x + 3.1 + scenery.jitter(0.9)), 0.0, z);
            match (spot + u32::from(side > 0.0)) % 5 {
                0 | 3 => scenery.tree(at, 1.15),
                1 => scenery.pine(at, 1.25),
                2 => scenery.bush(at, 1.5),
                _ => scenery.rock(at, 1.3),
            }
            let bed = vec3(side * (half.x + 1.4), 0.0, z + scenery.jitter(1.0));
            scenery.flowers(bed, 1.4);
        }
    }
    scenery
}
