//! When a resource is saved: soon after it changes, off the frame, and once more at the very end.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};

use super::Stored;
use super::slot::Slot;
use super::storage::Medium;
use crate::game::notices::Notices;

const TIME_BETWEEN_SAVES: Duration = Duration::from_millis(500);

pub(super) fn install<T: Stored>(app: &mut App, slot: Slot<T>) {
    app.insert_resource(Autosave {
        slot: Arc::new(Mutex::new(slot)),
        latest: None,
        is_dirty: false,
        writing: None,
        due: Duration::ZERO,
    });
    app.add_systems(Startup, |value: Res<T>, autosave: Res<Autosave<T>>| {
        lock(&autosave.slot).begin_with(&value);
    });
    app.add_systems(Last, save::<T>.after(bevy::window::ExitSystems));
}

#[derive(Resource)]
struct Autosave<T: Stored> {
    slot: Arc<Mutex<Slot<T>>>,
    /// A copy for the last save. There is none in a window that was only looked at, which has
    /// nothing newer to say than any other.
    latest: Option<Arc<T>>,
    is_dirty: bool,
    writing: Option<Task<Notices>>,
    due: Duration,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Cmd+Q on macOS sends no `AppExit`, and being dropped is the only warning.
impl<T: Stored> Drop for Autosave<T> {
    fn drop(&mut self) {
        self.writing.take().map(block_on);
        if let Some(latest) = &self.latest {
            lock(&self.slot).save(latest);
        }
    }
}

fn save<T: Stored>(
    value: Res<T>,
    mut autosave: ResMut<Autosave<T>>,
    mut notices: ResMut<Notices>,
    medium: Res<Medium>,
    time: Res<Time<Real>>,
    mut exits: MessageReader<AppExit>,
) {
    if let Some(task) = autosave.writing.take_if(|task| task.is_finished()) {
        for notice in block_on(task).0 {
            notices.post(notice);
        }
    }
    let has_changed = value.is_changed() && !value.is_added();
    let is_due = time.elapsed() >= autosave.due;
    // A clock in the value runs without counting as a change, so the copy is renewed now and then.
    let is_stale = autosave.latest.is_some() && (is_due || exits.read().count() > 0);
    if !has_changed && !is_stale {
        return;
    }
    let latest = Arc::new(value.clone());
    autosave.latest = Some(Arc::clone(&latest));
    autosave.is_dirty |= has_changed;
    if is_due {
        autosave.due = time.elapsed() + TIME_BETWEEN_SAVES;
    }
    if (is_due || medium.must_save_at_once()) && autosave.is_dirty && autosave.writing.is_none() {
        autosave.is_dirty = false;
        let slot = Arc::clone(&autosave.slot);
        autosave.writing = Some(IoTaskPool::get().spawn(async move { lock(&slot).save(&latest) }));
    }
}
