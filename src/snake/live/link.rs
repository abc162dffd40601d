//! Where a round's pilots think, so that no front end waits for a plan or a bot.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use super::options::LiveOptions;
use super::round::Round;
use super::runner::{Choice, MoveRequest, PilotRunner};
use crate::snake::PilotError;

/// The way to a [`PilotRunner`]. Neither call waits, and dropping the link ends the runner.
pub trait PilotLink: Send + Sync {
    /// Passes on a request.
    fn send(&mut self, request: MoveRequest);

    /// The oldest answer that has arrived.
    fn receive(&mut self) -> Option<Result<Choice, PilotError>>;
}

/// Starts a [`PilotRunner`] for a round.
pub type PilotHost = fn(&LiveOptions, &Round) -> Box<dyn PilotLink>;

/// The usual [`PilotHost`]. The thread, and any bot, ends once the link is dropped and the move in
/// hand is chosen or timed out.
pub fn pilots_on_a_thread(options: &LiveOptions, round: &Round) -> Box<dyn PilotLink> {
    let (requests, inbox) = mpsc::channel();
    let (outbox, choices) = mpsc::channel();
    let (drivers, pilots, game) = (options.drivers.clone(), options.pilots, round.game().clone());
    thread::spawn(move || {
        let runner = PilotRunner::new(drivers, &pilots, game);
        if let Err(fault) = runner.and_then(|runner| serve(runner, &inbox, &outbox)) {
            // Nobody is listening if the round has gone.
            let _ = outbox.send(Err(fault));
        }
    });
    Box::new(Channels { requests, choices: Mutex::new(choices) })
}

fn serve(
    mut runner: PilotRunner,
    requests: &Receiver<MoveRequest>,
    choices: &Sender<Result<Choice, PilotError>>,
) -> Result<(), PilotError> {
    let send = |choice| match choices.send(Ok(choice)) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    };
    for request in requests {
        if runner.answer(request, send)?.is_break() {
            break;
        }
    }
    Ok(())
}

struct Channels {
    requests: Sender<MoveRequest>,
    choices: Mutex<Receiver<Result<Choice, PilotError>>>,
}

impl PilotLink for Channels {
    fn send(&mut self, request: MoveRequest) {
        // A thread that has ended has already said why.
        let _ = self.requests.send(request);
    }

    fn receive(&mut self) -> Option<Result<Choice, PilotError>> {
        match self.choices.get_mut().expect("it is never locked").try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Disconnected) => Some(Err(PilotError::new("the pilot panicked"))),
            Err(TryRecvError::Empty) => None,
        }
    }
}
