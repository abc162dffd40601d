//! Every level, by chapter, with its stars.

use bevy::prelude::*;

use crate::game::snake::action::{Action, START_CARD};
use crate::game::snake::model::options;
use crate::game::snake::names::level_number;
use crate::game::snake::results::LevelResults;
use crate::game::snake::way::{Course, Way, season_of};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::snake::{Chapter, Level};

pub(super) fn contents() -> impl Bundle {
    let total = |world: &World| {
        let results = world.resource::<LevelResults>();
        let earned: usize = Level::all().iter().map(|level| results.stars(level)).sum();
        format!("★ {earned} / {}", Level::MOST_STARS * Level::all().len()).into()
    };
    let back =
        (button(say!("back-to-menu")), change(|open: &mut OpenPanel| open.0 = Some(START_CARD)));
    (
        column(6.0),
        children![
            (row(0.0), children![back, spacer(), word(Style::Strong, total)]),
            (column(4.0), Children::spawn(each(Chapter::ALL.map(chapter)))),
            text(Style::Note, say!("snake-stars-note")),
        ],
    )
}

fn chapter(chapter: Chapter) -> impl Bundle {
    let name = match chapter {
        Chapter::Garden => say!("chapter-garden"),
        Chapter::Harvest => say!("chapter-harvest"),
        Chapter::Desert => say!("chapter-desert"),
        Chapter::Winter => say!("chapter-winter"),
        Chapter::Night => say!("chapter-night"),
    };
    let heading = Node { width: px(78), padding: UiRect::left(px(6)), ..default() };
    let levels = Level::all().iter().filter(|level| level.chapter == chapter);
    let heading = (heading, children![word(Style::Strong, name)]);
    season_strip(&season_of(chapter), heading, levels.map(tile).collect())
}

fn tile(level: &'static Level) -> impl Bundle {
    let earned = move |world: &World| {
        stars(world.resource::<LevelResults>().stars(level), Level::MOST_STARS)
    };
    let layout =
        Node { width: px(54), height: px(52), flex_direction: FlexDirection::Column, ..default() };
    (
        button_face(Tone::Plain, layout),
        lit_if(move |world| options(world).run.course.level() == Some(level)),
        send(Action::Play(Way::Alone(Course::Level(level)))),
        children![word(Style::Strong, Phrase::from(level_number(level))), word(Style::Tag, earned)],
    )
}
