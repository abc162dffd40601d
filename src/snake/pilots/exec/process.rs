//! Questions to a bot's process, each with a time limit.

use std::io::{BufReader, Write};
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::message::read_line;
use super::process_tree::{GRACE, ProcessTree, Reply, Request};

/// The first answer includes starting the program, so it is never given less time than this.
const LEAST_START_UP: Duration = Duration::from_secs(10);
/// Waiting is counted in turns of this length. A turn in which the referee itself was suspended
/// counts as one, however long it lasted.
const TURN: Duration = Duration::from_millis(50);

/// The pipes are served by a thread, since either can block for as long as the bot likes.
pub(super) struct Process {
    tree: Arc<ProcessTree>,
    replies: Receiver<Reply>,
    has_answered: bool,
}

impl Process {
    /// Starts a command, split into words as a shell would. An error continues "the bot ...".
    pub(super) fn start(command: &str, timeout: Duration) -> Result<Process, String> {
        let words = shlex::split(command).ok_or("could not start: a quote is not closed")?;
        let (program, arguments) = words.split_first().ok_or("could not start: it is empty")?;
        let (requests, pending) = mpsc::channel();
        let (reply, replies) = mpsc::channel();
        let (tree, mut input, output) =
            ProcessTree::spawn(program, arguments, timeout, requests, reply.clone())
                .map_err(|error| format!("could not start: {error}"))?;
        let served = Arc::clone(&tree);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            // A bot that has stopped reading is judged by its answer, or by the lack of one.
            for request in pending {
                match request {
                    Request::Tell(text) => {
                        let _ = input.write_all(text.as_bytes());
                    }
                    Request::Ask(text) => {
                        let _ = input.write_all(text.as_bytes());
                        let _ = reply.send(Reply::Line(read_line(&mut output)));
                    }
                    Request::Close => break,
                }
            }
            #[cfg_attr(target_family = "wasm", expect(clippy::drop_non_drop, reason = "no pipes"))]
            drop(input);
            served.note_input_closed();
            // Its last words must neither block it nor break its pipe.
            let _ = std::io::copy(&mut output, &mut std::io::sink());
        });
        Ok(Process { tree, replies, has_answered: false })
    }

    pub(super) fn tell(&self, text: String) {
        self.tree.send(Request::Tell(text));
    }

    /// Sends `text` and waits for one line. An error continues "the bot ...".
    pub(super) fn ask(&mut self, text: String) -> Result<String, String> {
        const STOPPED: &str = "was stopped";
        if self.tree.is_killed() {
            return Err(STOPPED.into());
        }
        self.tree.send(Request::Ask(text));
        let timeout = self.tree.timeout();
        let limit = if self.has_answered { timeout } else { timeout.max(LEAST_START_UP) };
        let (patience, problem) = match self.wait_for_reply(limit) {
            Some(Reply::Line(Ok(Some(line)))) => {
                self.has_answered = true;
                return Ok(line);
            }
            Some(Reply::Line(Err(error))) => return Err(format!("gave no usable answer: {error}")),
            Some(Reply::Stopped) => return Err(STOPPED.into()),
            Some(Reply::Line(Ok(None))) => (GRACE, "closed its output".to_owned()),
            None => (Duration::ZERO, self.describe_silence(limit)),
        };
        let ended = |status: ExitStatus| format!("ended without an answer ({status})");
        Err(self.tree.exit_status(patience).map_or(problem, ended))
    }

    pub(super) fn kill(&self) {
        self.tree.kill();
    }

    fn wait_for_reply(&self, mut left: Duration) -> Option<Reply> {
        while !left.is_zero() {
            // No turn takes all that is left, or a suspension in it would use up the last chance.
            let turn = TURN.min(left.mul_f32(0.75).max(Duration::from_micros(200))).min(left);
            match self.replies.recv_timeout(turn) {
                Ok(reply) => return Some(reply),
                Err(RecvTimeoutError::Disconnected) => return Some(Reply::Stopped),
                Err(RecvTimeoutError::Timeout) => left -= turn,
            }
        }
        None
    }

    fn describe_silence(&self, limit: Duration) -> String {
        let seconds = limit.as_secs_f64();
        if self.has_answered {
            format!("was silent for {seconds} s")
        } else {
            format!(
                "gave no first answer in {seconds} s: either it is slow to start and needs a \
                 longer --bot-timeout, or it does not flush its output"
            )
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let tree = Arc::clone(&self.tree);
        thread::spawn(move || tree.dismiss());
    }
}
