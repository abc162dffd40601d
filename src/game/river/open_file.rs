//! Opens a puzzle file that was chosen in a dialog, or dropped on the window.

use std::error::Error;
use std::path::Path;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::action::Action;
use crate::files;
use crate::game::file_requests::{FileChosen, FileRequest};
use crate::game::notices::Notices;
use crate::game::ui::OpenPanel;
use crate::game::{Phase, Scene};
use crate::river::{MOST_FILE_BYTES, Play, Puzzle};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_files.in_set(Phase::Input).run_if(in_state(Scene::River)));
}

fn open_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut choices: MessageReader<FileChosen>,
    mut actions: MessageWriter<Action>,
    mut notices: ResMut<Notices>,
    mut panel: ResMut<OpenPanel>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    let chosen = choices.read().filter(|choice| choice.request == FileRequest::OpenPuzzle);
    for path in dropped.chain(chosen.map(|choice| &choice.path)) {
        match read(path) {
            Ok(puzzle) => {
                panel.0 = None;
                actions.write(Action::Begin(puzzle));
            }
            Err(cause) => notices.not_opened(path, cause),
        }
    }
}

/// A puzzle that the scene has room for.
fn read(path: &Path) -> Result<Puzzle, Box<dyn Error>> {
    let puzzle: Puzzle = files::read_text(path, MOST_FILE_BYTES)?.parse()?;
    Play::new(&puzzle, puzzle.start())?;
    Ok(puzzle)
}
