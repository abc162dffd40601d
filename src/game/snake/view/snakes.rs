//! Slides each snake's body toward the game on the board.

use std::time::Duration;

use bevy::prelude::*;

use super::body::Body;
use super::scene::BoardRoot;
use super::spine::{Change, Spine};
use super::timing::Shown;
use crate::game::art::motion::{Ambient, Glide, Timing};
use crate::game::art::{Finish, MeshAssets, Paint, palette};
use crate::game::snake::model::{Mode, Model};
use crate::game::{Phase, Scene};
use crate::snake::{Outcome, Player};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((populate, start_slides).chain().in_set(Phase::Animate), place_bodies.in_set(Phase::Show))
            .run_if(in_state(Scene::Snake)),
    );
}

#[derive(Component)]
pub(super) struct DrawnSnake {
    pub player: Player,
    pub spine: Spine,
    /// The ends as last drawn.
    drawn: Option<(f32, f32)>,
}

/// A snake's colours at its head and at its tail. A server may choose its own.
pub fn colours(live: &Model, mode: &Mode, player: Player) -> (Color, Color) {
    let identity = live.identity(player).filter(|_| mode.replay().is_none());
    match identity.and_then(|identity| identity.colour) {
        Some([red, green, blue]) => {
            let colour = Color::srgb_u8(red, green, blue);
            (colour, colour.mix(&palette::INK, 0.55))
        }
        None => palette::SNAKES[player.index()],
    }
}

fn populate(
    mut commands: Commands,
    root: Single<Entity, Added<BoardRoot>>,
    mut materials: ResMut<Assets<Paint>>,
    shown: Shown,
) {
    let board = shown.game().board();
    for (player, _) in board.players() {
        let paint = materials.add(Paint::new(Finish::Scales, Color::NONE));
        commands.entity(*root).with_child((
            Name::new("Snake"),
            DrawnSnake { player, spine: Spine::on(board.arena()), drawn: None },
            Body::new(paint, board.size()),
            Glide::DONE,
            Transform::default(),
            Visibility::default(),
        ));
    }
}

fn start_slides(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut DrawnSnake)>,
    shown: Shown,
) {
    for (entity, mut drawn_snake) in &mut snakes {
        let snake = shown.game().board().snake(drawn_snake.player);
        let time = match drawn_snake.spine.follow(snake) {
            Change::None => continue,
            Change::OneMove => shown.glide_time(),
            Change::Jump => Duration::ZERO,
        };
        drawn_snake.drawn = None;
        Glide::begin(&mut commands.entity(entity), Vec3::ZERO, Timing::linear(time));
    }
}

fn place_bodies(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut DrawnSnake, &mut Body, &Glide)>,
    mut assets: MeshAssets,
    mut materials: ResMut<Assets<Paint>>,
    shown: Shown,
    ambient: Res<Ambient>,
) {
    let game = shown.game();
    for (entity, mut drawn_snake, mut body, glide) in &mut snakes {
        let (player, (tip, neck)) = (drawn_snake.player, drawn_snake.spine.ends(glide.progress));
        if drawn_snake.drawn.replace((tip, neck)) != Some((tip, neck)) {
            body.lay(&drawn_snake.spine, (tip, neck), &mut commands.entity(entity), &mut assets);
        }
        let (mut near, mut far) = colours(&shown.live, &shown.mode, player);
        if game.outcome() == Some(Outcome::Won) {
            near = near.mix(&palette::GOLD, 0.3 + 0.3 * (ambient.seconds * 3.0).cos());
        } else if game.has_crashed(player) || game.outcome() == Some(Outcome::Stalled) {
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
    }
}
