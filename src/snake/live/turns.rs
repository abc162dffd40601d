//! A human's key presses, waiting for the moves that will use them.

use std::collections::VecDeque;

use crate::snake::{Heading, Snake};

/// Enough for a U-turn and one more; a longer queue would feel like lag.
const CAPACITY: usize = 3;

/// Turns in the order they were pressed, none of which reverses the snake into its neck.
#[derive(Clone, Debug, Default)]
pub struct TurnQueue(VecDeque<Heading>);

impl TurnQueue {
    /// Queues a turn for a moving snake. The way it will already be going, as from a held key, is
    /// ignored.
    pub fn push(&mut self, heading: Heading, snake: &Snake) {
        if self.last(snake) != Some(heading) {
            self.push_step(heading, snake);
        }
    }

    /// Queues a move for a snake that waits for a key, so straight on counts too.
    pub fn push_step(&mut self, heading: Heading, snake: &Snake) {
        // One cell has no neck, but may have grown one by the time a later turn is taken.
        let has_neck = snake.length() > 1 || !self.0.is_empty();
        let reverses = has_neck && self.last(snake) == Some(heading.opposite());
        if !reverses && self.0.len() < CAPACITY {
            self.0.push_back(heading);
        }
    }

    /// Removes the oldest turn.
    pub fn take(&mut self) -> Option<Heading> {
        self.0.pop_front()
    }

    /// The oldest turn.
    pub fn next(&self) -> Option<Heading> {
        self.0.front().copied()
    }

    /// Whether no turn is waiting.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn last(&self, snake: &Snake) -> Option<Heading> {
        self.0.back().copied().or(snake.heading())
    }
}
