//! The movements file of the round in play.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::game::file_requests::UserFiles;
use crate::game::notices::Notices;
use crate::snake::{Board, MovementsFile};

#[derive(Resource, Default)]
pub(super) struct MovementsWriter(Option<(PathBuf, MovementsFile)>);

impl MovementsWriter {
    /// Adds the board to the file at `path`, beginning it if need be.
    pub fn write(&mut self, files: UserFiles, path: &Path, board: &Board) -> io::Result<()> {
        let (path, mut file) = match self.0.take() {
            Some(open) => open,
            None => (path.to_owned(), MovementsFile::begin(files.create(path)?, board)?),
        };
        if let Err(cause) = file.write(board) {
            file.abandon()?;
            return Err(cause);
        }
        self.0 = Some((path, file));
        Ok(())
    }

    pub fn finish(&mut self, notices: &mut Notices) {
        if let Some((path, file)) = self.0.take()
            && let Err(cause) = file.finish()
        {
            notices.not_written(&path, cause);
        }
    }
}

/// However the game is closed, the round in play keeps its file.
impl Drop for MovementsWriter {
    fn drop(&mut self) {
        if let Some((path, file)) = self.0.take()
            && let Err(cause) = file.finish()
        {
            error!("cannot write {}: {cause}", path.display());
        }
    }
}
