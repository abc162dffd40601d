//! The files that a game can be written to as it is played.

use std::path::Path;

use anyhow::{Context, Result};

use super::report;
use crate::files::{PendingFile, destination};
use crate::snake::{Game, MovementsFile, Recording};

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Finds out before a long job that its result would have nowhere to go.
pub(in crate::cli) fn require_writable(path: &Path) -> Result<()> {
    PendingFile::create(path).map(drop).with_context(|| cannot_write(path))
}

/// One file's failure never costs the other. Dropped unfinished, it leaves both as they were.
pub(super) struct Outputs<'a> {
    record: Option<&'a Path>,
    movements: Option<(&'a Path, MovementsFile)>,
    /// Why the movements file was given up.
    failure: Option<anyhow::Error>,
    has_moves: bool,
}

impl<'a> Outputs<'a> {
    pub(super) fn open(
        record: Option<&'a Path>,
        movements: Option<&'a Path>,
        game: &Game,
    ) -> Result<Self> {
        anyhow::ensure!(
            record.is_none() || record.map(destination) != movements.map(destination),
            "--record and --movements name the same file"
        );
        record.map(require_writable).transpose()?;
        let create = |path| {
            let file = MovementsFile::create(path, game.board());
            file.map(|file| (path, file)).with_context(|| cannot_write(path))
        };
        let movements = movements.map(create).transpose()?;
        Ok(Outputs { record, movements, failure: None, has_moves: false })
    }

    #[inline]
    pub(super) fn note_move(&mut self, game: &Game) {
        self.has_moves = true;
        if let Some((_, file)) = &mut self.movements
            && let Err(cause) = file.write(game.board())
            && let Some((path, file)) = self.movements.take()
        {
            let cause = file.abandon().err().unwrap_or(cause);
            self.failure = Some(anyhow::Error::new(cause).context(cannot_write(path)));
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Writes the files of a game, finished or not.
    pub(super) fn finish(self, recording: &Recording) -> Result<()> {
        let save = || match self.record {
            Some(path) => recording.save(path).with_context(|| cannot_write(path)),
            None => Ok(()),
        };
        let mut saved = save();
        let moved = match (self.failure, self.movements) {
            (Some(failure), _) => Err(failure),
            (None, Some((path, file))) if self.has_moves => {
                file.finish().with_context(|| cannot_write(path))
            }
            (None, _) => Ok(()),
        };
        // Movements that could not be finished may have been holding the last of the disk.
        if saved.is_err() && moved.is_err() {
            saved = save();
        }
        report::both(moved, saved)
    }
}
