//! Board sizes.

use std::fmt;
use std::str::FromStr;

use crate::maze::{Cell, Heading};
use crate::text::{ParseError, dimensions, serde_as_text};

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
        let [width, height] = dimensions(text)?;
        Size::new(width, height)
    }
}

serde_as_text!(Size);
