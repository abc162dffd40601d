//! The file that one resource is kept in, its spare, and what a save puts there.

use std::path::{Path, PathBuf};

use super::file::{Contents, StoreError, changes_between, entries, read};
use super::storage::Medium;
use super::text::Changes;
use super::{StoreKind, Stored};
use crate::game::notices::Notices;

pub(super) struct Slot<T> {
    medium: Medium,
    folder: PathBuf,
    /// The file that was last read or written.
    path: Option<PathBuf>,
    /// The value that was last read or written.
    saved: T,
    /// Every setting that the player has chosen, for a spare that has none of them yet.
    chosen: Changes,
    has_complained: bool,
}

impl<T: Stored> Slot<T> {
    /// The stored value, and the place to save it.
    pub fn open(medium: Medium, folder: PathBuf, notices: &mut Notices) -> (T, Self) {
        let mut slot = Self {
            medium,
            folder,
            path: None,
            saved: T::default(),
            chosen: Changes::new(),
            has_complained: false,
        };
        // The spare stays for another try.
        let _ = slot.absorb_spare();
        if let Ok((path, contents)) = slot.locate(notices) {
            for (name, cause) in contents.refused {
                notices.post(say!("notice-bad-value", name = name, file = &*path, cause = cause));
            }
            slot.chosen = changes_between(&T::default(), &contents.value);
            slot.saved = contents.value;
            slot.path = Some(path);
        }
        (slot.saved.clone(), slot)
    }

    /// Flags override settings before the first frame, and what they override is no change.
    pub fn begin_with(&mut self, value: &T) {
        if T::KIND == StoreKind::Settings {
            self.saved = value.clone();
        }
    }

    /// Saves `value`, and returns what the player should hear of that.
    pub fn save(&mut self, value: &T) -> Notices {
        let mut notices = Notices::default();
        if let Err(cause) = self.try_save(value, &mut notices) {
            notices.0.clear();
            if !std::mem::replace(&mut self.has_complained, true) {
                let path = self.path.clone().unwrap_or_else(|| self.main());
                notices.post(say!("notice-not-saved", file = &*path, cause = cause.to_string()));
            }
        }
        notices
    }

    fn try_save(&mut self, value: &T, notices: &mut Notices) -> Result<(), StoreError> {
        let changes = changes_between(&self.saved, value);
        if changes.is_empty() {
            return Ok(());
        }
        let _lock = self.medium.lock(&self.folder)?;
        let (path, held) = self.locate(notices)?;
        let is_familiar = self.path.as_ref() == Some(&path);
        if is_familiar {
            notices.0.clear();
        }
        match T::KIND {
            StoreKind::Settings => {
                self.chosen.extend(changes.clone());
                held.write_changes(
                    self.medium,
                    &path,
                    if is_familiar { &changes } else { &self.chosen },
                )?;
            }
            _ if is_familiar && held.exists => merge(self.medium, &path, held, &self.saved, value)?,
            _ => merge(self.medium, &path, held, &T::default(), value)?,
        }
        self.saved = value.clone();
        self.path = Some(path);
        Ok(())
    }

    fn main(&self) -> PathBuf {
        self.folder.join(format!("{}.toml", T::NAME))
    }

    fn spare(&self) -> PathBuf {
        self.folder.join(format!("{}.spare.toml", T::NAME))
    }

    /// The first file that can be read, or else the first that is free to be made.
    fn locate(&self, notices: &mut Notices) -> Result<(PathBuf, Contents<T>), StoreError> {
        if let Err(cause) = self.medium.check(&self.folder) {
            notices.post(say!("notice-damaged", file = &*self.folder, cause = cause.to_string()));
            return Err(cause.into());
        }
        let mut found = Err(StoreError::NoSpare);
        for path in [self.main(), self.spare()] {
            match read::<T>(self.medium, &path) {
                Ok(contents) if contents.exists => return Ok((path, contents)),
                Ok(empty) => found = found.or(Ok((path, empty))),
                Err(StoreError::Newer) => notices.post(say!("notice-newer", file = &*path)),
                Err(cause) => {
                    notices.post(say!("notice-damaged", file = &*path, cause = cause.to_string()));
                }
            }
        }
        found
    }

    /// Once a damaged file has been mended, the progress that went to its spare joins it. Settings
    /// are left as whoever mended them wanted them.
    fn absorb_spare(&self) -> Result<(), StoreError> {
        if T::KIND == StoreKind::Settings || !read::<T>(self.medium, &self.spare())?.exists {
            return Ok(());
        }
        let _lock = self.medium.lock(&self.folder)?;
        let (main, spare) =
            (read::<T>(self.medium, &self.main())?, read::<T>(self.medium, &self.spare())?);
        merge(self.medium, &self.main(), main, &T::default(), &spare.value)?;
        if spare.refused.is_empty() {
            self.medium.remove(&self.spare())?;
        }
        Ok(())
    }
}

/// Adds this window's results or games to those in a file.
fn merge<T: Stored>(
    medium: Medium,
    path: &Path,
    held: Contents<T>,
    before: &T,
    value: &T,
) -> Result<(), StoreError> {
    if T::KIND == StoreKind::Game {
        return Contents::write_whole(medium, path, &value.merged(before, held.value));
    }
    let old = entries(&held.value);
    let better = entries(value)
        .into_iter()
        .filter(|(name, new)| old.get(name).is_none_or(|old| old != new && !T::beats(old, new)));
    held.write_changes(medium, path, &better.map(|(name, new)| (name, Some(new))).collect())
}
