//! How the cells of one board map to bits, and the geometry of sets of cells.
//!
//! Each row is followed by one unused bit, so a set moved one cell sideways never wraps into the
//! next row.

use super::{Bits, Cell, Size};

impl Size {
    /// How many bits a set of this board's cells takes.
    pub(crate) fn bits(self) -> usize {
        (self.width() + 1) * self.height()
    }
}

/// The bits of one board, in sets of `N` words.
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

    /// The distance in bits from a cell to the one below it.
    #[inline]
    pub fn stride(&self) -> usize {
        // The remainder changes nothing, but lets the compiler see that a shift by it moves no
        // whole word.
        usize::from(self.stride % 64)
    }

    /// The top left `rows` by `cols` cells.
    pub fn block(&self, rows: usize, cols: usize) -> Bits<N> {
        let row: Bits<N> = (0..cols).collect();
        let mut block = Bits::EMPTY;
        for _ in 0..rows {
            block = block << self.stride() | row;
        }
        block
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
        let mut cells = Vec::with_capacity(bits.len());
        cells.extend(bits.ones().map(|index| self.cell(index)));
        cells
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
        (bits & self.all) | self.sides(bits)
    }

    /// The cells that are one step across or down from any of `bits`.
    #[inline]
    pub fn sides(&self, bits: Bits<N>) -> Bits<N> {
        (bits << 1 | bits >> 1 | bits << self.stride() | bits >> self.stride()) & self.all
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
    use crate::board::with_width;
    use crate::testing::seeded;

    fn check_bits_against_cells<const N: usize>(size: Size, cell: Cell) {
        let frame = Frame::<N>::new(size);
        let near: Vec<Cell> = size.cells().filter(|other| other.is_near(cell)).collect();
        let one = frame.bits([cell]);
        let index = frame.index(cell);
        assert_eq!(frame.cells(frame.grow(one)), near);
        assert_eq!(one >> index, Bits::one(0));
        assert_eq!(Bits::one(0) << index, one);
        assert_eq!(frame.all.nth(size.index(cell)), Some(index));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn growing_bits_is_growing_cells(
            width in 1..=50usize,
            height in 1..=50usize,
            row in 0..50usize,
            col in 0..50usize,
        ) {
            let size = Size::new(width, height).unwrap();
            let cell = Cell::new(row % height, col % width);
            with_width!(size.bits(), N => check_bits_against_cells::<N>(size, cell));
        }
    }
}
