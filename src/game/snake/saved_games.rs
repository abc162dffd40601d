//! The recordings that Save has written, of which Options offers the latest.

use std::path::PathBuf;

use bevy::prelude::*;

use super::action::OPTIONS;
use crate::game::file_requests::UserFiles;
use crate::game::notices::Notices;
use crate::game::store::Folders;
use crate::game::ui::OpenPanel;
use crate::game::{Phase, Scene};
use crate::snake::{Recording, RecordingError};

pub(super) const MOST_ON_OFFER: usize = 3;
const EXTENSION: &str = "snake";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavedGames>();
    app.add_systems(Update, list.in_set(Phase::Show).run_if(in_state(Scene::Snake)));
}

/// The newest first.
#[derive(Resource, Default)]
pub(super) struct SavedGames(pub Vec<PathBuf>);

fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("recordings")
}

/// Looks when Options opens, and after a notice, such as that of a save.
fn list(
    mut saved: ResMut<SavedGames>,
    panel: Res<OpenPanel>,
    notices: Res<Notices>,
    files: Res<UserFiles>,
    folders: Option<Res<Folders>>,
    mut listed_for: Local<Option<usize>>,
) {
    let occasion = panel.is(OPTIONS).then(|| notices.0.len());
    if std::mem::replace(&mut *listed_for, occasion) != occasion
        && occasion.is_some()
        && let Some(folders) = folders
    {
        saved.0 = files.newest_first(&folder(&folders), EXTENSION);
    }
}

/// Saves under the first unused number, and says whether that worked.
pub(super) fn save(
    recording: &Recording,
    files: UserFiles,
    folders: &Folders,
    notices: &mut Notices,
) -> bool {
    let folder = folder(folders);
    let path = files.unused_path(&folder, "game", EXTENSION).map_err(RecordingError::from);
    match path.and_then(|path| Ok((path, recording.file_text()?))) {
        Ok((path, text)) => files.save(&path, &text, notices),
        Err(cause) => {
            notices.not_written(&folder, cause);
            false
        }
    }
}
