//! Sets of bits of a fixed width, in which the engines keep sets of cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Shl, Shr, Sub, SubAssign};

/// Evaluates `$body` with the constant `$n` set to a number of words that holds `$bits` bits.
///
/// Each width is one more copy of an engine in the program, so there are few: 2 words hold the
/// classic board, 4 hold 15×15, 8 hold 22×22, and 40 hold the biggest. rustfmt does not look inside
/// the macro, so `$body` should be one call of a generic function.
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

/// A set of up to `64 * N` bits. `a - b` is the set difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    /// The set with this one member.
    #[inline]
    pub fn one(index: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    /// The inverse of [`Bits::words`].
    #[inline]
    pub fn from_words(words: [u64; N]) -> Self {
        Self(words)
    }

    /// The members as bits, from the lowest bit of the first word.
    #[inline]
    pub fn words(self) -> [u64; N] {
        self.0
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

    /// Whether the two sets have a member in common.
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
                let mut rest = word;
                for _ in 0..rank {
                    // Clears the lowest bit.
                    rest &= rest - 1;
                }
                return Some(index * 64 + rest.trailing_zeros() as usize);
            }
            rank -= count;
        }
        None
    }

    /// The members, in order.
    #[inline]
    pub fn ones(self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        let mut word = self.0[0];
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

    /// A set of two words as one number, which is the fastest to shift.
    #[inline]
    fn to_u128(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    /// The inverse of [`Bits::to_u128`].
    #[inline]
    fn from_u128(number: u128) -> Self {
        Self(std::array::from_fn(|word| (number >> (64 * (word % 2))) as u64))
    }

    /// A word of the set, or 0 past either end.
    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut bits = Self::EMPTY;
        for index in members {
            bits.0[index / 64] |= 1 << (index % 64);
        }
        bits
    }
}

/// Implements an operator and its assigning form from what it does to one word of each set.
macro_rules! word_by_word {
    (
        $op:ident $method:ident,
        $assign:ident $assign_method:ident,
        |$a:ident, $b:ident| $word:expr
    ) => {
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
            return Self::from_u128(self.to_u128().checked_shl(by as u32).unwrap_or(0));
        }
        let words = by / 64;
        let bits = by % 64;
        // The carry is shifted twice, as one shift by 64 would overflow where `bits` is 0.
        let join = |from: usize| {
            self.word(from) << bits | self.word(from.wrapping_sub(1)) >> 1 >> (63 - bits)
        };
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
            return Self::from_u128(self.to_u128().checked_shr(by as u32).unwrap_or(0));
        }
        let words = by / 64;
        let bits = by % 64;
        // The carry is shifted twice, as one shift by 64 would overflow where `bits` is 0.
        let join = |from: usize| self.word(from) >> bits | self.word(from + 1) << 1 << (63 - bits);
        if words == 0 {
            return Self(std::array::from_fn(join));
        }
        Self(std::array::from_fn(|index| join(index + words)))
    }
}
