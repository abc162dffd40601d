//! Opens and saves maps, by dialog or by drop.

use std::path::Path;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::action::Action;
use super::model::Lab;
use crate::game::file_requests::{FileChosen, FileRequest, UserFiles, to_open};
use crate::game::notices::Notices;
use crate::game::{Phase, Scene};
use crate::maze::Map;

pub(super) fn plugin(app: &mut App) {
    // They run in every scene, since the player may have left the lab while a dialog was open.
    app.add_systems(Update, (open_files, save_files).in_set(Phase::Input));
}

fn open_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut choices: MessageReader<FileChosen>,
    mut actions: MessageWriter<Action>,
    mut notices: ResMut<Notices>,
    files: Res<UserFiles>,
    scene: Res<State<Scene>>,
) {
    if *scene.get() != Scene::Lab {
        drops.clear();
    }
    for path in to_open(FileRequest::OpenMap, &mut drops, &mut choices) {
        match load(*files, &path) {
            Ok(map) => {
                actions.write(Action::Open(Box::new(map)));
            }
            Err(cause) => notices.not_opened(&path, cause),
        }
    }
}

fn save_files(
    mut choices: MessageReader<FileChosen>,
    mut notices: ResMut<Notices>,
    lab: Res<Lab>,
    files: Res<UserFiles>,
) {
    for choice in choices.read().filter(|choice| choice.request == FileRequest::SaveMap) {
        files.save(&choice.path, &lab.map().to_string(), &mut notices);
    }
}

fn load(files: UserFiles, path: &Path) -> anyhow::Result<Map> {
    Ok(Lab::prepare(files.read_text(path, Map::MOST_BYTES)?.parse()?)?)
}
