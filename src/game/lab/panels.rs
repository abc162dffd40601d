//! The lab's two panels: the searches, and the map.

use bevy::prelude::*;

use super::action::Action;
use super::model::{MazeRecipe, lab};
use super::names::{name, sentence};
use crate::bindings::{Command, LabCommand};
use crate::game::file_requests::FileRequest;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::maze::{MazeKind, Moves, PathSearch};

pub(super) fn searches() -> impl Bundle {
    let choice = |search: PathSearch| {
        (
            button(name(search)),
            lit_if(move |world| lab(world).searches().contains(&search)),
            send(Action::Choose(search)),
        )
    };
    let about = |search: PathSearch| {
        (
            column(0.0),
            shown_if(move |world| lab(world).searches().contains(&search)),
            children![word(Style::Tag, name(search)), text(Style::Note, sentence(search))],
        )
    };
    let diagonals = switch(
        say!("lab-diagonals"),
        |world| lab(world).moves == Moves::Diagonal,
        |world, is_on| {
            world.write_message(Action::SetMoves(if is_on {
                Moves::Diagonal
            } else {
                Moves::Straight
            }));
        },
    );
    (
        column(8.0),
        children![
            text(Style::Note, |world: &World| if lab(world).is_racing {
                say!("race-choose")
            } else {
                say!("search-choose")
            }),
            (wrapping_row(4.0), Children::spawn(each(PathSearch::ALL.map(choice)))),
            diagonals,
            (
                column(6.0),
                // The banner explains a search that runs alone.
                shown_if(|world| lab(world).is_racing || !has_room(world)),
                Children::spawn(each(PathSearch::ALL.map(about)))
            ),
        ],
    )
}

pub(super) fn maps() -> impl Bundle {
    let kinds = [
        (say!("maze-backtracker"), MazeKind::Backtracker),
        (say!("maze-prim"), MazeKind::Prim),
        (say!("maze-rooms"), MazeKind::Rooms),
        (say!("maze-terrain"), MazeKind::Terrain),
    ];
    let kinds = kinds.map(|(label, kind)| {
        let is_on_show = move |world: &World| {
            let lab = lab(world);
            lab.recipe.is_some_and(|recipe| recipe.kind == kind) && *lab.map() == lab.original
        };
        (maze_button(label, move |recipe| MazeRecipe { kind, ..recipe }), lit_if(is_on_show))
    });
    let sizes = [
        (say!("size-small"), [21, 11]),
        (say!("size-medium"), [41, 21]),
        (say!("size-large"), [101, 51]),
    ];
    let sizes = sizes.map(|(label, size)| {
        let is_chosen = move |world: &World| lab(world).recipe.unwrap_or_default().size == size;
        (maze_button(label, move |recipe| MazeRecipe { size, ..recipe }), lit_if(is_chosen))
    });
    let this_map = children![
        (button(say!("lab-clear")), send(Action::Clear)),
        (button(say!("lab-reset")), gives(Command::Lab(LabCommand::Reset))),
    ];
    let files = children![
        (button(say!("lab-open")), send(FileRequest::OpenMap)),
        (button(say!("lab-save")), send(FileRequest::SaveMap)),
    ];
    (
        column(8.0),
        children![
            word(Style::Body, say!("lab-generate")),
            (wrapping_row(4.0), Children::spawn(each(sizes))),
            (wrapping_row(4.0), Children::spawn(each(kinds))),
            text(Style::Note, say!("lab-generate-note")),
            word(Style::Body, say!("lab-this-map")),
            (wrapping_row(4.0), this_map),
            (wrapping_row(4.0), files),
            text(Style::Note, say!("lab-formats")),
            command_button(Tone::Main, say!("lab-play-map"), Command::Lab(LabCommand::PlayMap)),
            text(Style::Note, say!("only-walls-played")),
        ],
    )
}

/// Makes a maze like the last, but for one change.
fn maze_button(
    label: Phrase,
    change: impl Fn(MazeRecipe) -> MazeRecipe + Copy + Send + Sync + 'static,
) -> impl Bundle {
    (
        button(label),
        on_press(move |world| {
            let recipe = change(lab(world).recipe.unwrap_or_default());
            world.write_message(Action::Generate(recipe));
        }),
    )
}
