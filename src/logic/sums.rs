//! Digital's tallies and Minesweeper's numbers. Each is a total that the ship cells among some cells
//! must make, where a cell counts for its digit, or for 1.

use super::State;
use crate::board::{Bits, Cell, Frame, Grid, Line, PerAxis};
use crate::rules::{Backdrop, Clues, MAX_DIGIT};

/// The clue that a sum stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SumOf {
    /// The digits of a line.
    Line(Line),
    /// The cells round a number.
    Number(Cell),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sum<const N: usize> {
    pub of: SumOf,
    /// A cell with the digit 0 is not among them, as the sum says nothing about it.
    pub cells: Bits<N>,
    pub total: usize,
}

/// How a sum stands in one state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Balance<const N: usize> {
    pub open: Bits<N>,
    /// What its open cells must still add. Below 0, it has too much already.
    pub need: isize,
    /// By how much all its open cells together would pass that. Below 0, they fall short.
    pub spare: isize,
}

/// The sums of one puzzle. A classic or a Retrograde one has none.
#[derive(Clone, Default)]
pub(super) struct Sums<const N: usize> {
    pub all: Vec<Sum<N>>,
    /// What the cell at each bit counts for.
    weights: Vec<u8>,
    /// For each number from 0, the cells that count for more than it. It ends where none does.
    heavier: Vec<Bits<N>>,
}

impl<const N: usize> Sums<N> {
    /// Forgets the last puzzle, and takes the digits and the tallies of this one. Its numbers come
    /// with its givens. `lines` holds the cells of each line.
    pub fn load(&mut self, clues: &Clues, frame: &Frame<N>, lines: &PerAxis<Vec<Bits<N>>>) {
        self.all.clear();
        self.weights.clear();
        self.heavier.clear();
        match clues.backdrop() {
            Backdrop::Blank | Backdrop::Pieces(_) => {}
            Backdrop::Numbers(_) => {
                self.weights.resize(frame.size.bits(), 1);
                self.heavier.push(frame.all);
            }
            Backdrop::Digits(digits) => {
                self.load_digits(digits, frame);
                let counting = self.heavier_than(frame.all, 0);
                for line in frame.size.lines() {
                    let Some(total) = clues.tally(line) else { continue };
                    let cells = lines[line.axis][line.index] & counting;
                    self.all.push(Sum { of: SumOf::Line(line), cells, total });
                }
            }
        }
    }

    fn load_digits(&mut self, digits: &Grid<u8>, frame: &Frame<N>) {
        self.weights.resize(frame.size.bits(), 0);
        self.heavier.resize(MAX_DIGIT.into(), Bits::EMPTY);
        for (bit, &digit) in frame.all.ones().zip(digits.rows().flatten()) {
            self.weights[bit] = digit;
            if let Some(less) = digit.checked_sub(1) {
                self.heavier[usize::from(less)] |= Bits::one(bit);
            }
        }
        for number in (1..self.heavier.len()).rev() {
            let heavier = self.heavier[number];
            self.heavier[number - 1] |= heavier;
        }
    }

    pub fn add_number(&mut self, frame: &Frame<N>, cell: Cell, total: usize) {
        let own = Bits::one(frame.index(cell));
        self.all.push(Sum { of: SumOf::Number(cell), cells: frame.grow(own) - own, total });
    }

    #[inline]
    pub fn weight(&self, cell: usize) -> usize {
        self.weights[cell].into()
    }

    /// What these cells count for together.
    #[inline]
    pub fn weigh(&self, cells: Bits<N>) -> isize {
        let mut sum = 0;
        for cell in cells.ones() {
            sum += isize::from(self.weights[cell]);
        }
        sum
    }

    /// Those of these cells that count for more than `most`.
    #[inline]
    pub fn heavier_than(&self, cells: Bits<N>, most: isize) -> Bits<N> {
        self.heavier.get(most.max(0) as usize).map_or(Bits::EMPTY, |&heavier| cells & heavier)
    }

    /// What the open cells of a sum must still add.
    #[inline]
    pub fn need(&self, sum: &Sum<N>, state: &State<N>) -> isize {
        sum.total as isize - self.weigh(sum.cells & state.ship)
    }

    /// How the sum at this index stands.
    #[inline]
    pub fn balance(&self, index: usize, state: &State<N>) -> Balance<N> {
        let sum = &self.all[index];
        let open = sum.cells & state.open;
        let need = self.need(sum, state);
        Balance { open, need, spare: self.weigh(open) - need }
    }

    /// The indices of the sums that have any of these cells.
    #[inline]
    pub fn meeting(&self, cells: Bits<N>) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&index| self.all[index].cells.meets(cells))
    }
}
