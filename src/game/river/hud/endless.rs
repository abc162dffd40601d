//! The Daily, new puzzles at each difficulty, and a puzzle by its id.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::choosing::{begin, par};
use crate::game::calendar::today;
use crate::game::input::CommandGiven;
use crate::game::river::action::Action;
use crate::game::river::panels::LEVELS;
use crate::game::river::results::{LevelResults, MOST_STARS};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::river::{Difficulty, Puzzle, PuzzleId, generate};
use crate::search::Cost;

/// A letter, and the digits of the largest seed.
const LONGEST_ID: usize = 21;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedId>();
    app.init_resource::<Daily>();
    app.add_systems(Update, type_id.after(Phase::Listen).before(Phase::Input));
    let is_open = |panel: Res<OpenPanel>| panel.is(LEVELS);
    app.add_systems(
        Update,
        follow_date.in_set(Phase::Show).run_if(in_state(Scene::River)).run_if(is_open),
    );
}

/// Today's puzzle and its par, once they have been needed.
#[derive(Resource, Default)]
struct Daily(Option<(PuzzleId, Puzzle, Cost)>);

/// The id being entered, if one is.
#[derive(Resource, Default)]
struct TypedId(Option<String>);

impl TypedId {
    /// A letter replaces the difficulty's, and a digit goes on the end.
    fn add(&mut self, typed: char) {
        let Some(text) = &mut self.0 else { return };
        let typed = typed.to_ascii_uppercase();
        if Difficulty::ALL.iter().any(|difficulty| difficulty.letter() == typed) {
            *text = format!("{typed}{}", text.trim_start_matches(char::is_alphabetic));
        } else if typed.is_ascii_digit() && text.len() < LONGEST_ID {
            text.push(typed);
        }
    }

    fn erase(&mut self) {
        if let Some(text) = &mut self.0 {
            text.pop();
        }
    }

    fn id(&self) -> Option<PuzzleId> {
        self.0.as_ref()?.parse().ok()
    }
}

pub(super) fn contents() -> impl Bundle {
    let today = |world: &World| match &world.resource::<Daily>().0 {
        Some((id, puzzle, par)) => {
            let earned = stars(world.resource::<LevelResults>().stars(puzzle, *par), MOST_STARS);
            say!("daily-more", id = Phrase::verbatim(id), stars = earned)
        }
        None => Phrase::Nothing,
    };
    let play_daily = on_press(|world| {
        if let Some((_, puzzle, _)) = world.resource::<Daily>().0.clone() {
            begin(world, puzzle);
        }
    });
    let new_puzzle = |difficulty: Difficulty| {
        let label = say!("difficulty", difficulty = Phrase::verbatim(difficulty.name()));
        (button(label), on_press(move |world| begin(world, generate(PuzzleId::random(difficulty)))))
    };
    let is_typing = |world: &World| world.resource::<TypedId>().0.is_some();
    let open_keypad = on_press(|world| {
        let mut typed = world.resource_mut::<TypedId>();
        typed.0 = typed.0.is_none().then(String::new);
    });
    (
        column(8.0),
        children![
            field(say!("daily"), (button(say!("daily-play")), play_daily)),
            text(Style::Note, today),
            field(
                say!("new-puzzle"),
                (row(4.0), Children::spawn(each(Difficulty::ALL.map(new_puzzle))))
            ),
            text(Style::Note, say!("new-puzzle-more")),
            field(say!("by-id"), (button(say!("by-id-enter")), open_keypad, lit_if(is_typing))),
            (keypad(), shown_if(is_typing)),
        ],
    )
}

fn keypad() -> impl Bundle {
    let key = |typed: char| {
        (
            button(Phrase::verbatim(typed)),
            on_press(move |world| world.resource_mut::<TypedId>().add(typed)),
        )
    };
    let shown = |world: &World| {
        format!("{}_", world.resource::<TypedId>().0.as_deref().unwrap_or_default()).into()
    };
    let erase =
        (button(Phrase::verbatim("←")), on_press(|world| world.resource_mut::<TypedId>().erase()));
    let play = (
        button(say!("custom-play")),
        enabled_if(|world| world.resource::<TypedId>().id().is_some()),
        on_press(|world| {
            if let Some(id) = world.resource::<TypedId>().id() {
                begin(world, generate(id));
            }
        }),
    );
    (
        column(6.0),
        children![
            word(Style::Title, shown),
            (
                row(4.0),
                Children::spawn((
                    each(Difficulty::ALL.map(Difficulty::letter).map(key)),
                    Spawn(erase),
                    Spawn(spacer()),
                    Spawn(play)
                ))
            ),
            (wrapping_row(4.0), Children::spawn(each(('0'..='9').map(key)))),
            text(Style::Note, say!("by-id-more")),
        ],
    )
}

/// While an id is being entered, letters and digits are its own and give no commands.
fn type_id(
    mut events: MessageReader<KeyboardInput>,
    mut typed: ResMut<TypedId>,
    mut commands: ResMut<Messages<CommandGiven>>,
    mut actions: MessageWriter<Action>,
    mut panel: ResMut<OpenPanel>,
    focus: Res<InputFocus>,
) {
    if typed.0.is_none() || !panel.is(LEVELS) {
        typed.0 = None;
        events.clear();
        return;
    }
    for event in events.read().filter(|event| event.state.is_pressed()) {
        match (&event.logical_key, typed.id()) {
            (Key::Character(text), _) => text.chars().for_each(|letter| typed.add(letter)),
            (Key::Backspace, _) => typed.erase(),
            (Key::Enter, Some(id)) if focus.get().is_none() => {
                actions.write(Action::Begin(generate(id)));
                panel.0 = None;
            }
            _ => continue,
        }
        commands.clear();
    }
}

fn follow_date(mut daily: ResMut<Daily>) {
    let (year, month, day) = today();
    let id = PuzzleId::daily(year, month, day);
    if daily.0.as_ref().is_none_or(|(known, ..)| *known != id) {
        let puzzle = generate(id);
        daily.0 = par(&puzzle).map(|par| (id, puzzle, par));
    }
}
