//! Sets of cells, a bit for each, so that a flood moves a whole front in a few instructions.

use std::ops::{BitAnd, BitOr, Not};

/// A set of cell numbers.
pub(super) trait Bits:
    Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;

    fn has(&self, cell: u32) -> bool;
    fn insert(&mut self, cell: u32);
    fn remove(&mut self, cell: u32);
    fn count(&self) -> u32;
    fn first(&self) -> Option<u32>;
    /// Every number increased by `by`, which is less than 64 for a `u128`.
    fn raised(self, by: u32) -> Self;
    /// Every number decreased by `by`.
    fn lowered(self, by: u32) -> Self;

    #[inline(always)]
    fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    fn cells(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self.remove(cell)))
    }

    fn of(cells: impl IntoIterator<Item = u32>) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl Bits for u128 {
    const EMPTY: Self = 0;

    #[inline(always)]
    fn has(&self, cell: u32) -> bool {
        self.wrapping_shr(cell) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, cell: u32) {
        *self |= 1_u128.wrapping_shl(cell);
    }

    #[inline(always)]
    fn remove(&mut self, cell: u32) {
        *self &= !1_u128.wrapping_shl(cell);
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn first(&self) -> Option<u32> {
        (*self != 0).then(|| self.trailing_zeros())
    }

    #[inline(always)]
    fn raised(self, by: u32) -> Self {
        self << (by % 64)
    }

    #[inline(always)]
    fn lowered(self, by: u32) -> Self {
        self >> (by % 64)
    }
}

/// A set of up to 64 × `N` cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Words<const N: usize>([u64; N]);

impl<const N: usize> Words<N> {
    /// The whole words and the bits in a shift. A small board's rows are never a word long.
    #[inline(always)]
    fn split(by: u32) -> (usize, u32) {
        (if N <= 16 { 0 } else { by as usize / 64 }, by % 64)
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u128 {
        self.0.get(index).map_or(0, |&word| word.into())
    }
}

impl<const N: usize> Bits for Words<N> {
    const EMPTY: Self = Words([0; N]);

    #[inline(always)]
    fn has(&self, cell: u32) -> bool {
        self.0[cell as usize / 64] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, cell: u32) {
        self.0[cell as usize / 64] |= 1 << (cell % 64);
    }

    #[inline(always)]
    fn remove(&mut self, cell: u32) {
        self.0[cell as usize / 64] &= !(1 << (cell % 64));
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    fn first(&self) -> Option<u32> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index as u32 * 64 + self.0[index].trailing_zeros())
    }

    #[inline(always)]
    fn raised(self, by: u32) -> Self {
        let (words, bits) = Self::split(by);
        let mut raised = Self::EMPTY;
        for index in 0..N - words {
            let pair = self.word(index) << 64 | self.word(index.wrapping_sub(1));
            raised.0[index + words] = (pair << bits >> 64) as u64;
        }
        raised
    }

    #[inline(always)]
    fn lowered(self, by: u32) -> Self {
        let (words, bits) = Self::split(by);
        let mut lowered = Self::EMPTY;
        for index in words..N {
            lowered.0[index - words] =
                ((self.word(index + 1) << 64 | self.word(index)) >> bits) as u64;
        }
        lowered
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

impl<const N: usize> BitAnd for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        (0..N).for_each(|index| self.0[index] &= other.0[index]);
        self
    }
}

impl<const N: usize> BitOr for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        (0..N).for_each(|index| self.0[index] |= other.0[index]);
        self
    }
}

impl<const N: usize> Not for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        (0..N).for_each(|index| self.0[index] = !self.0[index]);
        self
    }
}
