//! Cells and headings.

use std::fmt;
use std::str::FromStr;

use crate::text::ParseError;

/// A square of a board or a map, counted from the top left corner.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Cell {
    /// The column; it grows to the right.
    pub x: u16,
    /// The row; it grows downward.
    pub y: u16,
}

impl Cell {
    /// The Manhattan distance: the moves between two cells with nothing in the way.
    #[inline]
    pub fn distance(self, other: Cell) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// The next cell that way. Off the top or the left it wraps to a cell that no board contains.
    #[inline]
    pub(crate) fn toward(self, heading: Heading) -> Cell {
        let (dx, dy) = heading.offset();
        Cell { x: self.x.wrapping_add(dx as u16), y: self.y.wrapping_add(dy as u16) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    /// Reads `3,4`, or `(3, 4)` as it prints.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number = |digits: &str| digits.trim().parse().ok();
        let pair = text.trim().trim_start_matches('(').trim_end_matches(')').split_once(',');
        let cell = pair.and_then(|(x, y)| Some(Cell { x: number(x)?, y: number(y)? }));
        cell.ok_or_else(|| ParseError::new("a cell such as 3,4", text))
    }
}

/// The direction of one move.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Heading {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Heading {
    /// The four headings.
    pub const ALL: [Heading; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The heading that undoes this one.
    #[inline]
    pub fn opposite(self) -> Heading {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    /// What one move adds to `x` and to `y`.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    /// The move from one cell to the other, if they are neighbours.
    #[inline]
    pub fn between(from: Cell, to: Cell) -> Option<Heading> {
        let offset = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
        Self::ALL.into_iter().find(|heading| heading.offset() == offset)
    }

    /// `U`, `D`, `L` or `R`, as in recordings and the bot protocol.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The heading with that [letter](Self::letter), in either case.
    pub fn from_letter(letter: char) -> Option<Heading> {
        Self::ALL.into_iter().find(|heading| heading.letter() == letter.to_ascii_uppercase())
    }
}
