//! Builds the board for the game on show.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::model::{Mode, Model};
use crate::game::art::MeshAssets;
use crate::game::board::{floor, half_extent, surroundings};
use crate::game::camera::Subject;
use crate::game::{Phase, Scene};
use crate::snake::Size;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_scene.in_set(Phase::Judge).run_if(in_state(Scene::Snake)));
}

/// The root of the 3D scene, and what it was built for.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct BoardRoot {
    size: Size,
    snakes: usize,
}

fn build_scene(
    mut commands: Commands,
    built: Option<Single<(Entity, &BoardRoot)>>,
    live: Res<Model>,
    mode: Res<Mode>,
    mut assets: MeshAssets,
) {
    let board = mode.game(&live).board();
    let root = BoardRoot { size: board.size(), snakes: board.snakes().len() };
    match built.as_deref() {
        Some((_, built)) if **built == root => return,
        Some(&(old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let half = half_extent(root.size);
    let (surroundings, bounds) = surroundings(half, &mut assets);
    commands.insert_resource(Subject { bounds, pitch: 1.08, ..default() });
    let floor = assets.painted(floor(half), assets.paints.tiles.clone());
    let mut root =
        commands.spawn((Name::new("Board"), root, surroundings, DespawnOnExit(Scene::Snake)));
    root.with_child((Name::new("Floor"), floor, NotShadowCaster));
}
