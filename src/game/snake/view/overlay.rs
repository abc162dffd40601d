//! Show thinking: a pilot's searches, drawn on the floor. Each kind of mark has its own shape.

use bevy::prelude::*;

use super::scene::BoardRoot;
use super::snakes::colours;
use crate::game::art::{MeshAssets, MeshBuilder, palette};
use crate::game::board::Marks;
use crate::game::snake::model::{Mode, Model};
use crate::game::snake::options::SnakeOptions;
use crate::game::{Phase, Scene};
use crate::snake::{Cell, Size};

/// The longest side on which a thin line is still a pixel wide, and so does not shimmer.
const FINE_SIDE: u16 = 40;
/// On a larger board the reserve is drawn bolder, and only this many cells around the head.
const RESERVE_REACH: u16 = 7;
/// Past this side, neighbouring lines would run together.
const LONGEST_SIDE_WITH_RESERVE: u16 = 3 * FINE_SIDE;
/// By player, the reach and half width of the dashes that mark its territory.
const TERRITORY_MARKS: [(Vec3, f32); 4] = [
    (Vec3::ZERO, 0.3),
    (Vec3::new(0.24, 0.0, 0.0), 0.12),
    (Vec3::new(0.0, 0.0, 0.24), 0.12),
    (Vec3::new(0.16, 0.0, 0.16), 0.11),
];

pub fn is_reserve_drawn(size: Size) -> bool {
    size.width().max(size.height()) <= LONGEST_SIDE_WITH_RESERVE
}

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
    let side = board.size().width().max(board.size().height());
    let boldness = (f32::from(side) / f32::from(FINE_SIDE)).clamp(1.0, 2.5);
    // Every pilot sees much the same territories, and the first one's expectations are enough.
    let mut thoughts = live.thinking().iter().filter(|_| is_shown);
    let judge = thoughts.find(|(_, thinking)| !thinking.territory.is_empty());
    if let Some((_, thinking)) = judge {
        marks.next_layer();
        for ((player, _), cells) in board.players().zip(&thinking.territory) {
            // Dashes too small to tell apart would make a moiré, so there the cells are filled.
            let ((reach, half_width), paleness) = match side {
                ..=FINE_SIDE => (TERRITORY_MARKS[player.index()], 0.35),
                _ => ((Vec3::ZERO, 0.5), 0.7),
            };
            let colour = colours(&live, &mode, player).0.mix(&palette::TILE, paleness);
            marks.dashes(cells, reach, half_width, colour);
        }
    }
    for (player, thinking) in live.thinking().iter().filter(|_| is_shown) {
        let head = board.snake(*player).head();
        draw_reserve(&mut marks, board.size(), &thinking.reserve, head);
        // A scan would be taken for a territory.
        if judge.is_none() {
            marks.squares(&thinking.scanned, 0.27, palette::SCANNED.lighter(0.15));
        }
        marks.line(thinking.tail_route.iter().copied(), 0.05, palette::WAY_OUT);
        let is_alone = board.snakes().len() == 1;
        let colour =
            if is_alone { palette::ROUTE } else { colours(&live, &mode, *player).0.darker(0.2) };
        marks.line(from_head(head, &thinking.plan), 0.12 * boldness, colour);
    }
    // Over the plans, or a right guess would be hidden.
    let guesses = judge.into_iter().flat_map(|(_, thinking)| &thinking.lines);
    for ((_, snake), line) in board.players().zip(guesses) {
        marks.line(from_head(snake.head(), line), 0.05 * boldness, palette::INK);
    }
    assets.reshape(mesh, marks.builder);
}

/// A line of cells may be a move old, and then begins under the head.
fn from_head(head: Cell, cells: &[Cell]) -> impl Iterator<Item = Cell> {
    let is_next = cells.first().is_some_and(|&first| head.distance(first) == 1);
    is_next.then_some(head).into_iter().chain(cells.iter().copied())
}

fn draw_reserve(marks: &mut Marks, size: Size, reserve: &[Cell], head: Cell) {
    let side = size.width().max(size.height());
    if side <= FINE_SIDE {
        marks.line(reserve.iter().chain(reserve.first()).copied(), 0.06, palette::RESERVE);
    } else if is_reserve_drawn(size) {
        marks.next_layer();
        let half_width = 0.06 * f32::from(side) / f32::from(FINE_SIDE) + 0.06;
        let links = reserve.iter().zip(reserve.iter().cycle().skip(1));
        let is_near =
            |cell: &Cell| cell.x.abs_diff(head.x).max(cell.y.abs_diff(head.y)) <= RESERVE_REACH;
        for (&from, &to) in links.filter(|(from, to)| is_near(from) && from.distance(**to) == 1) {
            marks.stripe(from, to, half_width, palette::RESERVE);
        }
    }
}
