//! Keeps resources in TOML files between runs.
//!
//! A file that cannot be read is never written: a spare beside it stands in.

mod file;

use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use self::file::{Contents, Trouble, entries, read, write_changes};
use super::ui::Notices;
use super::words::Phrase;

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
pub(super) trait Stored: Resource + Clone + Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const SHELF: Shelf;

    /// Whether an entry in the file, perhaps another window's, must stay in place of a new one.
    fn beats(_held: &Value, _new: &Value) -> bool {
        false
    }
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

/// The stored value, and the file that it may be saved to.
fn open<T: Stored>(folder: &Path, notices: &mut Notices) -> (T, Option<PathBuf>) {
    let mut unused = None;
    for ending in ["toml", "spare.toml"] {
        let path = folder.join(format!("{}.{ending}", T::NAME));
        let file = || Phrase::verbatim(path.display());
        match read::<T>(&path) {
            Ok(None) => unused = unused.or(Some(path)),
            Ok(Some(Contents { value, refused, .. })) => {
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

#[derive(Resource)]
struct Keeper<T: Stored> {
    path: PathBuf,
    /// The value as it was last written, or as the game began.
    written: Arc<Table>,
    writing: Option<Task<Result<Table, Trouble>>>,
    /// Whether it has changed since the last save began, and whether it ever has.
    dirty: bool,
    touched: bool,
    due: Duration,
    has_complained: bool,
    stored: PhantomData<T>,
}

impl<T: Stored> Keeper<T> {
    fn new(path: PathBuf, value: &T) -> Self {
        Self {
            path,
            written: entries(value).into(),
            writing: None,
            dirty: false,
            touched: false,
            due: Duration::ZERO,
            has_complained: false,
            stored: PhantomData,
        }
    }

    fn begin(&mut self, value: &T) {
        // A long history takes a while to turn into text, so all but the copy is done off the frame.
        let (path, before, value) = (self.path.clone(), Arc::clone(&self.written), value.clone());
        self.writing = Some(IoTaskPool::get().spawn(async move {
            let after = entries(&value);
            if after != *before {
                write_changes::<T>(&path, &before, &after)?;
            }
            Ok(after)
        }));
    }

    fn finish(&mut self, notices: &mut Notices) {
        match self.writing.take().map(block_on) {
            Some(Ok(written)) => self.written = written.into(),
            Some(Err(cause)) if !self.has_complained => {
                self.has_complained = true;
                let file = Phrase::verbatim(self.path.display());
                notices.post(say!("notice-not-saved", file = file, cause = cause.to_string()));
            }
            _ => {}
        }
    }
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
    keeper.touched |= value.is_changed() && !value.is_added();
    if exiting || keeper.writing.as_ref().is_some_and(Task::is_finished) {
        keeper.finish(&mut notices);
    }
    let is_due = keeper.dirty && keeper.writing.is_none() && time.elapsed() >= keeper.due;
    // A window that was only looked at has nothing newer to say than any other.
    if keeper.touched && (exiting || is_due) {
        keeper.dirty = false;
        keeper.due = time.elapsed() + TIME_BETWEEN_SAVES;
        keeper.begin(&value);
    }
    if exiting {
        keeper.finish(&mut notices);
    }
}
