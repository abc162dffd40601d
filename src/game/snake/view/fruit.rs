//! The apples and the bonus. One that is eaten shrinks as the head arrives, and a new one pops up.

use std::time::Duration;

use bevy::prelude::*;

use super::scene::BoardRoot;
use super::timing::{Shown, emphasis};
use crate::game::art::motion::{Ambient, Glide, Timing};
use crate::game::art::{MeshAssets, Paint};
use crate::game::board::{centre_of, figures};
use crate::game::camera::Yaw;
use crate::game::{Phase, Scene};
use crate::snake::{Board, Cell};

const POP_TIME: Duration = Duration::from_millis(320);

/// How far toward the camera a fruit stands, so that its height does not show it in the row behind.
const NEARER: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((add_shapes, serve).chain().in_set(Phase::Animate), place.in_set(Phase::Show))
            .run_if(in_state(Scene::Snake)),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Apple,
    Bonus,
    /// The ring round the bonus, which closes in as its time runs out.
    Timer,
}

#[derive(Component)]
struct Fruit {
    kind: Kind,
    cell: Cell,
    is_leaving: bool,
}

/// By [`Kind`].
#[derive(Component)]
struct Shapes([(Mesh3d, MeshMaterial3d<Paint>); 3]);

fn on_board(board: &Board) -> impl Iterator<Item = (Kind, Cell)> + Clone {
    let bonus = board.bonus().map(|bonus| [(Kind::Bonus, bonus.cell), (Kind::Timer, bonus.cell)]);
    board.foods().iter().map(|&cell| (Kind::Apple, cell)).chain(bonus.into_iter().flatten())
}

fn add_shapes(
    mut commands: Commands,
    root: Single<Entity, Added<BoardRoot>>,
    mut assets: MeshAssets,
) {
    let shapes = [figures::apple(), figures::bonus(), figures::timer_ring()];
    commands.entity(*root).insert(Shapes(shapes.map(|shape| assets.solid(shape))));
}

fn serve(
    mut commands: Commands,
    mut fruits: Query<(Entity, &mut Fruit, &Glide)>,
    root: Single<(Entity, &Shapes)>,
    shown: Shown,
) {
    let (game, glide_time) = (shown.game(), shown.glide_time());
    let mut missing = Vec::from_iter(on_board(game.board()));
    for (entity, mut fruit, glide) in &mut fruits {
        let place = missing.iter().position(|&wanted| wanted == (fruit.kind, fruit.cell));
        if fruit.is_leaving {
            if glide.progress >= 1.0 {
                commands.entity(entity).despawn();
            }
        } else if let Some(place) = place {
            missing.swap_remove(place);
        } else if game.just_ate() && !glide_time.is_zero() {
            fruit.is_leaving = true;
            let mut entity = commands.entity(entity);
            entity.insert(Name::new("Eaten food"));
            Glide::begin(&mut entity, Vec3::ZERO, Timing::linear(glide_time).after_share(0.4));
        } else {
            commands.entity(entity).despawn();
        }
    }
    let (root, shapes) = *root;
    let pop = if glide_time.is_zero() { glide_time } else { POP_TIME };
    for (kind, cell) in missing {
        let mut entity = commands.spawn((
            Name::new(if kind == Kind::Apple { "Food" } else { "Bonus" }),
            Fruit { kind, cell, is_leaving: false },
            shapes.0[kind as usize].clone(),
            ChildOf(root),
        ));
        Glide::begin(&mut entity, Vec3::ZERO, Timing::eased(pop, EaseFunction::BackOut));
    }
}

fn place(
    mut fruits: Query<(&Fruit, &Glide, &mut Transform)>,
    shown: Shown,
    ambient: Res<Ambient>,
    yaw: Res<Yaw>,
) {
    let board = shown.game().board();
    let time_left =
        board.bonus().map_or(0.0, |bonus| bonus.moves_left as f32 / bonus.lifetime as f32);
    for (fruit, glide, mut transform) in &mut fruits {
        let growth = if fruit.is_leaving { 1.0 - glide.progress } else { glide.progress };
        let (offset, scale) = match fruit.kind {
            Kind::Timer => (Vec3::ZERO, 0.35 + 0.9 * time_left),
            Kind::Apple | Kind::Bonus => {
                let lift = 0.04 * (1.0 + (ambient.seconds * 3.0).sin());
                (Quat::from_rotation_y(yaw.0) * vec3(0.0, lift, NEARER), 1.0)
            }
        };
        *transform = Transform::from_translation(centre_of(board.size(), fruit.cell) + offset)
            .with_rotation(Quat::from_rotation_y(ambient.seconds))
            .with_scale(Vec3::splat(growth * scale * emphasis(board.size())));
    }
}
