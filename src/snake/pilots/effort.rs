//! How hard a pilot thinks.

use std::fmt;
use std::str::FromStr;

use crate::snake::ParseError;

/// How much thought `ace` trades for fewer moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u8);

impl Effort {
    /// The quickest.
    pub const MIN: Effort = Effort(1);
    /// The most thorough.
    pub const MAX: Effort = Effort(5);

    /// That level, if it is from 1 to 5.
    pub fn new(level: u8) -> Option<Effort> {
        (Self::MIN.0..=Self::MAX.0).contains(&level).then_some(Effort(level))
    }

    /// The level, from 1 to 5.
    pub fn level(self) -> u8 {
        self.0
    }
}

impl Default for Effort {
    fn default() -> Self {
        Effort(4)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Effort {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = || format!("an effort from {} to {}", Self::MIN, Self::MAX);
        let effort = text.trim().parse().ok().and_then(Effort::new);
        effort.ok_or_else(|| ParseError::new(expected(), text))
    }
}
