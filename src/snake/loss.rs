//! Why a snake did not win.

use std::fmt;

use super::Player;

/// What ended a snake's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It ran into a wall.
    Wall,
    /// It ran into itself.
    OwnBody,
    /// It ran into the last cell of itself.
    OwnTail,
    /// It ran into that player's snake.
    Rival(Player),
    /// It met that player's head.
    HeadOn(Player),
    /// Its health ran out.
    Starved,
    /// Nothing was eaten for too long, and it was alone or not the longest.
    Stalled,
    /// It was not ahead when the board filled or the quota was met.
    Shorter,
}

impl Cause {
    /// The word for it in text and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::OwnBody => "own-body",
            Self::OwnTail => "own-tail",
            Self::Rival(_) => "rival",
            Self::HeadOn(_) => "head-on",
            Self::Starved => "starved",
            Self::Stalled => "stalled",
            Self::Shorter => "shorter",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wall => f.write_str("hit a wall"),
            Self::OwnBody => f.write_str("hit its own body"),
            Self::OwnTail => f.write_str("hit its own tail"),
            Self::Rival(player) => write!(f, "hit snake {}", player.number()),
            Self::HeadOn(player) => write!(f, "met snake {} head-on", player.number()),
            Self::Starved => f.write_str("starved"),
            Self::Stalled => f.write_str("went too long without food"),
            Self::Shorter => f.write_str("was not ahead at the end"),
        }
    }
}

/// How a snake's game ended, if not in a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// What ended it.
    pub cause: Cause,
    /// The number of the move that did.
    pub step: u64,
    /// Whether some move would have survived that turn, with the others moving as they did.
    pub had_safe_move: bool,
}
