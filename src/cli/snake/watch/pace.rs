//! The keys that change the time between moves.

use std::time::Duration;

use crate::bindings::SnakeCommand;

const SLOWEST: Duration = Duration::from_secs(60);

/// The interval after a command, which most leave as it is.
pub(super) fn changed(interval: Duration, command: SnakeCommand) -> Duration {
    let milliseconds = interval.as_millis() as u64;
    match command {
        SnakeCommand::Faster => Duration::from_millis(milliseconds / 2),
        SnakeCommand::Slower => Duration::from_millis((milliseconds * 2).max(1)).min(SLOWEST),
        _ => interval,
    }
}
