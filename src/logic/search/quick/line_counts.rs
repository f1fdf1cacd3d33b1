//! A number for each row, or each column, of a board of up to 15×15, all in one word. So every line
//! is counted and compared at once, with no branch for the processor to guess at.
//!
//! A word is four *lanes* of 16 bits, and a lane is four *digits* of 4 bits. In a set of cells,
//! a lane is a row of the board. In [`LineCounts`], line `i` has digit `i / 4` of lane `i % 4`.

use crate::board::{Axis, Bits};

/// The longest line whose count fits a digit. It leaves each row an unused bit at its end.
pub(super) const LONGEST_LINE: usize = 15;
/// The distance in bits from a cell to the one below it.
pub(super) const LANE: usize = 16;

const DIGIT: usize = 4;
/// The lowest bit of each lane.
const LANE_ONES: u64 = 0x0001_0001_0001_0001;
/// The lowest bit of each digit.
const DIGIT_ONES: u64 = 0x1111_1111_1111_1111;
const FIRST_LANE: u64 = 0xffff;

/// A number from 0 to 15 for each line along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LineCounts(u64);

/// Some lines along one axis, as [`LineCounts`] of 1 and 0.
#[derive(Clone, Copy)]
pub(super) struct Lines(u64);

impl LineCounts {
    /// `count` for one line, and 0 for the others.
    #[inline]
    pub const fn in_line(line: usize, count: usize) -> Self {
        debug_assert!(line < LONGEST_LINE && count <= LONGEST_LINE);
        Self((count as u64) << (line % 4 * LANE + line / 4 * DIGIT))
    }

    /// How many of the cells each line has.
    #[inline(always)]
    pub fn of<const N: usize>(cells: Bits<N>, axis: Axis) -> Self {
        let mut counts = 0;
        match axis {
            Axis::Row => {
                for (digit, word) in cells.words().into_iter().enumerate() {
                    counts |= ones_in_each_lane(word) << (digit * DIGIT);
                }
            }
            Axis::Col => {
                for lane in 0..4 {
                    let every_fourth = cells.words().map(|word| word >> lane & DIGIT_ONES);
                    counts |= sum_of_lanes(every_fourth.into_iter().sum()) << (lane * LANE);
                }
            }
        }
        Self(counts)
    }

    /// No sum may be over 15.
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// The difference in each line; `None` if one would be negative.
    #[inline]
    pub fn minus(self, other: Self) -> Option<Self> {
        let difference = self.0.checked_sub(other.0)?;
        // A digit that had to borrow has flipped the lowest bit of the next.
        let borrowed = (self.0 ^ other.0 ^ difference) & DIGIT_ONES;
        (borrowed == 0).then_some(Self(difference))
    }

    /// One less in each line, where it is not 0 already.
    #[inline]
    pub fn one_less(self) -> Self {
        Self(self.0 - (DIGIT_ONES ^ self.zeros().0))
    }

    /// The lines whose number is 0.
    #[inline]
    pub fn zeros(self) -> Lines {
        let pairs = self.0 | self.0 >> 2;
        Lines(!(pairs | pairs >> 1) & DIGIT_ONES)
    }
}

impl Lines {
    /// For each number, so many lines from the first.
    const FIRST: [u64; LONGEST_LINE + 1] = {
        let mut first = [0; LONGEST_LINE + 1];
        let mut line = 0;
        while line < LONGEST_LINE {
            first[line + 1] = first[line] | LineCounts::in_line(line, 1).0;
            line += 1;
        }
        first
    };

    /// `count` lines next to each other.
    #[inline]
    pub fn run(first: usize, count: usize) -> Self {
        Self(Self::FIRST[first + count] - Self::FIRST[first])
    }

    /// `count` for each of these lines, and 0 for the others.
    #[inline]
    pub fn each(self, count: usize) -> LineCounts {
        LineCounts(self.0 * count as u64)
    }

    /// All the cells of these lines, and the unused bits that lie in them.
    #[inline(always)]
    pub fn cells<const N: usize>(self, axis: Axis) -> Bits<N> {
        match axis {
            Axis::Row => {
                let rows_in = |word| (self.0 >> (word * DIGIT) & LANE_ONES) * FIRST_LANE;
                Bits::from_words(std::array::from_fn(rows_in))
            }
            Axis::Col => {
                let mut row = 0;
                for lane in 0..4 {
                    row |= (self.0 >> (lane * LANE) & FIRST_LANE) << lane;
                }
                Bits::from_words([row * LANE_ONES; N])
            }
        }
    }
}

/// The number of bits that are set in each lane, in the lane's first digit. Its last bit must be clear,
/// so that no sum is over 15.
#[inline(always)]
fn ones_in_each_lane(word: u64) -> u64 {
    let in_pairs = word - (word >> 1 & (0b0101 * DIGIT_ONES));
    let low_pairs = 0b0011 * DIGIT_ONES;
    let in_digits = (in_pairs & low_pairs) + (in_pairs >> 2 & low_pairs);
    // The product adds each digit to the three above it, so the last of a lane gets the lane's sum.
    in_digits.wrapping_mul(0x1111) >> (3 * DIGIT) & (0b1111 * LANE_ONES)
}

/// The four lanes added up, digit by digit. No sum may be over 15.
#[inline(always)]
fn sum_of_lanes(word: u64) -> u64 {
    word.wrapping_mul(LANE_ONES) >> (3 * LANE)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::board::Cell;
    use crate::testing::seeded;

    fn counts(numbers: impl Iterator<Item = usize>) -> LineCounts {
        let in_lines = numbers.enumerate().map(|(line, count)| LineCounts::in_line(line, count));
        in_lines.fold(LineCounts::default(), LineCounts::plus)
    }

    fn every_cell() -> impl Iterator<Item = Cell> {
        (0..LONGEST_LINE).flat_map(|row| (0..LONGEST_LINE).map(move |col| Cell::new(row, col)))
    }

    fn bits(cells: impl Iterator<Item = Cell>) -> Bits<4> {
        cells.map(|cell| cell.row * LANE + cell.col).collect()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn lines_are_counted_as_cell_by_cell(lots in vec(0..20, 225), under in 0..=20) {
            let drawn = every_cell().zip(lots).filter(|&(_, lot)| lot < under);
            let cells: Vec<Cell> = drawn.map(|(cell, _)| cell).collect();
            for axis in Axis::BOTH {
                let in_line = |line| cells.iter().filter(|&&cell| axis.of(cell) == line).count();
                let found = LineCounts::of(bits(cells.iter().copied()), axis);
                prop_assert_eq!(found, counts((0..LONGEST_LINE).map(in_line)));
                let in_empty_lines = bits(every_cell().filter(|&cell| in_line(axis.of(cell)) == 0));
                prop_assert_eq!(found.zeros().cells(axis) & bits(every_cell()), in_empty_lines);
            }
        }

        #[test]
        fn lines_do_not_borrow_from_each_other(
            had in vec(0..=15usize, 15),
            taken in vec(0..=2usize, 15),
        ) {
            let all = counts(had.iter().copied());
            let left: Option<Vec<usize>> =
                had.iter().zip(&taken).map(|(had, &taken)| had.checked_sub(taken)).collect();
            let left = left.map(|left| counts(left.into_iter()));
            prop_assert_eq!(all.minus(counts(taken.into_iter())), left);
            prop_assert_eq!(all.one_less(), counts(had.iter().map(|had| had.saturating_sub(1))));
        }
    }
}
