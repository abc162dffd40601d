//! A run of games with consecutive seeds, shared among the threads of the current `rayon` pool.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::Variant;

/// A set of games that every pilot can be given alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The kind of game.
    pub variant: Variant,
    /// The first game's seed.
    pub seed: u64,
    /// How many games there are.
    pub games: u64,
}

impl Series {
    /// Calls `play` with each game's number and the state of the thread that took it. The first
    /// failure sets `stop`, and is given back with every thread's state.
    pub(super) fn share<State: Send, Failure: Send + Sync>(
        &self,
        new_state: impl Fn() -> State + Sync,
        play: impl Fn(&mut State, u64) -> Result<(), Failure> + Sync,
        stop: &AtomicBool,
    ) -> (Vec<State>, Option<Failure>) {
        let (next, first_failure) = (AtomicU64::new(0), OnceLock::new());
        let states = rayon::broadcast(|_| {
            let mut state = new_state();
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let mut numbers = numbers.take_while(|&number| number < self.games);
            if let Err(failure) = numbers.try_for_each(|number| play(&mut state, number)) {
                // Only the first failure is the cause; the others follow from `stop`.
                first_failure.get_or_init(|| failure);
                stop.store(true, Relaxed);
            }
            state
        });
        (states, first_failure.into_inner())
    }
}
