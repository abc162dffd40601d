//! The player's own files: how a scene asks for one, and then reads or writes it.
//!
//! The platform answers a request with a dialog.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::notices::Notices;
use crate::files::{self, Output, PendingFile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileRequest>();
    app.add_message::<FileChosen>();
    app.init_resource::<UserFiles>();
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRequest {
    OpenPuzzle,
    OpenMap,
    OpenRecording,
    SavePuzzle,
    SaveMap,
}

impl FileRequest {
    /// The name to offer, if the file is to be written.
    pub(super) fn name_to_save(self) -> Option<&'static str> {
        match self {
            Self::SavePuzzle => Some("puzzle.toml"),
            Self::SaveMap => Some("maze.txt"),
            Self::OpenPuzzle | Self::OpenMap | Self::OpenRecording => None,
        }
    }
}

/// The answer to a request. One that is cancelled has none.
#[derive(Message, Clone, Debug)]
pub struct FileChosen {
    pub request: FileRequest,
    pub path: PathBuf,
}

/// The files that were just dropped on the window, or chosen for that request.
pub(super) fn to_open(
    request: FileRequest,
    drops: &mut MessageReader<FileDragAndDrop>,
    choices: &mut MessageReader<FileChosen>,
) -> Vec<PathBuf> {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    let chosen = choices.read().filter(|choice| choice.request == request);
    dropped.chain(chosen.map(|choice| &choice.path)).cloned().collect()
}

/// What the paths of chosen and dropped files lead to: the disk, unless the platform says otherwise.
#[derive(Resource, Clone, Copy, Deref)]
pub(super) struct UserFiles(pub &'static dyn FileAccess);

impl Default for UserFiles {
    fn default() -> Self {
        Self(&Disk)
    }
}

impl UserFiles {
    pub fn read_text(self, path: &Path, limit: u64) -> io::Result<String> {
        Ok(files::decode(&self.read(path, limit)?))
    }

    /// Writes a file, tells the player how that went, and says whether it worked.
    pub fn save(self, path: &Path, text: &str, notices: &mut Notices) -> bool {
        let saved = self.create(path).and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            file.commit()
        });
        match &saved {
            Ok(()) => notices.post(say!("notice-saved", file = path)),
            Err(cause) => notices.not_written(path, cause),
        }
        saved.is_ok()
    }
}

pub(super) trait FileAccess: Sync {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    fn create(&self, path: &Path) -> io::Result<Box<dyn Output>>;

    /// A path like `game-1.snake` that overwrites nothing, in `folder` if there are folders.
    fn unused_path(&self, folder: &Path, stem: &str, extension: &str) -> io::Result<PathBuf>;

    /// The files of one kind in a folder, if there are folders and that one can be read.
    fn newest_first(&self, _folder: &Path, _extension: &str) -> Vec<PathBuf> {
        Vec::new()
    }
}

struct Disk;

impl FileAccess for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        files::read_bytes(path, limit)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Output>> {
        Ok(Box::new(PendingFile::create(path)?))
    }

    fn unused_path(&self, folder: &Path, stem: &str, extension: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        let mut paths =
            (1..).map(|number: u64| folder.join(format!("{stem}-{number}.{extension}")));
        Ok(paths.find(|path| !path.exists()).unwrap_or_default())
    }

    fn newest_first(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths =
            Vec::from_iter(paths.filter(|path| path.extension() == Some(extension.as_ref())));
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        paths
    }
}
