//! A bot's processes, and the promise that none of them outlives its use.

use std::fs::File;
use std::io;
use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How long a bot has to exit once it has closed its output, or to finish an answer that is no
/// longer wanted.
pub(super) const GRACE: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(1);

/// Every bot not yet killed. It is locked while one starts, so [`stop_bots`] misses none.
static LIVE: Mutex<Vec<Arc<ProcessTree>>> = Mutex::new(Vec::new());
static STANDARD_ERROR: Mutex<Option<File>> = Mutex::new(None);

/// Kills every bot and its children now. A pilot that is waiting for one gets an error.
pub fn stop_bots() {
    // The list stays locked, or the program could find it empty and exit before the bots are dead.
    let mut live = lock(&LIVE);
    for tree in live.drain(..) {
        tree.kill();
    }
}

/// Closes every bot's input and gives it its timeout to exit, then kills it and its children.
///
/// Dropping a pilot does that in the background, so call this before the program ends.
pub fn wait_for_bots() {
    let live = lock(&LIVE).clone();
    thread::scope(|scope| {
        for tree in &live {
            scope.spawn(|| tree.dismiss());
        }
    });
    stop_bots();
}

/// Sends the standard error of bots started from now on to a file, not to this program's own.
pub fn redirect_bot_errors(file: File) {
    *lock(&STANDARD_ERROR) = Some(file);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Work for the thread that serves the pipes.
pub(super) enum Request {
    Tell(String),
    Ask(String),
    Close,
}

pub(super) enum Reply {
    Line(io::Result<Option<String>>),
    Stopped,
}

/// A process together with all that it starts.
pub(super) struct ProcessTree {
    /// `None` once killed, when its id may belong to something else.
    child: Mutex<Option<Box<dyn ChildWrapper>>>,
    timeout: Duration,
    requests: Sender<Request>,
    replies: Sender<Reply>,
    is_input_closed: AtomicBool,
}

impl ProcessTree {
    pub fn spawn(
        program: &str,
        arguments: &[String],
        timeout: Duration,
        requests: Sender<Request>,
        replies: Sender<Reply>,
    ) -> io::Result<(Arc<Self>, ChildStdin, ChildStdout)> {
        let errors = lock(&STANDARD_ERROR).as_ref().map(File::try_clone).transpose()?;
        let errors = errors.map_or_else(Stdio::inherit, Stdio::from);
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut live = lock(&LIVE);
        let mut child = command.spawn()?;
        let input = child.stdin().take().expect("the input is piped");
        let output = child.stdout().take().expect("the output is piped");
        let child = Mutex::new(Some(child));
        let is_input_closed = AtomicBool::new(false);
        let tree = Arc::new(Self { child, timeout, requests, replies, is_input_closed });
        live.push(Arc::clone(&tree));
        Ok((tree, input, output))
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    pub fn send(&self, request: Request) {
        // Once the input is closed, the bot's end is the answer.
        let _ = self.requests.send(request);
    }

    pub fn note_input_closed(&self) {
        self.is_input_closed.store(true, Relaxed);
    }

    pub fn is_killed(&self) -> bool {
        lock(&self.child).is_none()
    }

    pub fn kill(&self) {
        // The lock is held to the end, so that a second caller returns only when the tree is gone.
        let mut slot = lock(&self.child);
        if let Some(mut child) = slot.take() {
            // Each of these fails only if there is nothing left to wake, kill or wait for.
            let _ = self.replies.send(Reply::Stopped);
            let _ = child.start_kill();
            let _ = child.wait();
        }
    }

    /// How it ended, if it does so by itself within `patience`.
    pub fn exit_status(&self, patience: Duration) -> Option<ExitStatus> {
        let mut waited = Duration::ZERO;
        loop {
            let status = lock(&self.child).as_mut()?.try_wait().ok()?;
            if status.is_some() || waited >= patience {
                return status;
            }
            thread::sleep(POLL);
            waited += POLL;
        }
    }

    /// Ends it in good order. A bot that is stuck on an answer never sees its input close, and is
    /// not waited for.
    pub fn dismiss(&self) {
        self.send(Request::Close);
        if self.exit_status(GRACE).is_none() && self.is_input_closed.load(Relaxed) {
            self.exit_status(self.timeout.saturating_sub(GRACE));
        }
        self.kill();
        lock(&LIVE).retain(|other| !std::ptr::eq(Arc::as_ptr(other), self));
    }
}
