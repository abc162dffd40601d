//! The snake scene's Options panel: what a player might change, and the rest under Advanced.

use bevy::prelude::*;

use crate::game::file_requests::{FileChosen, FileRequest};
use crate::game::sharing::share_field;
use crate::game::snake::action::Action;
use crate::game::snake::choices::chosen;
use crate::game::snake::model::options;
use crate::game::snake::names::{pilot_name, pilot_summary, pilots};
use crate::game::snake::option_change::OptionChange;
use crate::game::snake::options::USUAL_RIVAL;
use crate::game::snake::saved_games::{MOST_ON_OFFER, SavedGames};
use crate::game::snake::way::Course;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::snake::{Driver, Effort, PilotSpec, RuleSet, Size, Start};

const SQUARES: [u16; 6] = [6, 10, 18, 30, 50, 100];

fn ask(world: &mut World, change: OptionChange) {
    world.write_message(Action::Change(change));
}

fn size_note(world: &World) -> Phrase {
    if options(world).run.course == Course::Open {
        say!("options-note")
    } else {
        say!("size-for-others")
    }
}

fn has_own_rules(world: &World) -> bool {
    !options(world).run.course.is_fixed()
}

pub(super) fn contents() -> impl Bundle {
    let squares = choices(
        SQUARES.map(|side| (u32::from(side).into(), Size::new(side, side).unwrap_or_default())),
        |world| options(world).size,
        |world, size| ask(world, OptionChange::Size(size)),
    );
    let pilots = pilots().map(|spec| {
        let summary =
            move |world: &World| spec(world).as_ref().map(pilot_summary).unwrap_or_default();
        let choice = pilot_button(
            spec,
            |world| Some(options(world).pilot.clone()),
            |spec| Action::Change(OptionChange::Pilot(spec)),
        );
        (explained(choice, 96.0, summary), shown_if(move |world| spec(world).is_some()))
    });
    (
        column(8.0),
        children![
            noted(field(say!("board"), squares), size_note),
            word(Style::Strong, say!("choose-pilot")),
            (column(6.0), Children::spawn(each(pilots))),
            saved_games(),
            share_field(),
            advanced(advanced_options()),
        ],
    )
}

fn saved_games() -> impl Bundle {
    let latest = (0..MOST_ON_OFFER).map(|index| {
        let path = move |world: &World| world.resource::<SavedGames>().0.get(index).cloned();
        let name = move |world: &World| {
            let path = path(world).unwrap_or_default();
            Phrase::verbatim(path.file_stem().unwrap_or_default().display())
        };
        let open = move |world: &mut World| {
            let chosen = |path| FileChosen { request: FileRequest::OpenRecording, path };
            world.write_message_batch(path(world).map(chosen));
        };
        (button(name), shown_if(move |world| path(world).is_some()), on_press(open))
    });
    let other = (button(say!("puzzle-open")), send(FileRequest::OpenRecording));
    (
        wrapping_row(4.0),
        Children::spawn((
            Spawn((word(Style::Body, say!("saved-games")), Node { flex_grow: 1.0, ..default() })),
            each(latest),
            Spawn(other),
        )),
    )
}

fn pilot_button(
    spec: impl Fn(&World) -> Option<PilotSpec> + Copy + Send + Sync + 'static,
    current: fn(&World) -> Option<PilotSpec>,
    action: fn(PilotSpec) -> Action,
) -> impl Bundle {
    (
        button(move |world: &World| spec(world).as_ref().map(pilot_name).unwrap_or_default()),
        shown_if(move |world| spec(world).is_some()),
        lit_if(move |world| spec(world) == current(world)),
        on_press(move |world| {
            if let Some(spec) = spec(world).filter(|spec| Some(spec) != current(world).as_ref()) {
                world.write_message(action(spec));
            }
        }),
    )
}

/// Whatever its difficulty, `ace` is one choice here.
fn rival(world: &World) -> Option<PilotSpec> {
    match chosen(world).ai_rival().pilot() {
        None | Some(PilotSpec::AceAt(_)) => Some(PilotSpec::Ace),
        other => other.cloned(),
    }
}

fn choose_rival(spec: PilotSpec) -> Action {
    let rival = if spec == PilotSpec::Ace { USUAL_RIVAL } else { Driver::Pilot(spec) };
    Action::Choose(OptionChange::Rival(rival))
}

fn advanced_options() -> impl Bundle {
    let start = choices(
        [
            (say!("start-centre"), Start::Centre),
            (say!("start-corner"), Start::Corner),
            (say!("start-random"), Start::Random),
        ],
        |world| options(world).start,
        |world, start| ask(world, OptionChange::Start(start)),
    );
    let rules = choices(
        [
            (say!("rules-classic"), RuleSet::Classic),
            (say!("rules-battlesnake"), RuleSet::Battlesnake),
        ],
        |world| options(world).rules,
        |world, set| ask(world, OptionChange::Rules(set)),
    );
    let effort = stepper(
        |world: &World| {
            say!(
                "effort-level",
                level = options(world).effort.get(),
                most = u32::from(Effort::MAX.level())
            )
        },
        |world, nudge| ask(world, OptionChange::Effort(nudge)),
    );
    let rivals = pilots().map(|spec| pilot_button(spec, rival, choose_rival));
    let movements_note = |world: &World| {
        let path = options(world).movements_path();
        let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        path.map_or(say!("movements-about"), |path| say!("movements-note", file = &*path))
    };
    let auto_move = switch(
        say!("snake-auto-move"),
        |world| options(world).auto_move,
        |world, on| ask(world, OptionChange::AutoMove(on)),
    );
    let movements = switch(
        say!("write-movements"),
        |world| options(world).run.write_movements,
        |world, on| ask(world, OptionChange::WriteMovements(on)),
    );
    let width = side(Size::width, |size, width| Size::new(width, size.height()).ok());
    let height = side(Size::height, |size, height| Size::new(size.width(), height).ok());
    children![
        field(say!("effort"), effort),
        noted(
            field(say!("rival-pilot"), (row(4.0), Children::spawn(each(rivals)))),
            say!("rival-note")
        ),
        field(say!("width"), width),
        field(say!("height"), height),
        (noted(field(say!("start"), start), say!("start-note")), shown_if(has_own_rules)),
        (noted(field(say!("snake-rules"), rules), say!("rules-note")), shown_if(has_own_rules)),
        noted(auto_move, say!("snake-auto-move-note")),
        noted(movements, movements_note),
    ]
}

fn noted(setting: impl Bundle, note: impl Source) -> impl Bundle {
    (column(2.0), children![setting, text(Style::Note, note)])
}

/// One side of the board: by ones while small, then in strides.
fn side(get: fn(Size) -> u16, with: fn(Size, u16) -> Option<Size>) -> impl Bundle {
    stepper(
        move |world: &World| u32::from(get(options(world).size)).into(),
        move |world, nudge| {
            let ladder = (Size::MIN_SIDE..40)
                .chain((40..100).step_by(5))
                .chain((100..Size::MAX_SIDE).step_by(25))
                .chain([Size::MAX_SIDE]);
            let size = options(world).size;
            let side = nudge.along(ladder.map(u32::from), get(size).into());
            ask(world, OptionChange::Size(with(size, side as u16).unwrap_or(size)));
        },
    )
}
