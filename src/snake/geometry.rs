//! Cells, headings and board sizes.

use std::fmt;
use std::str::FromStr;

use super::text::{ParseError, serde_as_text};

/// A square of a board or a map, counted from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub(super) fn toward(self, heading: Heading) -> Cell {
        let (dx, dy) = heading.offset();
        Cell { x: self.x.wrapping_add(dx as u16), y: self.y.wrapping_add(dy as u16) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The direction of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// The playable cells of a board, across and down. The wall lies outside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why there is no such [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is too short or too long.
    #[error("each side of a board is from {} to {} cells", Size::MIN_SIDE, Size::MAX_SIDE)]
    OutOfRange,
    /// The text is not a size.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
}

impl Size {
    /// The usual board.
    pub const DEFAULT: Size = Size { width: 18, height: 18 };
    /// The shortest side.
    pub const MIN_SIDE: u16 = 2;
    /// The longest side.
    pub const MAX_SIDE: u16 = 256;

    /// A size, if both sides are within the limits.
    pub fn new(width: u16, height: u16) -> Result<Size, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        let fits = sides.contains(&width) && sides.contains(&height);
        fits.then_some(Size { width, height }).ok_or(SizeError::OutOfRange)
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether the cell lies inside the wall.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The next cell that way, or `None` for the wall.
    #[inline]
    pub fn neighbour(self, cell: Cell, heading: Heading) -> Option<Cell> {
        Some(cell.toward(heading)).filter(|&next| self.contains(next))
    }

    /// The cell's place in [`Self::cells`], for tables with an entry a cell.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { x, y }))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `30x20`, `30X20`, `30×20`, `30*20`, or `30` for a square.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |digits: &str| match digits.trim().parse::<u16>() {
            Ok(side) => Ok(side),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(SizeError::OutOfRange)
            }
            Err(_) => Err(ParseError::new("a size such as 30x20, or 30 for a square", text).into()),
        };
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        Size::new(side(width)?, side(height)?)
    }
}

serde_as_text!(Size);
