//! The lab's two panels: the searches, and the map.

use bevy::prelude::*;

use super::action::Action;
use super::model::lab;
use super::names::{name, sentence};
use crate::bindings::{Command, LabCommand};
use crate::game::file_requests::FileRequest;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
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
            (text(Style::Note, say!("race-choose")), shown_if(|world| lab(world).is_racing)),
            (wrapping_row(4.0), Children::spawn(each(PathSearch::ALL.map(choice)))),
            diagonals,
            (column(6.0), Children::spawn(each(PathSearch::ALL.map(about)))),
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
    let kinds = kinds.map(|(label, kind)| (button(label), send(Action::Generate(kind))));
    let sizes = choices(
        [
            (say!("size-small"), [21, 11]),
            (say!("size-medium"), [41, 21]),
            (say!("size-large"), [101, 51]),
        ],
        |world| lab(world).maze_size,
        |world, size| {
            world.write_message(Action::SetMazeSize(size));
        },
    );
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
            field(say!("lab-generate"), sizes),
            (wrapping_row(4.0), Children::spawn(each(kinds))),
            word(Style::Body, say!("lab-this-map")),
            (wrapping_row(4.0), this_map),
            (wrapping_row(4.0), files),
            text(Style::Note, say!("lab-formats")),
            command_button(Tone::Main, say!("lab-play-map"), Command::Lab(LabCommand::PlayMap)),
            text(Style::Note, say!("only-walls-played")),
        ],
    )
}
