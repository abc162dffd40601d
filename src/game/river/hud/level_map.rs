//! The chapters, each a strip in its own season's colours, with the stars on every level.

use bevy::input_focus::InputFocus;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::choosing::begin;
use crate::game::river::cast::{Body, Look, Picture, Sign, picture};
use crate::game::river::model::model;
use crate::game::river::results::{LevelResults, MOST_STARS, level_pars};
use crate::game::river::{seasons, sentences};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::river::{Chapter, Level};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedLevel>();
    app.add_systems(Update, find_pointed.in_set(Phase::Show).run_if(in_state(Scene::River)));
}

/// A level's button, with its index among all the levels.
#[derive(Component)]
struct LevelTile(usize);

/// The level under the pointer or the focus.
#[derive(Resource, Default)]
struct PointedLevel(Option<usize>);

pub(super) fn contents() -> impl Bundle {
    let total = |world: &World| {
        let stars = world.resource::<LevelResults>().total_stars();
        format!("{stars} / {}", MOST_STARS * Level::all().len()).into()
    };
    let pointed = |world: &World| match world.resource::<PointedLevel>().0 {
        Some(index) => {
            let puzzle = &Level::all()[index].puzzle;
            say!(
                "level-line",
                title = sentences::title(puzzle),
                par = sentences::cost(puzzle, level_pars()[index])
            )
        }
        None => say!("level-pick"),
    };
    (
        column(4.0),
        children![
            (
                row(4.0),
                children![
                    word(Style::Strong, pointed),
                    spacer(),
                    picture(Sign::Star, 22.0),
                    word(Style::Strong, total)
                ]
            ),
            (column(3.0), Children::spawn(each(Chapter::ALL.map(chapter_strip)))),
            text(Style::Note, say!("stars-note")),
        ],
    )
}

fn chapter_strip(chapter: Chapter) -> impl Bundle {
    let emblem: Picture = match chapter {
        Chapter::Priests => Look::of_body(Body::Devil).into(),
        Chapter::Farm => Look::of_body(Body::Goat).into(),
        Chapter::Weights => Sign::Weight.into(),
        Chapter::Oars => Sign::Oar.into(),
        Chapter::Robbers => Look::of_body(Body::Robber).into(),
        Chapter::Torch => Sign::Torch.into(),
        Chapter::Couples => Look::of_body(Body::Wife).into(),
        Chapter::Island => Sign::Island.into(),
    };
    let name = say!("chapter", chapter = Phrase::verbatim(chapter.name()));
    let heading = Node { width: px(66), align_items: AlignItems::Center, ..column_node(0.0) };
    let levels = Level::all().iter().enumerate().filter(|(_, level)| level.chapter == chapter);
    let heading = (heading, children![picture(emblem, 30.0), word(Style::Tag, name)]);
    season_strip(&seasons::of_chapter(chapter), heading, levels.map(tile).collect())
}

fn tile((index, level): (usize, &'static Level)) -> impl Bundle {
    let earned = move |world: &World| {
        stars(
            world.resource::<LevelResults>().stars(&level.puzzle, level_pars()[index]),
            MOST_STARS,
        )
    };
    let layout =
        Node { width: px(45), height: px(44), flex_direction: FlexDirection::Column, ..default() };
    (
        LevelTile(index),
        button_face(Tone::Plain, layout),
        lit_if(move |world| *model(world).puzzle() == level.puzzle),
        on_press(move |world| begin(world, level.puzzle.clone())),
        children![word(Style::Strong, Phrase::from(index + 1)), word(Style::Tag, earned)],
    )
}

fn find_pointed(
    tiles: Query<(Entity, &LevelTile, &Hovered)>,
    focus: Res<InputFocus>,
    mut pointed: ResMut<PointedLevel>,
) {
    let tile =
        tiles.iter().find(|(entity, _, hovered)| hovered.get() || Some(*entity) == focus.get());
    pointed.0 = tile.map(|(_, tile, _)| tile.0);
}
