//! The model: one game, whoever steers it, and its record.

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;

use super::SnakeOptions;
use super::crew::{Advice, Crew};
use crate::snake::{
    Controls, Driver, Game, Heading, MovementsFile, PilotError, PilotOptions, Player, Recording,
    Thinking,
};

#[derive(Resource)]
pub struct Round {
    game: Game,
    recording: Recording,
    /// The first snake's length before it ate anything.
    first_length: usize,
    lineup: (Vec<Driver>, PilotOptions),
    pub(super) controls: Controls,
    crew: Option<Crew>,
    /// The pilots' next move, once they have chosen it.
    next: Option<Advice>,
    /// Why they chose it, or else the move before.
    pub thinking: Vec<(Player, Thinking)>,
    /// Counts the changes to `thinking`.
    pub(super) thoughts_heard: u64,
    pub fault: Option<PilotError>,
    pub paused: bool,
    /// Moves that are due but not yet made.
    pub(super) due: u32,
    /// Whether every move so far was one human's, playing alone.
    pub(super) is_solo: bool,
    movements: Option<(PathBuf, MovementsFile)>,
}

impl FromWorld for Round {
    fn from_world(world: &mut World) -> Self {
        Self::new(world.resource())
    }
}

impl Round {
    pub(super) fn new(options: &SnakeOptions) -> Self {
        let game = Game::new(options.setup(rand::random::<u32>().into()));
        let mut round = Self {
            recording: Recording::new(&game),
            first_length: game.board().snake(Player::One).length(),
            game,
            lineup: default(),
            controls: default(),
            crew: None,
            next: None,
            thinking: Vec::new(),
            thoughts_heard: 0,
            fault: None,
            paused: false,
            due: 0,
            is_solo: !options.second_snake,
            movements: None,
        };
        round.seat(options);
        round
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The food that the first snake has eaten.
    pub fn score(&self) -> usize {
        self.game.board().snake(Player::One).length() - self.first_length
    }

    /// Whether a human has yet to press a key.
    pub fn is_waiting(&self) -> bool {
        self.controls.is_waiting(self.game.board())
    }

    pub(super) fn has_pilot(&self) -> bool {
        self.crew.is_some()
    }

    pub(super) fn can_move(&self) -> bool {
        self.game.outcome().is_none() && self.fault.is_none() && !self.is_waiting()
    }

    /// Hands each snake to whoever the options name, if that is someone new.
    pub(super) fn seat(&mut self, options: &SnakeOptions) {
        let lineup = (options.drivers(), options.pilot_options());
        if lineup == self.lineup {
            return;
        }
        let humans =
            Player::ALL.into_iter().zip(&lineup.0).filter(|(_, driver)| **driver == Driver::Human);
        let controls = Controls::new(humans.map(|(player, _)| player));
        // Asking the AI to play is asking it to go on; changing pilots in a pause is not.
        self.paused &= controls.has_human() == self.controls.has_human();
        self.controls = controls;
        self.crew = Crew::hire(&lineup.0, lineup.1, &self.game);
        (self.next, self.fault, self.due, self.lineup) = (None, None, 0, lineup);
        self.thinking.clear();
    }

    /// Queues a human's key, which also ends a pause. Without `auto_move` a key is a move.
    pub(super) fn turn(&mut self, player: Player, heading: Heading, auto_move: bool) {
        let was_waiting = self.is_waiting();
        let is_taken =
            self.controls.turn(player, heading, self.game.board(), !auto_move || self.paused);
        self.paused &= !is_taken;
        if !auto_move && (is_taken || !self.controls.has_human()) {
            self.due += 1;
        } else if was_waiting {
            self.due = 1;
        }
    }

    /// Keeps the pilots `ahead` moves in front of the game.
    pub(super) fn brief_pilots(&mut self, ahead: u64, explain: bool) {
        if let Some(crew) = &mut self.crew {
            crew.order(&self.game, ahead, explain);
        }
    }

    /// Says whether the pilots, if any, have chosen the next move.
    pub(super) fn hear_pilots(&mut self) -> bool {
        let Some(crew) = &mut self.crew else { return true };
        if self.next.is_none() && self.fault.is_none() && self.game.outcome().is_none() {
            match crew.collect() {
                Some(Ok(mut advice)) => {
                    self.thinking = std::mem::take(&mut advice.thinking);
                    self.thoughts_heard += 1;
                    self.next = Some(advice);
                }
                Some(Err(fault)) => self.fault = Some(fault),
                None => {}
            }
        }
        self.next.is_some()
    }

    /// Whether the pilots chose the next move without saying why.
    pub(super) fn is_next_unexplained(&self) -> bool {
        self.next.is_some() && self.thinking.is_empty()
    }

    /// Makes one move. Call it only once [`Self::can_move`] and [`Self::hear_pilots`] both hold.
    pub(super) fn step(&mut self) {
        let advice = self.next.take().unwrap_or_default();
        self.is_solo &= self.crew.is_none();
        let headings = self.controls.step(&mut self.game, advice.headings);
        self.recording.record(&headings[..self.game.board().snakes().len()], &self.game);
    }

    /// Adds the board to the movements file at `path`, beginning it if need be.
    pub(super) fn write_movement(&mut self, path: PathBuf) -> io::Result<()> {
        let board = self.game.board();
        let mut file = match self.movements.take() {
            Some((_, file)) => file,
            None => MovementsFile::create(&path, board)?,
        };
        file.write(board)?;
        self.movements = Some((path, file));
        Ok(())
    }

    /// Takes the movements file, to be finished.
    pub(super) fn take_movements(&mut self) -> Option<(PathBuf, MovementsFile)> {
        self.movements.take()
    }
}
