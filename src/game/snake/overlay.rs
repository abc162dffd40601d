//! Show thinking: a pilot's searches, drawn on the floor. Each kind of mark has its own shape.

use bevy::prelude::*;

use super::model::{Mode, Model};
use super::options::SnakeOptions;
use super::scene::BoardRoot;
use crate::game::art::{MeshAssets, MeshBuilder, palette};
use crate::game::board::Marks;
use crate::game::{Phase, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_overlay, draw_thinking).chain().in_set(Phase::Animate).run_if(in_state(Scene::Snake)),
    );
}

/// Which of the round's thoughts is drawn, if any.
#[derive(Component, Default, PartialEq)]
struct Overlay(Option<u64>);

fn add_overlay(
    mut commands: Commands,
    root: Single<Entity, Added<BoardRoot>>,
    mut assets: MeshAssets,
) {
    commands.entity(*root).with_child((
        Name::new("Thinking"),
        Overlay::default(),
        assets.marks(MeshBuilder::default()),
    ));
}

fn draw_thinking(
    overlay: Single<(&mut Overlay, &Mesh3d)>,
    mut assets: MeshAssets,
    live: Res<Model>,
    mode: Res<Mode>,
    options: Res<SnakeOptions>,
) {
    let (mut overlay, mesh) = overlay.into_inner();
    let is_shown =
        options.show_thinking && matches!(*mode, Mode::Play) && !live.thinking().is_empty();
    if !overlay.set_if_neq(Overlay(is_shown.then_some(live.thinking_version()))) {
        return;
    }
    let board = live.game().board();
    let mut marks = Marks::on(board.size());
    for (player, thinking) in live.thinking().iter().filter(|_| is_shown) {
        marks.line(
            thinking.reserve.iter().chain(thinking.reserve.first()).copied(),
            0.06,
            palette::RESERVE,
        );
        marks.squares(&thinking.scanned, 0.27, palette::SCANNED.lighter(0.15));
        marks.line(thinking.tail_route.iter().copied(), 0.05, palette::WAY_OUT);
        // The plan may be a move old, and then begins under the head.
        let head = Some(board.snake(*player).head())
            .filter(|&head| thinking.plan.first().is_some_and(|&first| head.distance(first) == 1));
        marks.line(head.into_iter().chain(thinking.plan.iter().copied()), 0.12, palette::ROUTE);
    }
    assets.reshape(mesh, marks.builder);
}
