//! Runs a round's pilots on a thread of their own, so that no front end waits for a plan or a bot.
//!
//! When pilots steer every snake, the thread plays ahead on a copy of the game, which a seed makes
//! identical. With a human in the game it is sent each position as it arises.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use super::options::LiveOptions;
use crate::snake::referee::{announce_all, ask};
use crate::snake::{Board, Driver, Game, Heading, Identity, Pilot, PilotError, Player, Thinking};

/// Bounds the memory of explanations made ahead of time, each of which may list the whole board.
const MOST_CELLS_AHEAD: u64 = 1 << 20;

struct Request {
    /// Replaces the thread's copy.
    game: Option<Game>,
    /// Choose every move before this one.
    until: u64,
    explain: bool,
}

/// The pilots' part in one move.
struct Choice {
    headings: [Heading; 4],
    thinking: Vec<(Player, Thinking)>,
    /// By player, with the first choice only.
    identities: Vec<Option<Identity>>,
    warning: Option<PilotError>,
}

/// Dropping it ends the thread, and any bot, as soon as the move in hand is chosen or timed out.
pub(super) struct PilotWorker {
    requests: Sender<Request>,
    choices: Mutex<Receiver<Result<Choice, PilotError>>>,
    requested_until: u64,
    plays_ahead: bool,
    /// The next move, once it is chosen.
    pub next: Option<[Heading; 4]>,
    /// Why it was chosen, or else the move before.
    pub thinking: Vec<(Player, Thinking)>,
    pub identities: [Option<Identity>; 4],
    pub warning: Option<PilotError>,
    pub fault: Option<PilotError>,
}

impl PilotWorker {
    /// Nothing if every snake has a human.
    pub fn spawn(options: &LiveOptions, game: &Game) -> Option<Self> {
        if options.drivers.iter().all(|driver| *driver == Driver::Human) {
            return None;
        }
        let plays_ahead = options.drivers.iter().all(|driver| *driver != Driver::Human);
        let (requests, inbox) = mpsc::channel();
        let (outbox, choices) = mpsc::channel();
        let (options, copy) = (options.clone(), game.clone());
        thread::spawn(move || {
            if let Err(fault) = work(&options, copy, plays_ahead, &inbox, &outbox) {
                // Nobody is listening if the round has gone.
                let _ = outbox.send(Err(fault));
            }
        });
        Some(Self {
            requests,
            choices: Mutex::new(choices),
            requested_until: game.steps(),
            plays_ahead,
            next: None,
            thinking: Vec::new(),
            identities: Default::default(),
            warning: None,
            fault: None,
        })
    }

    /// Asks for the next move of `game`, and up to `ahead` more. A finished game is news to pass on.
    pub fn request(&mut self, game: &Game, ahead: u64, explain: bool) {
        let ahead = match (self.plays_ahead, explain) {
            (false, _) => 0,
            (true, false) => ahead,
            (true, true) => ahead.min(MOST_CELLS_AHEAD / game.setup().size.area() as u64),
        };
        let until = game.steps() + 1 + ahead;
        if until > self.requested_until {
            self.requested_until = until;
            let game = (!self.plays_ahead).then(|| game.clone());
            // A thread that has ended has already said why.
            let _ = self.requests.send(Request { game, until, explain });
        }
    }

    /// Takes in the next move of a game that has one, and says whether it has just arrived.
    pub fn receive(&mut self) -> bool {
        if self.next.is_some() || self.fault.is_some() {
            return false;
        }
        match self.choices.get_mut().expect("it is never locked").try_recv() {
            Ok(Ok(choice)) => {
                self.next = Some(choice.headings);
                self.thinking = choice.thinking;
                for (known, identity) in self.identities.iter_mut().zip(choice.identities) {
                    *known = identity;
                }
                self.warning = choice.warning.or(self.warning.take());
                return true;
            }
            Ok(Err(fault)) => self.fault = Some(fault),
            Err(TryRecvError::Disconnected) => {
                self.fault = Some(PilotError::new("the pilot panicked"));
            }
            Err(TryRecvError::Empty) => {}
        }
        false
    }
}

/// Holds a human's place among the pilots. Its moves are never played.
struct HumanSeat;

impl Pilot for HumanSeat {
    fn steer(&mut self, _: &Board, _: Player) -> Result<Heading, PilotError> {
        Ok(Heading::Up)
    }
}

fn work(
    options: &LiveOptions,
    mut game: Game,
    plays_ahead: bool,
    requests: &Receiver<Request>,
    choices: &Sender<Result<Choice, PilotError>>,
) -> Result<(), PilotError> {
    let mut pilots: Vec<Box<dyn Pilot>> = Vec::new();
    let mut piloted = Vec::new();
    for (driver, player) in options.drivers.iter().zip(Player::ALL) {
        match driver {
            Driver::Human => pilots.push(Box::new(HumanSeat)),
            Driver::Pilot(spec) => {
                pilots.push(spec.build(&options.pilots)?);
                piloted.push(player);
            }
        }
    }
    let mut identities = Vec::from_iter(pilots.iter().map(Pilot::identity));
    for request in requests {
        game = request.game.unwrap_or(game);
        while game.steps() < request.until && game.outcome().is_none() {
            let headings = ask(&mut pilots, game.board())?;
            let explained =
                piloted.iter().filter(|&&player| request.explain && !game.has_crashed(player));
            let thinking = explained
                .map(|&player| (player, pilots[player.index()].thinking(game.board(), player)))
                .collect();
            let warning = pilots.iter_mut().filter_map(Pilot::take_warning).last();
            let identities = std::mem::take(&mut identities);
            if choices.send(Ok(Choice { headings, thinking, identities, warning })).is_err() {
                return Ok(());
            }
            if !plays_ahead {
                break;
            }
            game.step_piloted(&headings);
        }
        if game.outcome().is_some() {
            announce_all(&mut pilots, &game);
            break;
        }
    }
    Ok(())
}
