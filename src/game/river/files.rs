//! Opens and saves puzzle files.

use std::error::Error;
use std::path::Path;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::action::Action;
use super::model::Model;
use crate::game::file_requests::{FileChosen, FileRequest, UserFiles, to_open};
use crate::game::notices::Notices;
use crate::game::ui::OpenPanel;
use crate::game::{Phase, Scene};
use crate::river::{MOST_FILE_BYTES, Play, Puzzle};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_files, save_files).in_set(Phase::Input).run_if(in_state(Scene::River)),
    );
}

fn open_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut choices: MessageReader<FileChosen>,
    mut actions: MessageWriter<Action>,
    mut notices: ResMut<Notices>,
    mut panel: ResMut<OpenPanel>,
    files: Res<UserFiles>,
) {
    for path in to_open(FileRequest::OpenPuzzle, &mut drops, &mut choices) {
        match read(*files, &path) {
            Ok(puzzle) => {
                panel.0 = None;
                actions.write(Action::Begin(puzzle));
            }
            Err(cause) => notices.not_opened(&path, cause),
        }
    }
}

fn save_files(
    mut choices: MessageReader<FileChosen>,
    mut notices: ResMut<Notices>,
    model: Res<Model>,
    files: Res<UserFiles>,
) {
    for choice in choices.read().filter(|choice| choice.request == FileRequest::SavePuzzle) {
        files.save(&choice.path, &model.puzzle().description().to_string(), &mut notices);
    }
}

/// A puzzle that the scene has room for.
fn read(files: UserFiles, path: &Path) -> Result<Puzzle, Box<dyn Error>> {
    let puzzle: Puzzle = files.read_text(path, MOST_FILE_BYTES)?.parse()?;
    Play::new(&puzzle, puzzle.start())?;
    Ok(puzzle)
}
