//! What goes into a live game, and the state that comes out.

use crate::snake::{Heading, Outcome, PilotError, Player};

/// What a player can ask of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveAction {
    /// Steers a human's snake, which also ends a pause. Without auto move it makes a move.
    Turn(Player, Heading),
    /// Pauses, and makes one move.
    Step,
    /// Pauses, or goes on.
    TogglePause,
    /// Pauses a round that is under way.
    Pause,
    /// Ends a pause with a countdown. Outside a match, a human's direction cuts it short.
    CountDown,
    /// The player's attention is elsewhere: pauses if a human's snake would run on.
    LookAway,
    /// Begins a new round. In a match that is the next one, or the first if this one is unfinished.
    Restart,
}

/// Why the snakes are moving, or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<'a> {
    /// The round has ended.
    Over(Outcome),
    /// A pilot gave no move. Someone else may take its snake.
    Failed(&'a PilotError),
    /// A human has yet to press a direction.
    Waiting,
    /// Play begins in this many seconds, rounded up.
    Countdown(u32),
    /// Paused.
    Paused,
    /// Auto move is off, so each key makes a move.
    Stepping,
    /// The clock is making the moves.
    Running,
}

impl Status<'_> {
    /// Whether the clock is running, toward a move or toward the start.
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Running | Self::Countdown(_))
    }
}
