//! Plays a recording back, to any move.

use super::Recording;
use super::keyframes::Frame;
use crate::snake::Game;

/// A recording, and the game as it stood at one of its moves.
#[derive(Clone, Debug)]
pub struct Replay {
    recording: Recording,
    now: Frame,
}

impl Replay {
    /// A replay before its first move.
    pub fn new(recording: Recording) -> Replay {
        let mut replay = Replay { now: recording.keyframes.before(0).clone(), recording };
        replay.serve();
        replay
    }

    /// The game at the present move.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// What is being played back.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The number of moves in the whole recording.
    pub fn steps(&self) -> u64 {
        self.recording.steps
    }

    /// Goes forward or back to the position after `step` moves, or to the end if there are fewer.
    pub fn seek(&mut self, step: u64) {
        let step = step.min(self.steps());
        let keyframe = self.recording.keyframes.before(step);
        if !(keyframe.game.steps()..=step).contains(&self.now.game.steps()) {
            self.now = keyframe.clone();
            self.serve();
        }
        while self.now.game.steps() < step {
            self.advance();
        }
        // The one outcome that no move brings about.
        if step == self.steps() && self.recording.outcome.is_some() {
            self.now.game.declare_stalled();
        }
    }

    #[inline]
    fn advance(&mut self) {
        let now = &mut self.now;
        if now.played == self.recording.runs[now.run].count {
            now.run += 1;
            now.played = 0;
        }
        let is_eventful = now.game.step_unserved(&self.recording.runs[now.run].headings);
        now.played += 1;
        if is_eventful {
            self.serve();
        }
    }

    /// Places the fruit that the recording has for this move.
    fn serve(&mut self) {
        let (game, served) = (&mut self.now.game, &mut self.now.served);
        let (steps, pending) = (game.steps(), &self.recording.servings[*served..]);
        for serving in pending.iter().take_while(|serving| serving.step == steps) {
            serving.fruit.place(game.board_mut()).expect("it lay there when it was recorded");
            *served += 1;
        }
    }

    pub(super) fn into_parts(self) -> (Recording, Frame) {
        (self.recording, self.now)
    }
}
