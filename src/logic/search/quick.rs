//! The quick search, for the usual puzzle: straight ships and every tally, on up to 15×15.
//!
//! It lays whole ships, and between them only counts lines and marks diagonal water. So it tries
//! more placements than the plain search does, but each takes a fraction of the time, and it has no
//! tables to build first.

use super::GaveUp;
use super::line_counts::{LANE, LONGEST_LINE, LineCounts, Lines};
use crate::board::{Axis, Bits, Cell, Fleet, Mark, PerAxis, Ship, Size};
use crate::rules::{Clues, Variant};

/// The distance in bits from a cell to the next one along its row, or its column.
const STEP: PerAxis<usize> = PerAxis { rows: 1, cols: LANE };

/// Whether this search can take the puzzle.
pub(super) fn suits(clues: &Clues) -> bool {
    let size = clues.size();
    let is_small = |tally: &Option<usize>| tally.is_some_and(|tally| tally <= LONGEST_LINE);
    clues.variant() == Variant::Classic
        && clues.rules.all_straight()
        && size.width().max(size.height()).max(clues.rules.kinds[0].size()) <= LONGEST_LINE
        && clues.rules.cell_count() <= size.area()
        && Axis::BOTH.into_iter().all(|axis| clues.tallies(axis).iter().all(is_small))
}

/// The solutions of a puzzle that [`suits`] it, up to `most`, if `budget` placements are enough.
pub(super) fn solutions(clues: &Clues, most: usize, budget: usize) -> Result<Vec<Fleet>, GaveUp> {
    // A word holds four rows.
    match clues.size().height() {
        ..=12 => Search::<3>::run(clues, most, budget),
        _ => Search::<4>::run(clues, most, budget),
    }
}

/// Where a ship lies.
#[derive(Clone, Copy)]
struct Place {
    /// The bit of its top or left end.
    start: u8,
    length: u8,
    axis: Axis,
}

impl Place {
    #[inline]
    fn new(start: usize, length: usize, axis: Axis) -> Self {
        Self { start: start as u8, length: length as u8, axis }
    }

    #[inline]
    fn bits(self) -> impl Iterator<Item = usize> {
        let start = usize::from(self.start);
        (0..usize::from(self.length)).map(move |nth| start + nth * STEP[self.axis])
    }

    fn ship(self) -> Ship {
        Ship::new(self.bits().map(|bit| Cell::new(bit / LANE, bit % LANE)))
    }
}

/// What is left of a puzzle once some ships are laid.
#[derive(Clone, Copy)]
struct Rest<const N: usize> {
    /// The cells that the other ships may take.
    free: Bits<N>,
    /// The cells that they must take.
    owed: Bits<N>,
    /// How many cells they take of each line.
    need: PerAxis<LineCounts>,
}

impl<const N: usize> Rest<N> {
    /// What is left after one more ship; `None` if that leads to a clash.
    #[inline(always)]
    fn after(mut self, place: Place) -> Option<Self> {
        let start = usize::from(place.start);
        let height = if place.axis == Axis::Col { usize::from(place.length) } else { 1 };
        let width = usize::from(place.length) + 1 - height;
        let rows = Lines::from(start / LANE, height);
        let cols = Lines::from(start % LANE, width);
        self.need.rows = self.need.rows.minus(rows.each(width))?;
        self.need.cols = self.need.cols.minus(cols.each(height))?;
        let body = rows.cells(Axis::Row) & cols.cells(Axis::Col);
        self.free -= grow(body);
        self.owed -= body;
        self.settled()
    }

    /// With all that the tallies and diagonal water show; `None` if they clash.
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
            let tight_rows = LineCounts::of(self.free, Axis::Row).minus(self.need.rows)?.zeros();
            let tight_cols = LineCounts::of(self.free, Axis::Col).minus(self.need.cols)?.zeros();
            let tight = tight_rows.cells(Axis::Row) | tight_cols.cells(Axis::Col);
            let newly_owed = (tight & self.free) - self.owed;
            if newly_owed.is_empty() {
                return Some(self);
            }
            self.owed |= newly_owed;
        }
    }
}

/// One search, and what it has found so far.
struct Search<const N: usize> {
    size: Size,
    /// The given middles.
    middles: Bits<N>,
    laid: Vec<Place>,
    /// For each length, how many ships are still to be laid.
    left: [u8; LONGEST_LINE + 1],
    /// For each length, the starts that an earlier branch has dealt with.
    tried: [PerAxis<Bits<N>>; LONGEST_LINE + 1],
    /// The places to try, for each ship in `laid` and the next. One list saves an allocation a step.
    choices: Vec<Place>,
    found: Vec<Fleet>,
    /// How many solutions are enough.
    most: usize,
    /// The placements that may still be tried.
    budget: usize,
}

impl<const N: usize> Search<N> {
    fn run(clues: &Clues, most: usize, budget: usize) -> Result<Vec<Fleet>, GaveUp> {
        let mut search = Self {
            size: clues.size(),
            middles: Bits::EMPTY,
            laid: Vec::with_capacity(clues.rules.ship_count()),
            left: [0; LONGEST_LINE + 1],
            tried: [PerAxis::from_fn(|_| Bits::EMPTY); LONGEST_LINE + 1],
            choices: Vec::with_capacity(clues.size().area()),
            found: Vec::new(),
            most,
            budget,
        };
        for kind in &clues.rules.kinds {
            search.left[kind.size()] += kind.count as u8;
        }
        if let Some(start) = search.load(clues) {
            search.explore(&start, clues.rules.kinds[0].size())?;
        }
        Ok(search.found)
    }

