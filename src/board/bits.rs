//! Sets of cells as bits, for the engines.
//!
//! Each row is followed by one unused bit, so a set moved one cell sideways never wraps into the
//! next row.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Shl, Shr, Sub, SubAssign};

use super::{Cell, Size};

/// Evaluates `$body` with the constant `$n` set to a number of words that holds `$bits` bits.
macro_rules! with_width {
    ($bits:expr, $n:ident => $body:expr) => {
        match $bits {
            0..=128 => {
                const $n: usize = 2;
                $body
            }
            129..=256 => {
                const $n: usize = 4;
                $body
            }
            257..=512 => {
                const $n: usize = 8;
                $body
            }
            _ => {
                const $n: usize = 40;
                $body
            }
        }
    };
}
pub(crate) use with_width;

impl Size {
    /// How many bits a set of this board's cells takes.
    pub(crate) fn bits(self) -> usize {
        (self.width() + 1) * self.height()
    }
}

/// A set of up to `64 * N` bits. `a - b` is the set difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline]
    pub fn one(index: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    #[inline]
    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn any(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.any()
    }

    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        (*self & other).any()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The set with only its first member.
    pub fn first_only(&self) -> Self {
        self.first().map_or(Self::EMPTY, Self::one)
    }

    /// The member that has `rank` members before it.
    #[inline]
    pub fn nth(&self, mut rank: usize) -> Option<usize> {
        for (index, &word) in self.0.iter().enumerate() {
            let count = word.count_ones() as usize;
            if rank < count {
                let rest = (0..rank).fold(word, |rest, _| rest & (rest - 1));
                return Some(index * 64 + rest.trailing_zeros() as usize);
            }
            rank -= count;
        }
        None
    }

    /// The members, in order.
    #[inline]
    pub fn ones(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }

    /// The set of the places from which a step of `offset` lands on a member.
    #[inline]
    pub fn seen_from(self, offset: isize) -> Self {
        if offset >= 0 { self >> offset.unsigned_abs() } else { self << offset.unsigned_abs() }
    }

    /// Two words shift fastest as one number.
    #[inline]
    fn as_pair(self, change: impl Fn(u128) -> Option<u128>) -> Self {
        let pair = change(u128::from(self.0[0]) | u128::from(self.0[1]) << 64).unwrap_or(0);
        Self(std::array::from_fn(|word| (pair >> (64 * (word % 2))) as u64))
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut bits = Self::EMPTY;
        members.into_iter().for_each(|index| bits.0[index / 64] |= 1 << (index % 64));
        bits
    }
}

macro_rules! word_by_word {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const N: usize> $op for Bits<N> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }

        impl<const N: usize> $assign for Bits<N> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                for (word, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *word;
                    *word = $word;
                }
            }
        }
    };
}
word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_by_word!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl<const N: usize> Shl<usize> for Bits<N> {
    type Output = Self;

    #[inline]
    fn shl(self, by: usize) -> Self {
        if N == 2 {
            return self.as_pair(|pair| pair.checked_shl(by as u32));
        }
        let (words, bits) = (by / 64, by % 64);
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let join =
            |from: usize| word(from) << bits | word(from.wrapping_sub(1)) >> 1 >> (63 - bits);
        if words == 0 {
            return Self(std::array::from_fn(join));
        }
        Self(std::array::from_fn(|index| join(index.wrapping_sub(words))))
    }
}

impl<const N: usize> Shr<usize> for Bits<N> {
    type Output = Self;

    #[inline]
    fn shr(self, by: usize) -> Self {
        if N == 2 {
            return self.as_pair(|pair| pair.checked_shr(by as u32));
        }
        let (words, bits) = (by / 64, by % 64);
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let join = |from: usize| word(from) >> bits | word(from + 1) << 1 << (63 - bits);
        if words == 0 {
            return Self(std::array::from_fn(join));
        }
        Self(std::array::from_fn(|index| join(index + words)))
    }
}

/// How the cells of one board map to bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame<const N: usize> {
    pub size: Size,
    /// The distance from a cell to the one below it; always under 64.
    stride: u8,
    /// Every cell of the board.
    pub all: Bits<N>,
}

impl<const N: usize> Frame<N> {
    pub fn new(size: Size) -> Self {
        let mut frame = Self { size, stride: size.width() as u8 + 1, all: Bits::EMPTY };
        frame.all = frame.block(size.height(), size.width());
        frame
    }

    #[inline]
    pub fn stride(&self) -> usize {
        usize::from(self.stride % 64)
    }

    /// The top left `rows` by `cols` cells.
    pub fn block(&self, rows: usize, cols: usize) -> Bits<N> {
        let row: Bits<N> = (0..cols).collect();
        (0..rows).fold(Bits::EMPTY, |block, _| block << self.stride() | row)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.stride() + cell.col
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.stride(), index % self.stride())
    }

    pub fn bits(&self, cells: impl IntoIterator<Item = Cell>) -> Bits<N> {
        cells.into_iter().map(|cell| self.index(cell)).collect()
    }

    pub fn cells(&self, bits: Bits<N>) -> Vec<Cell> {
        bits.ones().map(|index| self.cell(index)).collect()
    }

    /// The cells and all that share a side or a corner with them.
    #[inline]
    pub fn grow(&self, bits: Bits<N>) -> Bits<N> {
        let wide = bits | bits << 1 | bits >> 1;
        (wide | wide << self.stride() | wide >> self.stride()) & self.all
    }

    /// The cells and all that share a side with them.
    #[inline]
    pub fn grow_sideways(&self, bits: Bits<N>) -> Bits<N> {
        (bits | bits << 1 | bits >> 1 | bits << self.stride() | bits >> self.stride()) & self.all
    }

    /// The cells that are one diagonal step from any of `bits`.
    #[inline]
    pub fn diagonals(&self, bits: Bits<N>) -> Bits<N> {
        let beside = bits << 1 | bits >> 1;
        (beside << self.stride() | beside >> self.stride()) & self.all
    }

    /// The cells of `within` that hang together with `seed`, by sides or corners.
    #[inline]
    pub fn clump(&self, mut seed: Bits<N>, within: Bits<N>) -> Bits<N> {
        loop {
            let grown = self.grow(seed) & within;
            if grown == seed {
                return seed;
            }
            seed = grown;
        }
    }

    /// The clumps of `bits`, in reading order.
    pub fn clumps(&self, mut bits: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        std::iter::from_fn(move || {
            let clump = self.clump(Bits::one(bits.first()?), bits);
            bits -= clump;
            Some(clump)
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn growing_bits_is_growing_cells(width in 1..=50usize, height in 1..=50usize, row in 0..50usize, col in 0..50usize) {
            let size = Size::new(width, height).unwrap();
            let cell = Cell::new(row % height, col % width);
            let near: Vec<Cell> = size.cells().filter(|other| other.is_near(cell)).collect();
            with_width!(size.bits(), N => {
                let frame = Frame::<N>::new(size);
                let (one, index) = (frame.bits([cell]), frame.index(cell));
                prop_assert_eq!(frame.cells(frame.grow(one)), near);
                prop_assert_eq!((one >> index, Bits::one(0) << index), (Bits::one(0), one));
                prop_assert_eq!(frame.all.nth(size.index(cell)), Some(index));
            });
        }
    }
}
