//! Reads maps and scenarios. A map's format is told from its contents, since it may have no name.

mod legend;
mod moving_ai;
mod rows;

use std::io;
use std::path::Path;
use std::str::FromStr;

pub use moving_ai::{Problem, Scenario};

use self::legend::Legend;
use super::map::Map;
use crate::files::read_input;

/// Room for the largest map, even in UTF-16 or drawn with block characters.
const MAX_BYTES: u64 = 16 << 20;

/// Why a map or a scenario was refused.
#[derive(Debug, thiserror::Error)]
pub enum MapError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is wrong.
    #[error("line {line}: {problem}")]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },
    /// There is nothing in the file.
    #[error("the file is empty")]
    Empty,
}

impl MapError {
    fn at(line: usize, problem: impl ToString) -> Self {
        Self::Line { line, problem: problem.to_string() }
    }
}

impl Map {
    /// The most bytes in a file.
    pub const MOST_BYTES: u64 = MAX_BYTES;

    /// Reads a map in any of the formats, from standard input if the path is `-`.
    pub fn load(path: &Path) -> Result<Map, MapError> {
        read_input(path, MAX_BYTES)?.parse()
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(source: &str) -> Result<Self, MapError> {
        let first_word = source.split_whitespace().next().ok_or(MapError::Empty)?;
        if first_word.eq_ignore_ascii_case("type") {
            return moving_ai::read_map(source);
        }
        let legend = if first_word.starts_with('%') { Legend::Pacman } else { Legend::Text };
        legend.read(&rows::split(source)?)
    }
}
