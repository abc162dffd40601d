//! The two rule sets, and the switches that go with either.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use crate::text::{ParseError, by_name, serde_as_text};

/// What a move does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleSet {
    /// A tail's cell is fatal, heads that meet both lose, and nobody starves.
    #[default]
    Classic,
    /// Battlesnake's standard rules: a tail's cell is safe unless its snake has just eaten, the
    /// longer of two heads survives, and every move costs health that only food restores.
    Battlesnake,
}

serde_as_text!(RuleSet);

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Battlesnake => "battlesnake",
        })
    }
}

impl FromStr for RuleSet {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        by_name(&[Self::Classic, Self::Battlesnake], name)
    }
}

/// A rule set with its switches. The default is classic Snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rules {
    /// What a move does.
    pub set: RuleSet,
    /// How many foods are kept on the board. Under `battlesnake` more may come.
    pub foods: NonZero<u8>,
    /// Whether every fifth food brings a [`Bonus`](super::Bonus).
    pub bonus: bool,
    /// Whether each food [shortens the time between moves](Self::interval).
    pub speed_up: bool,
    /// The foods that win the game for the snake that eats them. Bonus fruit does not count.
    pub quota: Option<NonZero<u32>>,
}

impl Rules {
    /// A snake's health at the start, and after each meal.
    pub const FULL_HEALTH: u8 = 100;
    /// The percentage of `battlesnake` moves that bring a food beyond [`Self::foods`].
    pub const FOOD_CHANCE: u32 = 15;

    /// Whether the rule set is `battlesnake`.
    #[inline]
    pub fn is_battlesnake(self) -> bool {
        self.set == RuleSet::Battlesnake
    }

    /// The time between moves after that many foods, in a game that began at `first`. Speeding up
    /// takes off 2% a food, down to half.
    pub fn interval(self, first: Duration, eaten: u32) -> Duration {
        if self.speed_up { first.mul_f64(0.98_f64.powf(eaten.into()).max(0.5)) } else { first }
    }
}

impl Default for Rules {
    fn default() -> Self {
        RuleSet::Classic.into()
    }
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Rules { set, foods: NonZero::<u8>::MIN, bonus: false, speed_up: false, quota: None }
    }
}
