//! Moves the snakes and the food toward the game on the board.

use std::time::Duration;

use bevy::prelude::*;

use super::body::Body;
use super::model::{Mode, Model};
use super::options::SnakeOptions;
use super::scene::BoardRoot;
use super::spine::{Change, Spine, direction};
use crate::game::art::motion::{Ambient, Glide, Timing};
use crate::game::art::{Finish, MeshAssets, Paint, palette};
use crate::game::board::{centre_of, figures};
use crate::game::settings::Settings;
use crate::game::{Phase, Scene};
use crate::snake::{Cell, Outcome, Player, Size, Status};

/// A move made by a key, or at a slow pace, glides in this time.
const LONGEST_GLIDE: Duration = Duration::from_millis(300);
const STEP_GLIDE: Duration = Duration::from_millis(120);
/// Moves that come faster than this are too quick to glide.
const SHORTEST_GLIDE: Duration = Duration::from_millis(30);
const POP_TIME: Duration = Duration::from_millis(320);
/// The head's middle is this far ahead of the neck.
const HEAD_REACH: f32 = 0.42;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (populate, start_slides, serve_food).chain().in_set(Phase::Animate),
            (place_snakes, place_food).in_set(Phase::Show),
        )
            .run_if(in_state(Scene::Snake)),
    );
}

#[derive(Component)]
struct DrawnSnake {
    player: Player,
    spine: Spine,
    /// The ends as last drawn.
    drawn: Option<(f32, f32)>,
}

#[derive(Component)]
pub struct Head {
    pub player: Player,
    /// Whole, and crashed.
    faces: [Mesh3d; 2],
}

/// An apple. The eaten one shrinks as the head arrives, while the next pops up.
#[derive(Component)]
struct Food {
    cell: Option<Cell>,
    is_eaten: bool,
}

fn populate(
    mut commands: Commands,
    root: Single<Entity, Added<BoardRoot>>,
    mut assets: MeshAssets,
    mut materials: ResMut<Assets<Paint>>,
    live: Res<Model>,
    mode: Res<Mode>,
) {
    let board = mode.game(&live).board();
    let mut root = commands.entity(*root);
    for (player, _) in Player::ALL.into_iter().zip(board.snakes()) {
        let paint = materials.add(Paint::new(Finish::Scales, Color::NONE));
        let drawn_snake = DrawnSnake { player, spine: default(), drawn: None };
        let body = Body::new(paint, board.size());
        root.with_child((
            Name::new("Snake"),
            drawn_snake,
            body,
            Glide::DONE,
            Transform::default(),
            Visibility::default(),
        ));
        let [whole, crashed] =
            [false, true].map(|has_crashed| assets.solid(figures::head(player, has_crashed)));
        let head = Head { player, faces: [whole.0.clone(), crashed.0] };
        root.with_child((Name::new(format!("Head {}", player.index() + 1)), head, whole));
    }
    let apple = assets.solid(figures::apple());
    for (name, is_eaten) in [("Food", false), ("Eaten food", true)] {
        root.with_child((
            Name::new(name),
            Food { cell: None, is_eaten },
            Glide::DONE,
            apple.clone(),
        ));
    }
}

/// On a large board a head or an apple outgrows its cell, or nobody could find it.
fn emphasis(size: Size) -> f32 {
    (f32::from(size.width().max(size.height())) / 40.0).max(1.0)
}

fn glide_time(mode: &Mode, live: &Model, options: &SnakeOptions, settings: &Settings) -> Duration {
    let is_by_clock = match mode.replay() {
        Some(player) => player.is_playing(),
        None => options.auto_move && live.status() != Status::Paused,
    };
    let interval = options.interval(mode.has_human(live));
    let time = if is_by_clock { interval.min(LONGEST_GLIDE) } else { STEP_GLIDE };
    settings.motion(if time < SHORTEST_GLIDE { Duration::ZERO } else { time })
}

fn start_slides(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut DrawnSnake)>,
    live: Res<Model>,
    mode: Res<Mode>,
    options: Res<SnakeOptions>,
    settings: Res<Settings>,
) {
    let board = mode.game(&live).board();
    for (entity, mut drawn_snake) in &mut snakes {
        let snake = board.snake(drawn_snake.player);
        let time = match drawn_snake.spine.follow(snake, board.size()) {
            Change::None => continue,
            Change::OneMove => glide_time(&mode, &live, &options, &settings),
            Change::Jump => Duration::ZERO,
        };
        drawn_snake.drawn = None;
        Glide::begin(&mut commands.entity(entity), Vec3::ZERO, Timing::linear(time));
    }
}

