//! A puzzle part of the way to its solution.

use super::Clash;
use crate::board::{Axis, Bits, Line, PerAxis};
use crate::limits::{MAX_KINDS, MAX_SIDE};

/// The allowance of a line with a hidden tally. No line is long enough to use up half of it.
const UNLIMITED: i8 = 120;

/// For each line, how many more cells of one sort it may take.
pub(super) type Allowances = PerAxis<[i8; MAX_SIDE]>;

/// What is decided so far. It is copied for each supposition, so it holds nothing on the heap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State<const N: usize> {
    pub ship: Bits<N>,
    /// The cells not yet decided. What is neither ship nor open is water.
    pub open: Bits<N>,
    /// The cells of the finished ships that have been crossed off the fleet list.
    pub(super) crossed_off: Bits<N>,
    /// For each kind, the ships not yet crossed off.
    pub(super) left: [u16; MAX_KINDS],
    /// How many more ship cells each line must take.
    pub(super) need: Allowances,
    /// How many more water cells each line must take.
    spare: Allowances,
    /// A bit for each line that has used up one allowance but not the other.
    settled: PerAxis<u64>,
    /// The cells that have changed since a variant's easy techniques last went over its sums.
    pub(super) new_to_easy: Bits<N>,
    /// The same for its medium ones.
    pub(super) new_to_medium: Bits<N>,
}

impl<const N: usize> State<N> {
    /// These cells all open, with every tally hidden and so many ships of each kind to find.
    pub(super) fn new(cells: Bits<N>, counts: &[usize]) -> Self {
        let mut left = [0; MAX_KINDS];
        for (left, &count) in left.iter_mut().zip(counts) {
            *left = count as u16;
        }
        let unlimited = PerAxis { rows: [UNLIMITED; MAX_SIDE], cols: [UNLIMITED; MAX_SIDE] };
        Self {
            ship: Bits::EMPTY,
            open: cells,
            crossed_off: Bits::EMPTY,
            left,
            need: unlimited,
            spare: unlimited,
            settled: PerAxis::default(),
            new_to_easy: cells,
            new_to_medium: cells,
        }
    }

    /// Gives a line of `length` cells its tally, before any cell is decided.
    pub(super) fn set_tally(&mut self, line: Line, tally: usize, length: usize) {
        self.need[line.axis][line.index] = tally as i8;
        self.spare[line.axis][line.index] = length as i8 - tally as i8;
        if tally == 0 || tally >= length {
            self.settled[line.axis] |= 1 << line.index;
        }
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The ship cells that belong to no crossed-off ship.
    #[inline]
    pub(super) fn loose(&self) -> Bits<N> {
        self.ship - self.crossed_off
    }

    /// Decides open cells. `lines_of` gives the row and the column of each bit.
    #[inline]
    pub(super) fn decide(
        &mut self,
        lines_of: &[PerAxis<u8>],
        ship: Bits<N>,
        water: Bits<N>,
    ) -> Result<(), Clash> {
        debug_assert!(!ship.meets(water) && ((ship | water) - self.open).is_empty());
        self.ship |= ship;
        self.open -= ship | water;
        self.note_change(ship | water);
        for cell in ship.ones() {
            use_up_one(&mut self.need, &mut self.settled, lines_of[cell]);
        }
        for cell in water.ones() {
            use_up_one(&mut self.spare, &mut self.settled, lines_of[cell]);
        }
        self.check_settled_lines()
    }

    /// Has the sums of these cells looked at again.
    #[inline]
    pub(super) fn note_change(&mut self, cells: Bits<N>) {
        self.new_to_easy |= cells;
        self.new_to_medium |= cells;
    }

    /// Fails at a line that has overdrawn an allowance, and forgets those that are complete.
    #[inline]
    pub(super) fn check_settled_lines(&mut self) -> Result<(), Clash> {
        for line in self.settled_lines() {
            let need = self.need(line);
            let spare = self.spare(line);
            if need < 0 {
                return Err(Clash::Overfull(line));
            }
            if spare < 0 {
                return Err(Clash::Starved(line));
            }
            if need == 0 && spare == 0 {
                self.settled[line.axis] &= !(1 << line.index);
            }
        }
        Ok(())
    }

    /// How many more ship cells the line must take; more than it has if its tally is hidden.
    #[inline]
    pub(super) fn need(&self, line: Line) -> i8 {
        self.need[line.axis][line.index]
    }

    /// How many of the line's open cells must be water; more than it has if its tally is hidden.
    #[inline]
    pub(super) fn spare(&self, line: Line) -> i8 {
        self.spare[line.axis][line.index]
    }

    /// Whether the line's tally is shown.
    #[inline]
    pub(super) fn has_tally(&self, line: Line) -> bool {
        self.need(line) < UNLIMITED / 2
    }

    /// The rows, then the columns, whose open cells must be all water or all ship.
    #[inline]
    pub(super) fn settled_lines(&self) -> impl Iterator<Item = Line> + use<N> {
        let mut rest = u128::from(self.settled.rows) | u128::from(self.settled.cols) << 64;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let axis = if bit < 64 { Axis::Row } else { Axis::Col };
            Some(Line { axis, index: bit % 64 })
        })
    }
}

/// Takes one from the allowance of a cell's row and of its column, and notes any that runs out.
#[inline]
fn use_up_one(allowances: &mut Allowances, settled: &mut PerAxis<u64>, lines: PerAxis<u8>) {
    let row = &mut allowances.rows[usize::from(lines.rows)];
    *row -= 1;
    settled.rows |= u64::from(*row <= 0) << lines.rows;
    let col = &mut allowances.cols[usize::from(lines.cols)];
    *col -= 1;
    settled.cols |= u64::from(*col <= 0) << lines.cols;
}
