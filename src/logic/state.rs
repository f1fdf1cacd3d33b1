//! A puzzle part of the way to its solution.

use super::Clash;
use crate::board::{Axis, Bits, Line, PerAxis};
use crate::limits::{MAX_KINDS, MAX_SIDE};

/// The allowance of a line with a hidden tally. No line is long enough to use up half of it.
const UNLIMITED: i8 = 120;

/// For each line, how many more cells of one sort it may take.
pub(super) type Allowances = PerAxis<[i8; MAX_SIDE]>;

/// A bit for each row and each column.
type LineSet = PerAxis<u64>;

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
    /// The lines that may take no more ship cells.
    full: LineSet,
    /// The lines that may take no more water.
    tight: LineSet,
    /// The cells that have changed since a variant's easy techniques last went over its sums.
    pub(super) new_to_easy: Bits<N>,
    /// The same for its medium ones.
    pub(super) new_to_medium: Bits<N>,
    /// The cells that have changed since no pair of lines had anything to add.
    pub(super) new_to_pairs: Bits<N>,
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
            full: LineSet::default(),
            tight: LineSet::default(),
            new_to_easy: cells,
            new_to_medium: cells,
            new_to_pairs: cells,
        }
    }

    /// Gives a line of `length` cells its tally, before any cell is decided.
    pub(super) fn set_tally(&mut self, line: Line, tally: usize, length: usize) {
        self.need[line.axis][line.index] = tally as i8;
        self.spare[line.axis][line.index] = length as i8 - tally as i8;
        self.full[line.axis] |= u64::from(tally == 0) << line.index;
        self.tight[line.axis] |= u64::from(tally >= length) << line.index;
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
        let is_overfull = use_up(&mut self.need, &mut self.full, lines_of, ship);
        let is_starved = use_up(&mut self.spare, &mut self.tight, lines_of, water);
        if is_overfull || is_starved { self.check_allowances() } else { Ok(()) }
    }

    /// Has the sums and the lines of these cells looked at again.
    #[inline]
    pub(super) fn note_change(&mut self, cells: Bits<N>) {
        self.new_to_easy |= cells;
        self.new_to_medium |= cells;
        self.new_to_pairs |= cells;
    }

    /// Fails at the first line that has overdrawn an allowance.
    pub(super) fn check_allowances(&self) -> Result<(), Clash> {
        for line in lines_in(PerAxis::from_fn(|axis| self.full[axis] | self.tight[axis])) {
            if self.need(line) < 0 {
                return Err(Clash::Overfull(line));
            }
            if self.spare(line) < 0 {
                return Err(Clash::Starved(line));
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
        lines_in(PerAxis::from_fn(|axis| self.full[axis] ^ self.tight[axis]))
    }
}

/// The rows of a set, then its columns.
#[inline]
fn lines_in(set: LineSet) -> impl Iterator<Item = Line> {
    let mut rest = u128::from(set.rows) | u128::from(set.cols) << 64;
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

/// Takes each of the cells from the allowances of its row and its column, and adds the lines that
/// run out to `spent`. Says whether one is overdrawn.
#[inline]
fn use_up<const N: usize>(
    allowances: &mut Allowances,
    spent: &mut LineSet,
    lines_of: &[PerAxis<u8>],
    cells: Bits<N>,
) -> bool {
    // Copies, which can stay in registers.
    let PerAxis { mut rows, mut cols } = *spent;
    let mut signs = 0;
    for cell in cells.ones() {
        let lines = lines_of[cell];
        let row = &mut allowances.rows[usize::from(lines.rows)];
        *row -= 1;
        rows |= u64::from(*row == 0) << lines.rows;
        let col = &mut allowances.cols[usize::from(lines.cols)];
        *col -= 1;
        cols |= u64::from(*col == 0) << lines.cols;
        signs |= *row | *col;
    }
    *spent = PerAxis { rows, cols };
    signs < 0
}
