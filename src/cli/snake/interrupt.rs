//! Ctrl-C for the commands that have bots, unfinished files or the terminal to clear up.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use crate::signals::on_stop_request;
use crate::snake::{stop_bots, wait_for_bots};

/// What a shell reports for a program that Ctrl-C ended.
const STATUS: i32 = 130;
const PATIENCE: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Tells a running command to give up. A failing benchmark sets it too, so it is not `INTERRUPTED`.
pub(super) static STOP: AtomicBool = AtomicBool::new(false);

/// Runs a command that watches [`STOP`], and sees that no bot outlives it.
pub(super) fn guard(command: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
    on_stop_request(interrupt)?;
    let result = command();
    wait_for_bots();
    if is_interrupted() {
        if let Err(error) = result {
            // After a hang-up there is nobody to tell.
            let _ = writeln!(io::stderr(), "pathplay: {error:#}");
        }
        std::process::exit(STATUS);
    }
    result
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Asks the command to unwind, so that its destructors run, and wakes it if it waits for a bot.
pub(super) fn interrupt() {
    INTERRUPTED.store(true, Relaxed);
    STOP.store(true, Relaxed);
    stop_bots();
    // The command may be past asking, as when it writes to a pipe that nobody reads.
    thread::spawn(|| {
        thread::sleep(PATIENCE);
        std::process::exit(STATUS);
    });
}
