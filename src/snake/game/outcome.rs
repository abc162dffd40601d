//! How a game ends.

use crate::snake::Player;

/// How a game ended. The first three are for one snake, the last two for several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The snake covers the floor, or has eaten its quota.
    Won,
    /// The snake hit a wall or itself, or starved.
    Crashed,
    /// The pilot went too long without food.
    Stalled,
    /// The last one left, the first to the quota, or the longest when the board filled or the
    /// game stalled.
    Winner(Player),
    /// The last snakes were put out at once, or were level at the end.
    Draw,
}

/// How a game ended for one of its snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// It filled the board, or beat its rival.
    Won,
    /// It crashed, stalled or was beaten.
    Lost,
    /// No snake won.
    Draw,
}

impl Outcome {
    /// What this means for that player.
    pub fn result_for(self, player: Player) -> GameResult {
        match self {
            Self::Draw => GameResult::Draw,
            _ if self.is_win_for(player) => GameResult::Won,
            _ => GameResult::Lost,
        }
    }

    /// Whether that player won.
    pub fn is_win_for(self, player: Player) -> bool {
        self == Self::Won || self == Self::Winner(player)
    }

    /// The word for an outcome, or for none yet, in recordings and JSON. With several snakes it speaks
    /// of the first.
    pub(crate) fn name(outcome: Option<Outcome>) -> &'static str {
        match outcome {
            Some(Self::Won | Self::Winner(Player::One)) => "won",
            Some(Self::Winner(_)) => "lost",
            Some(Self::Crashed) => "crashed",
            Some(Self::Stalled) => "stalled",
            Some(Self::Draw) => "draw",
            None => "unfinished",
        }
    }
}