fn place_snakes(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut DrawnSnake, &mut Body, &Glide)>,
    mut heads: Query<(&Head, &mut Transform, &mut Mesh3d)>,
    mut assets: MeshAssets,
    mut materials: ResMut<Assets<Paint>>,
    live: Res<Model>,
    mode: Res<Mode>,
    ambient: Res<Ambient>,
) {
    let game = mode.game(&live);
    for (entity, mut drawn_snake, mut body, glide) in &mut snakes {
        let (player, (tip, neck)) = (drawn_snake.player, drawn_snake.spine.ends(glide.progress));
        if drawn_snake.drawn.replace((tip, neck)) != Some((tip, neck)) {
            body.lay(&drawn_snake.spine, (tip, neck), &mut commands.entity(entity), &mut assets);
        }

        let has_won = game.outcome().is_some_and(|outcome| outcome.is_win_for(player));
        let has_crashed = game.has_crashed(player);
        let (mut near, mut far) = palette::SNAKES[player.index()];
        if game.outcome() == Some(Outcome::Won) {
            near = near.mix(&palette::GOLD, 0.5 + 0.5 * (ambient.seconds * 3.0).cos());
        } else if has_crashed || game.outcome() == Some(Outcome::Stalled) {
            near = near.mix(&palette::STONE, 0.5);
            far = far.mix(&palette::STONE, 0.35);
        }
        if let Some(mut paint) = materials.get_mut(&body.paint) {
            let place = drawn_snake.spine.first_serial.rem_euclid(body.wrap) as f32 + neck;
            paint.flow =
                vec4(place, (neck - tip).max(8.0), player.index() as f32, body.wrap as f32);
            paint.near = near.into();
            paint.far = far.into();
        }

        let Some((head, mut transform, mut mesh)) =
            heads.iter_mut().find(|(head, ..)| head.player == player)
        else {
            continue;
        };
        let (throat, onward) = drawn_snake.spine.at(neck);
        let fatal = game.board().snake(player).heading().filter(|_| has_crashed).map(direction);
        let cheer = if has_won { 0.5 * (ambient.seconds * 6.0).sin().abs() } else { 0.0 };
        *transform = Transform::from_translation(throat + onward * HEAD_REACH + Vec3::Y * cheer)
            .looking_to(fatal.unwrap_or(onward), Vec3::Y)
            .with_scale(
                if has_crashed { vec3(1.15, 1.1, 0.85) } else { Vec3::ONE }
                    * emphasis(game.board().size()),
            );
        mesh.set_if_neq(head.faces[usize::from(has_crashed)].clone());
    }
}

fn serve_food(
    mut commands: Commands,
    mut foods: Query<(Entity, &mut Food)>,
    live: Res<Model>,
    mode: Res<Mode>,
    options: Res<SnakeOptions>,
    settings: Res<Settings>,
) {
    let game = mode.game(&live);
    let (now, glide) = (game.board().food(), glide_time(&mode, &live, &options, &settings));
    let before = foods.iter().find(|(_, food)| !food.is_eaten).and_then(|(_, food)| food.cell);
    if before == now {
        return;
    }
    for (entity, mut food) in &mut foods {
        let timing = if food.is_eaten {
            food.cell = before.filter(|_| game.just_ate());
            Timing::linear(glide).after_share(0.4)
        } else {
            food.cell = now;
            Timing::eased(if glide.is_zero() { glide } else { POP_TIME }, EaseFunction::BackOut)
        };
        Glide::begin(&mut commands.entity(entity), Vec3::ZERO, timing);
    }
}

fn place_food(
    mut foods: Query<(&Food, &Glide, &mut Transform, &mut Visibility)>,
    live: Res<Model>,
    mode: Res<Mode>,
    ambient: Res<Ambient>,
) {
    let size = mode.game(&live).board().size();
    for (food, glide, mut transform, mut visibility) in &mut foods {
        let growth = if food.is_eaten { 1.0 - glide.progress } else { glide.progress };
        let cell = food.cell.filter(|_| growth > 0.0);
        visibility.set_if_neq(if cell.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(cell) = cell {
            let bob = 0.06 * (1.0 + (ambient.seconds * 3.0).sin());
            *transform = Transform::from_translation(centre_of(size, cell) + Vec3::Y * bob)
                .with_rotation(Quat::from_rotation_y(ambient.seconds))
                .with_scale(Vec3::splat(growth * emphasis(size)));
        }
    }
}
