//! Keeps resources in TOML files between runs.
//!
//! A save reads the file again, under a lock, and changes only what changed in this window. A file
//! that cannot be read is never written: a spare beside it stands in.

mod autosave;
mod file;
mod slot;
pub(super) mod storage;
mod text;

use std::path::PathBuf;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Value;

use self::slot::Slot;
use self::storage::Medium;

/// Where the files go. Without this resource nothing is read or written.
#[derive(Resource, Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StoreKind {
    /// Typed by people too, in any letter case. Each entry stands or falls alone.
    Settings,
    /// Each entry stands or falls alone, and the better of two is kept.
    Results,
    /// Good only as a whole.
    Game,
}

/// A resource that serialises as a table.
pub(super) trait Stored: Resource + Clone + Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const KIND: StoreKind;
    /// The version that is written. The type must also read every earlier one, from 1.
    const VERSION: i64 = 1;

    /// For results: whether an entry in the file, perhaps another window's, must stay in place of
    /// a new one.
    fn beats(_held: &Value, _new: &Value) -> bool {
        false
    }

    /// For a game: this value, with whatever other windows did to turn `before`, which this window
    /// last read or wrote, into `held`, which is in the file now.
    fn merged(&self, _before: &Self, _held: Self) -> Self {
        self.clone()
    }
}

pub(super) fn plugin<T: Stored>(app: &mut App) {
    let Some(folders) = app.world().get_resource::<Folders>().cloned() else {
        app.init_resource::<T>();
        return;
    };
    let folder = if T::KIND == StoreKind::Settings { folders.config } else { folders.data };
    let medium = *app.world_mut().get_resource_or_init::<Medium>();
    let (value, slot) = Slot::<T>::open(medium, folder, &mut app.world_mut().resource_mut());
    app.insert_resource(value);
    autosave::install(app, slot);
}
