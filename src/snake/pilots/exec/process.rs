//! A bot's process, and the promise that neither it nor its children outlive their use.

use std::io::{self, BufReader, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::message::read_line;

/// How long a bot has to exit by itself once its input or its output is closed.
const GRACE: Duration = Duration::from_millis(500);

/// Every bot not yet killed. It is locked while one starts, so [`stop_bots`] misses none.
static LIVE: Mutex<Vec<Arc<Tree>>> = Mutex::new(Vec::new());

/// Kills every bot and its children now. A pilot that is waiting for one gets an error.
pub fn stop_bots() {
    lock(&LIVE).drain(..).for_each(|tree| tree.kill());
}

/// Gives every bot a moment to exit by itself, then kills it and its children.
///
/// Dropping a pilot does that in the background, so call this before the program ends.
pub fn wait_for_bots() {
    let deadline = Instant::now() + GRACE;
    let live = lock(&LIVE).clone();
    for tree in live {
        tree.exit_status(deadline);
    }
    stop_bots();
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Reply {
    Line(io::Result<Option<String>>),
    Stopped,
}

/// A process together with all that it starts.
struct Tree {
    /// `None` once killed, when its id may belong to something else.
    child: Mutex<Option<Box<dyn ChildWrapper>>>,
    replies: Sender<Reply>,
}

impl Tree {
    fn kill(&self) {
        // The lock is held to the end, so that a second caller returns only when the tree is gone.
        let mut slot = lock(&self.child);
        if let Some(mut child) = slot.take() {
            // Each of these fails only if there is nothing left to wake, kill or wait for.
            let _ = self.replies.send(Reply::Stopped);
            let _ = child.start_kill();
            let _ = child.wait();
        }
    }

    fn exit_status(&self, deadline: Instant) -> Option<ExitStatus> {
        loop {
            let status = lock(&self.child).as_mut()?.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

enum Request {
    Tell(String),
    Ask(String),
}

/// The pipes are served by a thread, since either can block for as long as the bot likes.
pub(super) struct Process {
    tree: Arc<Tree>,
    requests: Sender<Request>,
    replies: Receiver<Reply>,
}

impl Process {
    /// Starts a command, split into words as a shell would. An error continues "the bot ...".
    pub(super) fn start(command: &str) -> Result<Process, String> {
        let words = shlex::split(command).ok_or("could not start: a quote is not closed")?;
        let (program, arguments) = words.split_first().ok_or("could not start: it is empty")?;
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut live = lock(&LIVE);
        let mut child = command.spawn().map_err(|error| format!("could not start: {error}"))?;
        let mut input = child.stdin().take().expect("the input is piped");
        let mut output = BufReader::new(child.stdout().take().expect("the output is piped"));
        let (requests, pending) = mpsc::channel();
        let (reply, replies) = mpsc::channel();
        let tree = Arc::new(Tree { child: Mutex::new(Some(child)), replies: reply.clone() });
        live.push(tree.clone());
        thread::spawn(move || {
            for request in pending {
                let (Request::Tell(text) | Request::Ask(text)) = &request;
                // A bot that has stopped reading is judged by its answer, or by the lack of one.
                let _ = input.write_all(text.as_bytes());
                if let Request::Ask(_) = request {
                    let _ = reply.send(Reply::Line(read_line(&mut output)));
                }
            }
        });
        Ok(Process { tree, requests, replies })
    }

    pub(super) fn tell(&self, text: String) {
        self.send(Request::Tell(text));
    }

    /// Sends `text` and waits for one line. An error continues "the bot ...".
    pub(super) fn ask(&self, text: String, timeout: Duration) -> Result<String, String> {
        const STOPPED: &str = "was stopped";
        lock(&self.tree.child).as_ref().ok_or(STOPPED)?;
        self.send(Request::Ask(text));
        let (patience, problem) = match self.replies.recv_timeout(timeout) {
            Ok(Reply::Line(Ok(Some(line)))) => return Ok(line),
            Ok(Reply::Line(Err(error))) => return Err(format!("gave no usable answer: {error}")),
            Ok(Reply::Stopped) | Err(RecvTimeoutError::Disconnected) => return Err(STOPPED.into()),
            Ok(Reply::Line(Ok(None))) => (GRACE, "closed its output".to_owned()),
            Err(RecvTimeoutError::Timeout) => {
                let seconds = timeout.as_secs_f64();
                (Duration::ZERO, format!("was silent for {seconds} s; does it flush its output?"))
            }
        };
        let status = self.tree.exit_status(Instant::now() + patience);
        Err(status.map_or(problem, |status| format!("ended without an answer ({status})")))
    }

    pub(super) fn kill(&self) {
        self.tree.kill();
    }

    fn send(&self, request: Request) {
        self.requests.send(request).expect("the thread runs until the sender is dropped");
    }
}

impl Drop for Process {
    /// Dropping `requests` closes the bot's input. Another thread waits for it to take the hint.
    fn drop(&mut self) {
        let tree = self.tree.clone();
        thread::spawn(move || {
            tree.exit_status(Instant::now() + GRACE);
            tree.kill();
            lock(&LIVE).retain(|other| !Arc::ptr_eq(other, &tree));
        });
    }
}
