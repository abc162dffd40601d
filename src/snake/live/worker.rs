//! The near end of a [`PilotLink`]: asks for moves before they are due, and holds the answers.

use super::link::{PilotHost, PilotLink};
use super::options::LiveOptions;
use super::round::Round;
use super::runner::{MoveRequest, PlayedMove};
use crate::snake::{Driver, Game, Heading, Identity, PilotError, Player, Thinking};

/// Bounds the memory of explanations made ahead of time, each of which may list the whole board.
const MOST_CELLS_AHEAD: u64 = 1 << 20;

pub(super) struct PilotWorker {
    link: Box<dyn PilotLink>,
    requested_until: u64,
    plays_ahead: bool,
    /// The moves that the pilots have yet to hear of.
    played: Vec<PlayedMove>,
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
    pub fn spawn(host: PilotHost, options: &LiveOptions, round: &Round) -> Option<Self> {
        if options.drivers.iter().all(|driver| *driver == Driver::Human) {
            return None;
        }
        Some(Self {
            link: host(options, round),
            requested_until: round.game().steps(),
            plays_ahead: !options.drivers.contains(&Driver::Human),
            played: Vec::new(),
            next: None,
            thinking: Vec::new(),
            identities: Default::default(),
            warning: None,
            fault: None,
        })
    }

    pub fn note_move(&mut self, played: PlayedMove) {
        if !self.plays_ahead {
            self.played.push(played);
        }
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
            self.link.send(MoveRequest {
                played: std::mem::take(&mut self.played),
                until,
                explain,
            });
        }
    }

    /// Takes in the next move of a game that has one, and says whether it has just arrived.
    pub fn receive(&mut self) -> bool {
        if self.next.is_some() || self.fault.is_some() {
            return false;
        }
        match self.link.receive() {
            Some(Ok(choice)) => {
                self.next = Some(choice.headings);
                self.thinking = choice.thinking;
                for (known, identity) in self.identities.iter_mut().zip(choice.identities) {
                    *known = identity;
                }
                self.warning = choice.warning.or(self.warning.take());
                return true;
            }
            Some(Err(fault)) => self.fault = Some(fault),
            None => {}
        }
        false
    }
}
