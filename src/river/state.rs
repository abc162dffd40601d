//! Banks, groups of people, states and crossings, and how each is written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A side of the river. Everyone starts on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Bank {
    /// The goal; side 0 in a written state.
    Left = 0,
    /// The start; side 1 in a written state.
    Right = 1,
}

impl Bank {
    /// The other bank.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Bank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// A group of people, in the boat or on a bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Load {
    /// How many are priests.
    pub priests: u32,
    /// How many are devils.
    pub devils: u32,
}

impl Load {
    /// How many people there are.
    pub const fn total(self) -> u32 {
        self.priests.saturating_add(self.devils)
    }

    /// Whether no priest in the group is outnumbered.
    pub const fn is_safe(self) -> bool {
        self.priests == 0 || self.priests >= self.devils
    }
}

/// A position between crossings, written `(devils, priests, side)`.
///
/// Passengers count for the bank where the boat is docked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "[u32; 3]", try_from = "[u32; 3]")]
pub struct State {
    /// The devils on the left bank.
    pub devils: u32,
    /// The priests on the left bank.
    pub priests: u32,
    /// Where the boat is docked.
    pub boat: Bank,
}

impl State {
    /// The state after the boat takes `load` over. The load must be on the boat's bank.
    #[inline]
    pub(super) fn after(self, load: Load) -> Self {
        let (devils, priests) = match self.boat {
            Bank::Left => (self.devils - load.devils, self.priests - load.priests),
            Bank::Right => (self.devils + load.devils, self.priests + load.priests),
        };
        Self { devils, priests, boat: self.boat.opposite() }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {}, {})", self.devils, self.priests, self.boat as u8)
    }
}

/// Why some text, or three numbers, are not a state.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ParseStateError {
    /// There are not exactly three parts.
    #[error("a state is DEVILS,PRIESTS,SIDE with the left bank's counts, such as 1,0,1")]
    Shape,
    /// A part is not a count.
    #[error("{0:?} is not a whole number from 0 to {max}", max = u32::MAX)]
    Number(String),
    /// The side is neither 0 nor 1.
    #[error("the side is 0 (boat on the left) or 1 (boat on the right), not {0}")]
    Side(u32),
}

/// Reads `1,0,1`, `(1, 0, 1)` or `[1,0,1]`, also with a Chinese keyboard's punctuation.
impl FromStr for State {
    type Err = ParseStateError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let inside = [('(', ')'), ('[', ']'), ('（', '）')]
            .into_iter()
            .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
            .unwrap_or(text);
        let parts: Vec<_> = inside.split([',', '，']).map(str::trim).collect();
        let [devils, priests, side] = parts[..] else {
            return Err(ParseStateError::Shape);
        };
        let number = |part: &str| part.parse().map_err(|_| ParseStateError::Number(part.into()));
        Self::try_from([number(devils)?, number(priests)?, number(side)?])
    }
}

impl From<State> for [u32; 3] {
    fn from(state: State) -> Self {
        [state.devils, state.priests, state.boat as u32]
    }
}

impl TryFrom<[u32; 3]> for State {
    type Error = ParseStateError;

    fn try_from([devils, priests, side]: [u32; 3]) -> Result<Self, Self::Error> {
        let boat = match side {
            0 => Bank::Left,
            1 => Bank::Right,
            _ => return Err(ParseStateError::Side(side)),
        };
        Ok(Self { devils, priests, boat })
    }
}

/// One trip of the boat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    /// Who is aboard.
    pub load: Load,
    /// The bank the boat leaves.
    pub from: Bank,
}

impl fmt::Display for Crossing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { load: Load { priests, devils }, from } = *self;
        let to = from.opposite();
        write!(f, "move {devils} Devils and {priests} Priests from {from} to {to}")
    }
}
