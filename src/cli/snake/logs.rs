//! The files that a game can be written to as it is played.

use std::path::Path;

use anyhow::{Context, Result};

use crate::files::{PendingFile, destination};
use crate::snake::{Game, Heading, MovementsFile, Recording};

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Finds out before a long job that its result would have nowhere to go.
pub(in crate::cli) fn require_writable(path: &Path) -> Result<()> {
    PendingFile::create(path).map(drop).with_context(|| cannot_write(path))
}

/// Dropped without [`Self::finish`], it leaves the files as they were.
pub(super) struct Logs<'a> {
    recording: Option<(&'a Path, Recording)>,
    movements: Option<(&'a Path, MovementsFile)>,
}

impl<'a> Logs<'a> {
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
        Ok(Logs {
            recording: record.map(|path| (path, Recording::new(game))),
            movements: movements.map(create).transpose()?,
        })
    }

    #[inline]
    pub(super) fn note(&mut self, headings: &[Heading], game: &Game) -> Result<()> {
        if let Some((_, recording)) = &mut self.recording {
            recording.record(headings, game);
        }
        if let Some((path, file)) = &mut self.movements {
            file.write(game.board()).with_context(|| cannot_write(path))?;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<()> {
        if let Some((path, recording)) = self.recording {
            recording.save(path).with_context(|| cannot_write(path))?;
        }
        if let Some((path, file)) = self.movements {
            file.finish().with_context(|| cannot_write(path))?;
        }
        Ok(())
    }
}
