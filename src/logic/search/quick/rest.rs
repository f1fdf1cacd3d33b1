//! What is left of a puzzle once some ships are laid, and what its tallies then show.

use super::line_counts::{LANE, LineCounts, Lines};
use crate::board::{Axis, Bits, Cell, Mark, PerAxis, Ship};
use crate::rules::Clues;

/// The distance in bits from a cell to the next one along its row, or its column.
pub(super) const STEP: PerAxis<usize> = PerAxis { rows: 1, cols: LANE };

/// Where a ship lies. A one-cell ship counts as lying along its row.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The bit of its top or left end.
    pub start: usize,
    pub length: usize,
    pub axis: Axis,
}

impl Place {
    /// The first of the straight ships that these cells make up, if there is any.
    #[inline]
    pub fn first_in<const N: usize>(cells: Bits<N>) -> Option<Self> {
        let start = cells.first()?;
        let goes_down = cells >> LANE;
        let (axis, goes_on) =
            if goes_down.has(start) { (Axis::Col, goes_down) } else { (Axis::Row, cells >> 1) };
        let mut place = Self { start, length: 1, axis };
        while goes_on.has(place.end()) {
            place.length += 1;
        }
        Some(place)
    }

    /// The bit of its bottom or right end.
    #[inline]
    pub fn end(self) -> usize {
        self.start + (self.length - 1) * STEP[self.axis]
    }

    pub fn ship(self) -> Ship {
        let bits = (0..self.length).map(|nth| self.start + nth * STEP[self.axis]);
        Ship::new(bits.map(|bit| Cell::new(bit / LANE, bit % LANE)))
    }
}

/// The board for the ships that are still to be laid.
#[derive(Clone, Copy)]
pub(super) struct Rest<const N: usize> {
    /// The cells that they may take.
    pub free: Bits<N>,
    /// Those of them that they must take.
    pub owed: Bits<N>,
    /// How many cells they take of each line.
    pub need: PerAxis<LineCounts>,
}

impl<const N: usize> Rest<N> {
    /// A whole puzzle, and its given middles. `None` if its clues clash.
    pub fn at_start(clues: &Clues) -> Option<(Self, Bits<N>)> {
        let size = clues.size();
        let rows = Lines::run(0, size.height()).cells(Axis::Row);
        let cols = Lines::run(0, size.width()).cells(Axis::Col);
        let mut rest = Self { free: rows & cols, owed: Bits::EMPTY, need: PerAxis::default() };
        for line in size.lines() {
            let tally = LineCounts::in_line(line.index, clues.tally(line)?);
            rest.need[line.axis] = rest.need[line.axis].plus(tally);
        }
        let mut middles = Bits::EMPTY;
        for (cell, mark) in clues.given_cells() {
            let mut piece = only(cell);
            let around = grow(piece);
            if let Some(heading) = mark.heading() {
                let next = cell.moved(heading.down, heading.right);
                piece |= only(next.filter(|&next| size.contains(next))?);
            }
            match mark {
                Mark::Water => rest.free -= piece,
                Mark::Ship => {}
                Mark::Middle => middles |= piece,
                _ => rest.free -= around - piece,
            }
            if mark.is_ship() {
                rest.owed |= piece;
            }
        }
        Some((rest.settled()?, middles))
    }

    /// What is left after one more ship; `None` if that leads to a clash.
    #[inline(always)]
    pub fn after(mut self, place: Place) -> Option<Self> {
        let body = self.take(place)?;
        self.free -= grow(body);
        self.settled()
    }

    /// Takes a ship's cells off the board and off the needs of their lines, and returns them. `None` if
    /// a line needs fewer.
    #[inline(always)]
    pub fn take(&mut self, place: Place) -> Option<Bits<N>> {
        let height = if place.axis == Axis::Col { place.length } else { 1 };
        let width = place.length + 1 - height;
        let rows = Lines::run(place.start / LANE, height);
        let cols = Lines::run(place.start % LANE, width);
        self.need.rows = self.need.rows.minus(rows.each(width))?;
        self.need.cols = self.need.cols.minus(cols.each(height))?;
        let body = rows.cells(Axis::Row) & cols.cells(Axis::Col);
        self.free -= body;
        self.owed -= body;
        Some(body)
    }

    /// With all that full lines, tight lines, spare cells and diagonal water show; `None` if they clash.
    #[inline(always)]
    fn settled(mut self) -> Option<Self> {
        loop {
            let full_rows = self.need.rows.minus(LineCounts::of(self.owed, Axis::Row))?.zeros();
            let full_cols = self.need.cols.minus(LineCounts::of(self.owed, Axis::Col))?.zeros();
            let full = full_rows.cells(Axis::Row) | full_cols.cells(Axis::Col);
            self.free -= (full - self.owed) | diagonals(self.owed);
            if (self.owed - self.free).any() {
                return None;
            }
            let spare = PerAxis {
                rows: LineCounts::of(self.free, Axis::Row).minus(self.need.rows)?,
                cols: LineCounts::of(self.free, Axis::Col).minus(self.need.cols)?,
            };
            let tight = spare.rows.zeros().cells(Axis::Row) | spare.cols.zeros().cells(Axis::Col);
            let newly_owed = (tight & self.free) - self.owed;
            if newly_owed.any() {
                self.owed |= newly_owed;
                continue;
            }
            let too_costly = self.too_costly(spare);
            if too_costly.is_empty() {
                return Some(self);
            }
            self.free -= too_costly;
        }
    }

    /// The free cells that are diagonal to two free cells of a line that can spare one at most.
    #[inline(always)]
    fn too_costly(&self, spare: PerAxis<LineCounts>) -> Bits<N> {
        let scarce = |axis: Axis| spare[axis].one_less().zeros().cells(axis) & self.free;
        let in_rows = scarce(Axis::Row);
        let in_cols = scarce(Axis::Col);
        let between_in_row = in_rows << 1 & in_rows >> 1;
        let between_in_col = in_cols << LANE & in_cols >> LANE;
        let above_or_below = between_in_row << LANE | between_in_row >> LANE;
        (above_or_below | between_in_col << 1 | between_in_col >> 1) & self.free
    }

    /// The cells that are owed, and make up ships that cannot grow.
    #[inline(always)]
    pub fn finished(&self) -> Bits<N> {
        let mut finished = self.owed;
        let mut growing = self.free - self.owed;
        loop {
            growing = sides(growing) & finished;
            if growing.is_empty() {
                return finished;
            }
            finished -= growing;
        }
    }
}

#[inline]
fn only<const N: usize>(cell: Cell) -> Bits<N> {
    Bits::one(cell.row * LANE + cell.col)
}

// `Frame` has these three too. Here the length of a row is a constant, and what leaves the board is not
// cut off, as it is only ever taken from cells that are on it, or met with them.

/// The cells and all that share a side or a corner with them.
#[inline(always)]
fn grow<const N: usize>(cells: Bits<N>) -> Bits<N> {
    let wide = cells | cells << 1 | cells >> 1;
    wide | wide << LANE | wide >> LANE
}

/// The cells that are one step across or down from any of `cells`.
#[inline(always)]
pub(super) fn sides<const N: usize>(cells: Bits<N>) -> Bits<N> {
    cells << 1 | cells >> 1 | cells << LANE | cells >> LANE
}

/// The cells that are one diagonal step from any of `cells`.
#[inline(always)]
fn diagonals<const N: usize>(cells: Bits<N>) -> Bits<N> {
    let beside = cells << 1 | cells >> 1;
    beside << LANE | beside >> LANE
}
