//! Builds the board for the game on show.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::timing::Shown;
use crate::game::art::{MeshAssets, Season};
use crate::game::board::{Edge, floor, foliage, half_extent, passages, surroundings, walls};
use crate::game::camera::Subject;
use crate::game::{Phase, Scene};
use crate::snake::{Arena, Terrain};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_scene.in_set(Phase::Judge).run_if(in_state(Scene::Snake)));
}

/// The root of the 3D scene, and what it was built for.
#[derive(Component, Clone, PartialEq)]
pub(super) struct BoardRoot {
    arena: Arena,
    snakes: usize,
    season: Season,
}

fn build_scene(
    mut commands: Commands,
    built: Option<Single<(Entity, &mut BoardRoot)>>,
    shown: Shown,
    mut assets: MeshAssets,
) {
    let board = shown.game().board();
    let (arena, season) = (board.arena(), shown.options.run.course.season());
    let root = BoardRoot { arena: arena.clone(), snakes: board.snakes().len(), season };
    if let Some((old, mut built)) = built.map(Single::into_inner) {
        if *built == root {
            // The same arena is compared in no time; an equal one, wall by wall.
            *built = root;
            return;
        }
        commands.entity(old).despawn();
    }
    let (size, half) = (arena.size(), half_extent(arena.size()));
    let edge = if arena.layout().wrap { Edge::Open } else { Edge::Fenced };
    let (surroundings, bounds) = surroundings(half, season, edge, &mut assets);
    commands.insert_resource(season);
    commands.insert_resource(Subject { bounds, pitch: 1.08, ..default() });
    let floor = assets.painted(floor(half, &season), assets.paints.tiles.clone());
    let mut root =
        commands.spawn((Name::new("Board"), root, surroundings, DespawnOnExit(Scene::Snake)));
    root.with_child((Name::new("Floor"), floor, NotShadowCaster));
    if !arena.is_open() {
        let is_wall = |cell| arena.terrain(cell) == Terrain::Wall;
        root.with_child((Name::new("Walls"), assets.solid(walls(size, is_wall, season.wall))));
        if season.has_hedges {
            root.with_child((
                Name::new("Foliage"),
                assets.solid(foliage(size, is_wall, season.wall)),
            ));
        }
        root.with_child((Name::new("Passages"), assets.marks(passages(arena))));
    }
}
