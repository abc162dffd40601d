//! The far end of a [`PilotLink`](super::PilotLink): a round's pilots, and their copy of its game.
//!
//! When pilots steer every snake, the copy plays ahead, and a seed makes it identical. With a human
//! in the game it is told each move that was made. Everything that passes between the two ends can
//! be serialised, since in a browser they share no memory.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::options::LiveOptions;
use super::round::Round;
use crate::snake::referee::{announce_all, ask};
use crate::snake::{
    Arena, Board, Driver, Effort, Game, Heading, Identity, Layout, Pilot, PilotError, PilotOptions,
    Player, Players, Rules, Start, Thinking, Variant,
};

/// A call for moves.
#[derive(Debug, Serialize, Deserialize)]
pub struct MoveRequest {
    /// The moves made since the last request, unless the copy plays ahead.
    pub(super) played: Vec<PlayedMove>,
    /// Choose every move before this one.
    pub(super) until: u64,
    pub(super) explain: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct PlayedMove {
    pub headings: [Heading; 4],
    /// Whether a human had a part in it. Only other moves can stall a game.
    pub is_steered: bool,
}

/// The pilots' part in one move.
#[derive(Debug, Serialize, Deserialize)]
pub struct Choice {
    pub(super) headings: [Heading; 4],
    pub(super) thinking: Vec<(Player, Thinking)>,
    /// By player, with the first choice only.
    pub(super) identities: Vec<Option<Identity>>,
    pub(super) warning: Option<PilotError>,
}

/// All that a [`PilotRunner`] needs to join a round from outside the program's memory.
#[derive(Debug, Serialize, Deserialize)]
pub struct Briefing {
    layout: Layout,
    rules: Rules,
    start: Start,
    seed: u64,
    moves: Vec<[Heading; 4]>,
    drivers: Vec<Driver>,
    effort: u8,
}

impl Briefing {
    /// The round as it stands.
    pub fn new(options: &LiveOptions, round: &Round) -> Self {
        Self {
            layout: options.arena.layout().clone(),
            rules: options.rules,
            start: options.start,
            seed: round.game().setup().seed,
            moves: round.recording().moves().collect(),
            drivers: options.drivers.clone(),
            effort: options.pilots.effort.level(),
        }
    }

    /// Plays the round again from its seed, and seats the pilots.
    pub fn into_runner(self) -> Result<PilotRunner, PilotError> {
        let garbled = || PilotError::new("the round did not reach its pilots whole");
        let arena = Arena::new(self.layout).map_err(|_| garbled())?;
        let players = Players::new(self.drivers.len()).ok_or_else(garbled)?;
        let effort = Effort::new(self.effort).ok_or_else(garbled)?;
        let variant = Variant { arena, rules: self.rules, start: self.start, players };
        let mut game = Game::of(&variant, self.seed);
        for headings in &self.moves {
            game.step(headings);
        }
        game.restart_stall_count();
        PilotRunner::new(self.drivers, &PilotOptions { effort, ..Default::default() }, game)
    }
}

/// Answers [`MoveRequest`]s.
pub struct PilotRunner {
    game: Game,
    drivers: Vec<Driver>,
    pilots: Vec<Box<dyn Pilot>>,
    identities: Vec<Option<Identity>>,
}

impl PilotRunner {
    pub(super) fn new(
        drivers: Vec<Driver>,
        options: &PilotOptions,
        game: Game,
    ) -> Result<Self, PilotError> {
        let seat = |driver: &Driver| match driver {
            Driver::Human => Ok(Box::new(HumanSeat) as Box<dyn Pilot>),
            Driver::Pilot(spec) => spec.build(options),
        };
        let pilots: Vec<_> = drivers.iter().map(seat).collect::<Result<_, _>>()?;
        let identities = pilots.iter().map(Pilot::identity).collect();
        Ok(Self { game, drivers, pilots, identities })
    }

    /// Gives `send` each move as it is chosen. It breaks when the game is over, or `send` does.
    pub fn answer(
        &mut self,
        request: MoveRequest,
        mut send: impl FnMut(Choice) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, PilotError> {
        for PlayedMove { headings, is_steered } in request.played {
            if is_steered {
                self.game.step(&headings);
            } else {
                self.game.step_piloted(&headings);
            }
        }
        while self.game.steps() < request.until && self.game.outcome().is_none() {
            let choice = self.choose(request.explain)?;
            let headings = choice.headings;
            if send(choice).is_break() {
                return Ok(ControlFlow::Break(()));
            }
            if self.drivers.contains(&Driver::Human) {
                break;
            }
            self.game.step_piloted(&headings);
        }
        if self.game.outcome().is_none() {
            return Ok(ControlFlow::Continue(()));
        }
        announce_all(&mut self.pilots, &self.game);
        Ok(ControlFlow::Break(()))
    }

    fn choose(&mut self, explain: bool) -> Result<Choice, PilotError> {
        let board = self.game.board();
        let headings = ask(&mut self.pilots, board)?;
        let seats = Player::ALL.into_iter().zip(&self.drivers);
        let explained = seats.filter(|&(player, driver)| {
            explain && *driver != Driver::Human && !self.game.has_crashed(player)
        });
        let thinking = explained
            .map(|(player, _)| (player, self.pilots[player.index()].thinking(board, player)))
            .collect();
        let warning = self.pilots.iter_mut().filter_map(Pilot::take_warning).last();
        Ok(Choice { headings, thinking, identities: std::mem::take(&mut self.identities), warning })
    }
}

/// Holds a human's place among the pilots. Its moves are never played.
struct HumanSeat;

impl Pilot for HumanSeat {
    fn steer(&mut self, _: &Board, _: Player) -> Result<Heading, PilotError> {
        Ok(Heading::Up)
    }
}
