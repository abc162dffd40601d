//! One game of a live session, with its record.

use std::time::Duration;

use crate::snake::{Game, Heading, Player, Players, Recording, Variant};

/// How a human's moves were timed. Scores made at different paces do not compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// The clock made every move.
    Clock,
    /// At least one move waited for a key.
    Steps,
}

/// Who made a move.
#[derive(Clone, Copy)]
pub(super) enum Mover {
    /// A human steered at least one snake, with this time between moves before any speeding up.
    Human(Pace, Duration),
    Pilots,
}

/// A game, and all that has happened in it.
#[derive(Clone, Debug)]
pub struct Round {
    game: Game,
    recording: Recording,
    solo_pace: Option<Pace>,
    longest_interval: Option<Duration>,
}

impl Round {
    pub(super) fn new(variant: &Variant, seed: u64) -> Self {
        let game = Game::of(variant, seed);
        Self {
            recording: Recording::new(&game),
            solo_pace: (variant.players == Players::One).then_some(Pace::Clock),
            longest_interval: None,
            game,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every move so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The first snake's [score](crate::snake::Snake::score).
    pub fn score(&self) -> usize {
        self.game.board().snake(Player::One).score() as usize
    }

    /// The pace of the score, if one human playing alone has made every move.
    pub fn solo_pace(&self) -> Option<Pace> {
        self.solo_pace
    }

    /// Whether there is one snake, and a pilot has made any of its moves.
    pub fn is_assisted(&self) -> bool {
        self.game.board().snakes().len() == 1 && self.solo_pace.is_none()
    }

    /// The slowest speed at which a human has moved, which is the one that the score was made at.
    pub fn longest_interval(&self) -> Option<Duration> {
        self.longest_interval
    }

    /// A pilot that takes over does not answer for the moves made before it.
    pub(super) fn hand_over(&mut self) {
        self.game.restart_stall_count();
    }

    pub(super) fn step(&mut self, headings: [Heading; 4], mover: Mover) {
        match mover {
            Mover::Human(pace, interval) => {
                self.longest_interval = self.longest_interval.max(Some(interval));
                self.game.step(&headings);
                self.solo_pace = self.solo_pace.map(|so_far| so_far.max(pace));
            }
            Mover::Pilots => {
                self.game.step_piloted(&headings);
                self.solo_pace = None;
            }
        }
        self.recording.record(&headings, &self.game);
    }
}
