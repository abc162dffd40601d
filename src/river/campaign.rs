//! The built-in puzzles, in chapters. Each is a file in `assets/puzzles`.

use std::sync::LazyLock;

use super::puzzle::Puzzle;

/// A run of levels that brings in one rule and then twists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Chapter {
    /// Outnumbering.
    Priests,
    /// Who harms whom, unless someone is there.
    Farm,
    /// Weights.
    Weights,
    /// Only some can row.
    Oars,
    /// Outnumbering by strength.
    Robbers,
    /// Minutes.
    Torch,
    /// A danger for each pair.
    Couples,
    /// A third place.
    Island,
}

impl Chapter {
    /// In the order played.
    pub const ALL: [Self; 8] = [
        Self::Priests,
        Self::Farm,
        Self::Weights,
        Self::Oars,
        Self::Robbers,
        Self::Torch,
        Self::Couples,
        Self::Island,
    ];

    /// One lower-case word.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Priests => "priests",
            Self::Farm => "farm",
            Self::Weights => "weights",
            Self::Oars => "oars",
            Self::Couples => "couples",
            Self::Robbers => "robbers",
            Self::Torch => "torch",
            Self::Island => "island",
        }
    }

    /// Its levels, from the easiest up.
    pub fn levels(self) -> impl Iterator<Item = &'static Level> + Clone {
        Level::all().iter().filter(move |level| level.chapter == self)
    }
}

/// A built-in puzzle. Each has a solution.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// What `--puzzle` calls it.
    pub name: &'static str,
    /// Its chapter.
    pub chapter: Chapter,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its file, as written.
    pub file: &'static str,
}

macro_rules! levels {
    ($($chapter:ident: $($name:literal)*;)*) => {
        vec![$($(Level::new(
            Chapter::$chapter,
            $name,
            include_str!(concat!("../../assets/puzzles/", $name, ".toml")),
        ),)*)*]
    };
}

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    levels! {
        Priests: "two-and-two" "spare-priest" "priests-and-devils" "long-queue" "third-seat"
            "five-and-five";
        Farm: "wolf-goat-cabbage" "market-day" "sheepdog" "two-of-each" "dog-in-a-temper";
        Weights: "little-boat" "heavy-family" "heavy-family-and-dog" "loaded-down" "picnic"
            "moving-day";
        Oars: "rowing-lesson" "officer-and-thief" "two-rowers" "family-and-thief";
        Robbers: "two-sacks" "getaway-boat" "three-sacks" "whole-gang";
        Torch: "one-torch" "bridge-and-torch" "night-escort" "last-train" "night-walk";
        Couples: "two-couples" "three-couples" "four-couples" "five-couples";
        Island: "stepping-stone" "winter-market" "hermitage" "island";
    }
});

impl Level {
    fn new(chapter: Chapter, name: &'static str, file: &'static str) -> Self {
        Self { name, chapter, puzzle: file.parse().expect("a built-in puzzle is valid"), file }
    }

    /// Every level, in the order played.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// The level with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.name.eq_ignore_ascii_case(name))
    }

    /// The level that has the same rules as `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.puzzle == *puzzle)
    }

    /// The level after this one.
    pub fn next(&self) -> Option<&'static Self> {
        Self::all().iter().skip_while(|level| level.name != self.name).nth(1)
    }
}
