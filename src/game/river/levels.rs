//! The Levels panel, with the best result on each level and the custom puzzle.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, hud, model};
use crate::game::store::{self, StoreKind, Stored};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{self, Load, Play, Puzzle, PuzzleError};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<LevelResults>).insert_resource(Draft {
        priests: 4,
        devils: 4,
        seats: 2,
    });
}

/// The best win on each puzzle, under "priests-devils-seats".
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct LevelResults(BTreeMap<String, Win>);

/// Ordered best first: a win without help beats any win with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    pub helped: bool,
    pub crossings: u32,
}

impl Stored for LevelResults {
    const NAME: &str = "river-results";
    const KIND: StoreKind = StoreKind::Results;

    fn beats(held: &toml::Value, new: &toml::Value) -> bool {
        let [held, new] = [held, new].map(|entry| entry.clone().try_into::<Win>().ok());
        held < new
    }
}

impl LevelResults {
    fn key(puzzle: Puzzle) -> String {
        format!("{}-{}-{}", puzzle.priests(), puzzle.devils(), puzzle.seats())
    }

    pub fn best(&self, puzzle: Puzzle) -> Option<Win> {
        self.0.get(&Self::key(puzzle)).copied()
    }

    /// A game that began or jumped part of the way across is no result for its level.
    pub(super) fn record(&mut self, play: &Play) {
        let win = Win { helped: play.attempt().helped, crossings: play.position().crossings() };
        if play.origin() == play.puzzle().start() && !play.has_jumped() {
            let best = self.0.entry(Self::key(play.puzzle())).or_insert(win);
            *best = win.min(*best);
        }
    }
}

/// The custom puzzle as it is being dialled in.
#[derive(Resource, Clone, Copy)]
struct Draft {
    priests: u32,
    devils: u32,
    seats: u32,
}

impl Draft {
    fn puzzle(world: &World) -> Result<Puzzle, PuzzleError> {
        let draft = world.resource::<Self>();
        Puzzle::new(draft.priests, draft.devils, draft.seats)
    }
}

pub(super) fn name(puzzle: Puzzle) -> Phrase {
    match river::levels().position(|level| level == puzzle) {
        Some(index) => say!("level", number = index + 1),
        None => say!("custom"),
    }
}

pub(super) fn after(puzzle: Puzzle) -> Option<Puzzle> {
    river::levels().skip_while(|&level| level != puzzle).nth(1)
}

fn par(puzzle: Puzzle) -> Option<u32> {
    Play::new(puzzle, puzzle.start()).ok()?.par()
}

fn begin(world: &mut World, puzzle: Puzzle) {
    world.write_message(Action::Begin(puzzle));
    world.resource_mut::<OpenPanel>().0 = None;
}

pub(super) fn contents() -> impl Bundle {
    let levels = each(river::levels().enumerate().map(level_button));
    (
        column(8.0),
        children![
            (column(3.0), Children::spawn(levels)),
            text(Style::Note, say!("stars-note")),
            custom()
        ],
    )
}

fn level_button((index, puzzle): (usize, Puzzle)) -> impl Bundle {
    let par = par(puzzle).unwrap_or(0);
    let stars = move |world: &World| {
        Phrase::verbatim(match world.resource::<LevelResults>().best(puzzle) {
            None => "☆☆☆",
            Some(Win { helped: true, .. }) => "★☆☆",
            Some(Win { crossings, .. }) if crossings > par => "★★☆",
            Some(_) => "★★★",
        })
    };
    let people = hud::people(Load { priests: puzzle.priests(), devils: puzzle.devils() });
    (
        button_face(
            Tone::Plain,
            Node { height: px(29), padding: UiRect::horizontal(px(9)), ..default() },
        ),
        lit_if(move |world| model(world).puzzle() == puzzle),
        on_press(move |world| begin(world, puzzle)),
        children![
            (word(Style::Strong, Phrase::from(index + 1)), Node { width: px(18), ..default() }),
            word(Style::Note, say!("level-line", people = people, seats = puzzle.seats())),
            spacer(),
            word(Style::Note, say!("par", count = par)),
            word(Style::Note, stars),
        ],
    )
}

fn custom() -> impl Bundle {
    let dial = |name, part: fn(&mut Draft) -> &mut u32, least: u32, most: u32| {
        let value = move |world: &World| (*part(&mut { *world.resource::<Draft>() })).into();
        let nudge = move |world: &mut World, nudge: Nudge| {
            let count = part(world.resource_mut::<Draft>().into_inner());
            *count = nudge.along(least..=most, *count);
        };
        field(name, stepper(value, nudge))
    };
    let objection = |world: &World| match Draft::puzzle(world) {
        Ok(_) => Phrase::Nothing,
        Err(PuzzleError::Outnumbered { .. }) => say!("custom-outnumbered"),
        Err(PuzzleError::Nobody) => say!("custom-nobody"),
        Err(other) => Phrase::verbatim(other),
    };
    let begin =
        on_press(|world| Draft::puzzle(world).into_iter().for_each(|puzzle| begin(world, puzzle)));
    (
        column(4.0),
        children![
            field(
                say!("custom-puzzle"),
                (
                    button(say!("custom-play")),
                    begin,
                    enabled_if(|world| Draft::puzzle(world).is_ok())
                )
            ),
            dial(say!("dial-priests"), |draft| &mut draft.priests, 0, Play::MAX_OF_A_KIND),
            dial(say!("dial-devils"), |draft| &mut draft.devils, 0, Play::MAX_OF_A_KIND),
            dial(say!("dial-seats"), |draft| &mut draft.seats, 1, Play::MAX_SEATS),
            text(Style::Tag, objection),
        ],
    )
}
