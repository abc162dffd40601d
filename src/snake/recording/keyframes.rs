//! Positions kept while a game is recorded or loaded, so that no seek plays more than a little.

use std::sync::Arc;

use crate::snake::Game;

const MOST_FRAMES: usize = 128;
const FIRST_SPACING: u64 = 1 << 16;

/// A game, and its place in the recording.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub game: Game,
    /// The run that holds the last move, and how much of it is already played.
    pub run: usize,
    pub played: u8,
    /// The servings that the game has had.
    pub served: usize,
}

/// The frame at each multiple of a spacing, which doubles whenever there would be too many.
#[derive(Clone, Debug)]
pub(super) struct Keyframes {
    frames: Vec<Arc<Frame>>,
    spacing: u64,
}

impl Keyframes {
    pub fn new(game: Game) -> Self {
        let first = Frame { game, run: 0, played: 0, served: 0 };
        Self { frames: vec![Arc::new(first)], spacing: FIRST_SPACING }
    }

    #[inline]
    pub fn is_due(&self, step: u64) -> bool {
        step == self.frames.len() as u64 * self.spacing
    }

    pub fn push(&mut self, frame: Frame) {
        self.frames.push(Arc::new(frame));
        if self.frames.len() > MOST_FRAMES {
            self.frames = self.frames.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// Forgets the frames after that step.
    pub fn truncate(&mut self, step: u64) {
        self.frames.truncate((step / self.spacing) as usize + 1);
    }

    /// The last frame at or before a step of the recording.
    pub fn before(&self, step: u64) -> &Frame {
        &self.frames[(step / self.spacing) as usize]
    }
}
