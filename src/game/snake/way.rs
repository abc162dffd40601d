//! The ways to play, and the ground that each is played on.

use crate::game::art::Season;
use crate::game::calendar;
use crate::snake::{Arena, Chapter, Daily, Level};

/// What the start card offers.
#[derive(Clone, Debug)]
pub enum Way {
    Versus,
    Alone(Course),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Course {
    /// A board with no walls, of the size in the options.
    #[default]
    Open,
    Level(&'static Level),
    Daily(Daily),
    /// From the lab or a file.
    Map(Arena),
}

impl Course {
    pub fn today() -> Self {
        let (year, month, day) = calendar::today();
        Self::Daily(Daily { year, month, day })
    }

    pub fn level(&self) -> Option<&'static Level> {
        match self {
            Self::Level(level) => Some(level),
            _ => None,
        }
    }

    /// Whether its rules and speed are the same for everyone.
    pub fn is_fixed(&self) -> bool {
        matches!(self, Self::Level(_) | Self::Daily(_))
    }

    pub(super) fn season(&self) -> Season {
        match self {
            Self::Level(level) => season_of(level.chapter),
            Self::Daily(_) => Season::BLOSSOM,
            Self::Open | Self::Map(_) => Season::default(),
        }
    }
}

pub(super) fn season_of(chapter: Chapter) -> Season {
    match chapter {
        Chapter::Garden => Season::HIGH_SUMMER,
        Chapter::Harvest => Season::HARVEST,
        Chapter::Desert => Season::DROUGHT,
        Chapter::Winter => Season::WINTER,
        Chapter::Night => Season::NIGHT,
    }
}
