//! Where `ace` thinks, so that it never holds up a frame.

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use bevy::tasks::futures::check_ready;

use crate::snake::{Escape, PilotHost, Player, Recording, find_escape, pilots_on_a_thread};

/// Threads, unless the platform has put something else here.
#[derive(Resource, Clone, Copy)]
pub(super) struct Background {
    pub pilots: PilotHost,
    /// Begins to look for the first snake's way out of a lost game.
    pub escape: fn(&Recording) -> Job<Option<Escape>>,
}

/// Work under way, to be called until it gives its result. Dropping it abandons the work.
pub(super) type Job<T> = Box<dyn FnMut() -> Option<T> + Send + Sync>;

impl Default for Background {
    fn default() -> Self {
        Self { pilots: pilots_on_a_thread, escape: escape_on_a_thread }
    }
}

fn escape_on_a_thread(recording: &Recording) -> Job<Option<Escape>> {
    let recording = recording.clone();
    let mut task =
        AsyncComputeTaskPool::get().spawn(async move { find_escape(&recording, Player::One) });
    Box::new(move || check_ready(&mut task))
}
