//! Opens and saves maps, by dialog or by drop.

use std::path::Path;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::action::Action;
use super::model::Lab;
use crate::game::file_requests::{FileChosen, FileRequest, UserFiles};
use crate::game::notices::Notices;
use crate::game::{Phase, Scene};
use crate::maze::Map;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_and_save.in_set(Phase::Input));
}

/// It runs in every scene, since the player may have left the lab while the dialog was open.
fn open_and_save(
    mut chosen: MessageReader<FileChosen>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageWriter<Action>,
    mut notices: ResMut<Notices>,
    lab: Res<Lab>,
    files: Res<UserFiles>,
    scene: Res<State<Scene>>,
) {
    let mut open = |path: &Path, notices: &mut Notices| match load(*files, path) {
        Ok(map) => {
            actions.write(Action::Open(Box::new(map)));
        }
        Err(cause) => notices.not_opened(path, cause),
    };
    for dropped in drops.read().filter(|_| *scene.get() == Scene::Lab) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = dropped {
            open(path_buf, &mut notices);
        }
    }
    for FileChosen { request, path } in chosen.read() {
        match request {
            FileRequest::OpenMap => open(path, &mut notices),
            FileRequest::SaveMap => {
                files.save(path, &lab.map().to_string(), &mut notices);
            }
            _ => {}
        }
    }
}

fn load(files: UserFiles, path: &Path) -> anyhow::Result<Map> {
    Ok(Lab::prepare(files.read_text(path, Map::MOST_BYTES)?.parse()?)?)
}
