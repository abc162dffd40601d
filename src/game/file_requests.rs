//! How a scene asks the player for a file. The platform answers with a dialog.

use std::path::PathBuf;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileRequest>();
    app.add_message::<FileChosen>();
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRequest {
    OpenPuzzle,
    OpenMap,
    SaveMap,
}

/// The answer to a request. One that is cancelled has none.
#[derive(Message, Clone, Debug)]
pub struct FileChosen {
    pub request: FileRequest,
    pub path: PathBuf,
}
