//! The short name of a generated puzzle.

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How hard a generated puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// A few minutes' work.
    Easy,
    /// Like the classics.
    #[default]
    Medium,
    /// Like the end of a chapter.
    Hard,
}

impl Difficulty {
    /// From the easiest up.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The letter that its ids begin with.
    pub const fn letter(self) -> char {
        match self {
            Self::Easy => 'E',
            Self::Medium => 'M',
            Self::Hard => 'H',
        }
    }

    /// How many crossings its cheapest route has.
    pub const fn crossings(self) -> RangeInclusive<u64> {
        match self {
            Self::Easy => 5..=7,
            Self::Medium => 7..=13,
            Self::Hard => 11..=21,
        }
    }

    /// One in how many careful random games finds it: see [`Graph::odds_against_par`].
    ///
    /// [`Graph::odds_against_par`]: crate::river::Graph::odds_against_par
    pub const fn odds(self) -> Range<f64> {
        match self {
            Self::Easy => 5.0..80.0,
            Self::Medium => 80.0..5_000.0,
            Self::Hard => 5_000.0..f64::MAX,
        }
    }
}

/// A difficulty and a seed, written `M4821`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId {
    /// How hard the puzzle is.
    pub difficulty: Difficulty,
    /// Which one.
    pub seed: u64,
}

impl PuzzleId {
    /// Any puzzle whose id has five digits.
    pub fn random(difficulty: Difficulty) -> Self {
        Self { difficulty, seed: rand::random_range(10_000..100_000) }
    }

    /// The Daily: a medium puzzle whose seed spells the date, such as `M20270102`.
    pub fn daily(year: u16, month: u8, day: u8) -> Self {
        let seed = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
        Self { difficulty: Difficulty::Medium, seed }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.difficulty.letter(), self.seed)
    }
}

/// Reads `M4821` or `m4821`.
impl FromStr for PuzzleId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_uppercase();
        let read = |difficulty: Difficulty| {
            Some(Self { difficulty, seed: text.strip_prefix(difficulty.letter())?.parse().ok()? })
        };
        Difficulty::ALL.into_iter().find_map(read).ok_or("an id is E, M or H and a number")
    }
}
