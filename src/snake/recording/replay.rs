//! Plays a recording back, to any move.

use super::Recording;
use crate::snake::Game;

/// The most positions kept for seeking.
const KEYFRAMES: u64 = 64;

/// A recording, and the game as it stood at one of its moves.
#[derive(Clone, Debug)]
pub struct Replay {
    recording: Recording,
    now: Frame,
    /// The frame at each multiple of `spacing` that playing has reached.
    keyframes: Vec<Frame>,
    spacing: u64,
}

#[derive(Clone, Debug)]
struct Frame {
    game: Game,
    /// The run that holds the next move, and how much of it is already played.
    run: usize,
    played: u8,
    leg: usize,
}

impl Replay {
    /// A replay before its first move.
    pub fn new(recording: Recording) -> Replay {
        let now = Frame { game: recording.first.clone(), run: 0, played: 0, leg: 0 };
        let spacing = (recording.steps / KEYFRAMES).max(1024);
        let mut replay = Replay { recording, keyframes: vec![now.clone()], now, spacing };
        replay.seek(0);
        replay
    }

    /// The game at the present move.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// The number of moves in the whole recording.
    pub fn steps(&self) -> u64 {
        self.recording.steps
    }

    /// Goes forward or back to the position after `step` moves, or to the end if there are fewer.
    pub fn seek(&mut self, step: u64) {
        let step = step.min(self.steps());
        let nearest = ((step / self.spacing) as usize).min(self.keyframes.len() - 1);
        if !(nearest as u64 * self.spacing..=step).contains(&self.now.game.steps()) {
            self.now = self.keyframes[nearest].clone();
        }
        while self.now.game.steps() < step {
            self.now.advance(&self.recording);
            if self.now.game.steps() == self.keyframes.len() as u64 * self.spacing {
                self.keyframes.push(self.now.clone());
            }
        }
        // The one outcome that no move brings about.
        if step == self.steps() && self.recording.outcome.is_some() {
            self.now.game.declare_stalled();
        }
    }
}

impl Frame {
    #[inline]
    fn advance(&mut self, recording: &Recording) {
        let run = recording.runs[self.run];
        self.game.step(&run.headings);
        self.played += 1;
        if self.played == run.count {
            (self.run, self.played) = (self.run + 1, 0);
        }
        if self.game.just_ate() {
            self.leg += 1;
            if let Some(leg) = recording.legs.get(self.leg) {
                self.game.place_food(leg.food).expect("the food lay there when it was recorded");
            }
        }
    }
}