    /// `None` if a given end points off the board, or the clues clash.
    fn load(&mut self, clues: &Clues) -> Option<Rest<N>> {
        let size = self.size;
        let mut rest = Rest {
            free: size.cells().map(bit_of).collect(),
            owed: Bits::EMPTY,
            need: PerAxis::default(),
        };
        for line in size.lines() {
            let tally = LineCounts::in_line(line.index, clues.tally(line)?);
            rest.need[line.axis] = rest.need[line.axis].plus(tally);
        }
        for (cell, mark) in clues.given_cells() {
            let mut piece = Bits::one(bit_of(cell));
            let around = grow(piece);
            if let Some(heading) = mark.heading() {
                let next = cell.moved(heading.down, heading.right);
                piece |= Bits::one(bit_of(next.filter(|&next| size.contains(next))?));
            }
            match mark {
                Mark::Water => rest.free -= piece,
                Mark::Ship => {}
                Mark::Middle => self.middles |= piece,
                _ => rest.free -= around - piece,
            }
            if mark.is_ship() {
                rest.owed |= piece;
            }
        }
        rest.settled()
    }

    /// Finds the ways to lay the ships that are left. None is longer than `longest`.
    fn explore(&mut self, rest: &Rest<N>, longest: usize) -> Result<(), GaveUp> {
        let Some(longest) = self.left[..=longest].iter().rposition(|&count| count > 0) else {
            if rest.need == PerAxis::default() {
                let ships = self.laid.iter().map(|place| place.ship()).collect();
                self.found.push(Fleet::new(self.size, ships, Vec::new()));
            }
            return Ok(());
        };
        let first = self.choices.len();
        self.add_choices(rest, longest);
        let tried_before = self.tried[longest];
        for index in first..self.choices.len() {
            if self.found.len() >= self.most {
                break;
            }
            self.budget = self.budget.checked_sub(1).ok_or(GaveUp)?;
            let place = self.choices[index];
            let length = usize::from(place.length);
            if let Some(next) = rest.after(place) {
                self.laid.push(place);
                self.left[length] -= 1;
                self.explore(&next, longest)?;
                self.left[length] += 1;
                self.laid.pop();
            }
            if length == longest {
                self.tried[longest][place.axis] |= Bits::one(place.start.into());
            }
        }
        self.tried[longest] = tried_before;
        self.choices.truncate(first);
        Ok(())
    }

    /// Adds places of which every solution has one: those over the first cell that is owed, or those
    /// of the longest ship if they are fewer.
    #[inline(never)]
    fn add_choices(&mut self, rest: &Rest<N>, longest: usize) {
        let first = self.choices.len();
        let owed = rest.owed.first_only();
        let starts = PerAxis {
            rows: self.fit_along(Axis::Row, rest, longest, owed),
            cols: self.fit_along(Axis::Col, rest, longest, owed),
        };
        let over_owed = self.choices.len() - first;
        if owed.any() && over_owed <= 1 {
            return;
        }
        // The last few places cannot hold all the ships of the length.
        let places = starts.rows.len() + starts.cols.len();
        let worth_trying = (places + 1).saturating_sub(self.left[longest].into());
        if owed.any() && over_owed <= worth_trying {
            return;
        }
        self.choices.truncate(first);
        for axis in Axis::BOTH {
            self.add_places(starts[axis], longest, axis);
        }
        self.choices.truncate(first + worth_trying);
    }

    /// Adds the places along an axis that cover `cell`, if it is not empty. Returns the starts from
    /// which the longest ship fits. A one-cell ship counts as lying along its row.
    #[inline(always)]
    fn fit_along(&mut self, axis: Axis, rest: &Rest<N>, longest: usize, cell: Bits<N>) -> Bits<N> {
        let step = STEP[axis];
        // A ship neither starts nor ends on a given middle, or right beside a cell that is owed.
        let no_start = self.middles | rest.owed << step;
        let mut no_end = self.middles | rest.owed >> step;
        let mut starts = Bits::EMPTY;
        if axis == Axis::Row && self.left[1] > 0 {
            let no_single = no_start | no_end | rest.owed << LANE | rest.owed >> LANE;
            starts = rest.free - no_single - self.tried[1].rows;
            self.add_places(starts & cell, 1, axis);
        }
        let mut runs = rest.free;
        let mut over_cell = cell;
        let mut need = rest.need[axis];
        for length in 2..=longest {
            need = need.one_less();
            runs = (rest.free & runs >> step) - need.zeros().cells(axis);
            no_end = no_end >> step;
            over_cell |= over_cell >> step;
            starts = runs - no_start - no_end - self.tried[length][axis];
            if self.left[length] > 0 {
                self.add_places(starts & over_cell, length, axis);
            }
        }
        starts
    }

    #[inline(always)]
    fn add_places(&mut self, starts: Bits<N>, length: usize, axis: Axis) {
        if starts.any() {
            for start in starts.ones() {
                self.choices.push(Place::new(start, length, axis));
            }
        }
    }
}

#[inline]
fn bit_of(cell: Cell) -> usize {
    cell.row * LANE + cell.col
}

/// The cells and all that share a side or a corner with them.
#[inline(always)]
fn grow<const N: usize>(cells: Bits<N>) -> Bits<N> {
    let wide = cells | cells << 1 | cells >> 1;
    wide | wide << LANE | wide >> LANE
}

/// The cells that are one diagonal step from any of `cells`.
#[inline(always)]
fn diagonals<const N: usize>(cells: Bits<N>) -> Bits<N> {
    let beside = cells << 1 | cells >> 1;
    beside << LANE | beside >> LANE
}
