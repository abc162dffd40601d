//! Keeps resources in TOML files between runs.
//!
//! A save reads the file again and changes only the entries that changed in the game. So a second
//! window's results, a value given by a flag, and an entry that could not be used all leave the
//! rest alone. A file that cannot be read is never written: a spare beside it stands in.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::ui::Notices;
use super::words::Phrase;
use crate::files;

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 16 << 20;
const TIME_BETWEEN_SAVES: Duration = Duration::from_millis(500);

/// Where the files go. Without this resource nothing is read or written.
#[derive(Resource, Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shelf {
    /// Typed by people too, in any letter case. Each entry stands or falls alone.
    Settings,
    /// Each entry stands or falls alone.
    Results,
    /// Good only as a whole.
    Game,
}

/// A resource that serialises as a table.
pub(super) trait Stored: Resource + Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const SHELF: Shelf;
}

pub(super) fn plugin<T: Stored>(app: &mut App) {
    let Some(folders) = app.world().get_resource::<Folders>().cloned() else {
        app.init_resource::<T>();
        return;
    };
    let folder = if T::SHELF == Shelf::Settings { folders.config } else { folders.data };
    let (value, path) = open::<T>(&folder, &mut app.world_mut().resource_mut::<Notices>());
    app.insert_resource(value);
    if let Some(path) = path {
        app.add_systems(Startup, move |value: Res<T>, mut commands: Commands| {
            commands.insert_resource(Keeper::<T>::new(path.clone(), &value));
        })
        .add_systems(Last, save::<T>.after(bevy::window::ExitSystems));
    }
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("it is from a newer version of Pathplay")]
    Newer,
    #[error("{0}")]
    Damaged(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The stored value, and the file that it may be saved to.
fn open<T: Stored>(folder: &Path, notices: &mut Notices) -> (T, Option<PathBuf>) {
    let mut unused = None;
    for ending in ["toml", "spare.toml"] {
        let path = folder.join(format!("{}.{ending}", T::NAME));
        let file = || Phrase::verbatim(path.display());
        match read::<T>(&path) {
            Ok(None) => unused = unused.or(Some(path)),
            Ok(Some(table)) => {
                let (value, refused) = sift::<T>(table);
                for (name, cause) in refused {
                    notices.post(say!(
                        "notice-bad-value",
                        name = name,
                        file = file(),
                        cause = cause
                    ));
                }
                return (value, Some(path));
            }
            Err(Trouble::Newer) => notices.post(say!("notice-newer", file = file())),
            Err(cause) => {
                notices.post(say!("notice-damaged", file = file(), cause = cause.to_string()));
            }
        }
    }
    (T::default(), unused)
}

/// The file's entries, or nothing if there is no file.
fn read<T: Stored>(path: &Path) -> Result<Option<Table>, Trouble> {
    if !path.exists() {
        return Ok(None);
    }
    let mut text = files::read_text(path, MAX_BYTES)?;
    if T::SHELF == Shelf::Settings {
        text = text.to_lowercase();
    }
    let damaged = |error: toml::de::Error| Trouble::Damaged(error.message().to_owned());
    let mut table: Table = text.parse().map_err(damaged)?;
    match table.remove("version") {
        Some(Value::Integer(VERSION)) => {}
        Some(Value::Integer(version)) if version > VERSION => return Err(Trouble::Newer),
        // Someone who writes their own settings need not know about versions.
        None if T::SHELF == Shelf::Settings => {}
        _ => return Err(Trouble::Damaged("it has no version".to_owned())),
    }
    if T::SHELF == Shelf::Game {
        table.clone().try_into::<T>().map_err(damaged)?;
    }
    Ok(Some(table))
}

/// The value made of the good entries, and the name of each other one with its fault.
fn sift<T: Stored>(mut table: Table) -> (T, Vec<(String, String)>) {
    let mut refused = Vec::new();
    table.retain(|name, entry| {
        let alone = Table::from_iter([(name.to_owned(), entry.clone())]);
        let fault = alone.try_into::<T>().err();
        refused.extend(fault.iter().map(|fault| (name.to_owned(), fault.message().to_owned())));
        fault.is_none()
    });
    (table.try_into().unwrap_or_default(), refused)
}

#[derive(Resource)]
struct Keeper<T: Stored> {
    path: PathBuf,
    /// The value as it was last written, or as the game began.
    written: Table,
    writing: Option<Task<Result<Table, Trouble>>>,
    dirty: bool,
    due: Duration,
    has_complained: bool,
    stored: PhantomData<T>,
}

impl<T: Stored> Keeper<T> {
    fn new(path: PathBuf, value: &T) -> Self {
        Self {
            path,
            written: entries(value),
            writing: None,
            dirty: false,
            due: Duration::ZERO,
            has_complained: false,
            stored: PhantomData,
        }
    }

    fn begin(&mut self, value: &T) {
        let (path, before, after) = (self.path.clone(), self.written.clone(), entries(value));
        if before != after {
            let job = async move { write_changes::<T>(&path, &before, &after).map(|()| after) };
            self.writing = Some(IoTaskPool::get().spawn(job));
        }
    }

    fn finish(&mut self, notices: &mut Notices) {
        match self.writing.take().map(block_on) {
            Some(Ok(written)) => self.written = written,
            Some(Err(cause)) if !self.has_complained => {
                self.has_complained = true;
                let file = Phrase::verbatim(self.path.display());
                notices.post(say!("notice-not-saved", file = file, cause = cause.to_string()));
            }
            _ => {}
        }
    }
}

fn entries<T: Stored>(value: &T) -> Table {
    Table::try_from(value).expect("a stored resource is a table")
}

fn write_changes<T: Stored>(path: &Path, before: &Table, after: &Table) -> Result<(), Trouble> {
    let mut table = read::<T>(path)?.unwrap_or_default();
    table.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
    let changed = after.iter().filter(|&(name, entry)| before.get(name) != Some(entry));
    table.extend(changed.map(|(name, entry)| (name.clone(), entry.clone())));
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(files::write_whole(path, format!("version = {VERSION}\n{table}").as_bytes())?)
}

fn save<T: Stored>(
    value: Res<T>,
    mut keeper: ResMut<Keeper<T>>,
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut exits: MessageReader<AppExit>,
) {
    let exiting = exits.read().count() > 0;
    keeper.dirty |= value.is_changed();
    if exiting || keeper.writing.as_ref().is_some_and(Task::is_finished) {
        keeper.finish(&mut notices);
    }
    if exiting || keeper.dirty && keeper.writing.is_none() && time.elapsed() >= keeper.due {
        keeper.dirty = false;
        keeper.due = time.elapsed() + TIME_BETWEEN_SAVES;
        keeper.begin(&value);
    }
    if exiting {
        keeper.finish(&mut notices);
    }
}
