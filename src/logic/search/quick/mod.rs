//! The quick search, for the usual puzzle: straight ships and every tally, on up to 15×15.
//!
//! It lays whole ships, and between them only counts lines and marks diagonal water. So it tries
//! more placements than the plain search does, but each takes a fraction of the time, and it has no
//! tables to build first.

mod line_counts;
mod rest;

use line_counts::LONGEST_LINE;
use rest::{Place, Rest, STEP, sides};

use super::GaveUp;
use crate::board::{Axis, Bits, Fleet, PerAxis, Size};
use crate::rules::{Clues, Variant};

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
        let Some((start, middles)) = Rest::at_start(clues) else { return Ok(Vec::new()) };
        let mut search = Self {
            size: clues.size(),
            middles,
            laid: Vec::with_capacity(clues.rules.ship_count()),
            left: [0; LONGEST_LINE + 1],
            tried: [PerAxis::from_fn(|_| Bits::EMPTY); LONGEST_LINE + 1],
            choices: Vec::new(),
            found: Vec::new(),
            most,
            budget,
        };
        for kind in &clues.rules.kinds {
            // A fleet that `suits` has no more ships than the 225 cells.
            search.left[kind.size()] += kind.count as u8;
        }
        search.explore(start, clues.rules.kinds[0].size())?;
        Ok(search.found)
    }

    /// Finds the ways to lay the ships that are left, of which none is longer than `longest`. It may
    /// leave more ships in `laid`, which the caller removes.
    fn explore(&mut self, mut rest: Rest<N>, longest: usize) -> Result<(), GaveUp> {
        if self.lay_finished(&mut rest).is_none() {
            return Ok(());
        }
        match self.left[..=longest].iter().rposition(|&count| count > 0) {
            Some(longest) => return self.branch(&rest, longest),
            None if rest.need == PerAxis::default() => {
                let ships = self.laid.iter().map(|place| place.ship()).collect();
                self.found.push(Fleet::new(self.size, ships, Vec::new()));
            }
            None => {}
        }
        Ok(())
    }

    /// Lays the ships that cannot grow; `None` if one of them cannot be in the fleet.
    #[inline(always)]
    fn lay_finished(&mut self, rest: &mut Rest<N>) -> Option<()> {
        let mut finished = rest.finished();
        while let Some(place) = Place::first_in(finished) {
            let ends_on_middle = self.middles.has(place.start) || self.middles.has(place.end());
            let was_tried = self.tried[place.length][place.axis].has(place.start);
            if ends_on_middle || was_tried || self.left[place.length] == 0 {
                return None;
            }
            self.lay(place);
            finished -= rest.take(place)?;
        }
        Some(())
    }

    #[inline]
    fn lay(&mut self, place: Place) {
        self.left[place.length] -= 1;
        self.laid.push(place);
    }

    /// Tries each of some places for the next ship. The longest that is left has `longest` cells.
    #[inline(always)]
    fn branch(&mut self, rest: &Rest<N>, longest: usize) -> Result<(), GaveUp> {
        let first_choice = self.choices.len();
        self.add_choices(rest, longest);
        let tried_before = self.tried[longest];
        let left_before = self.left;
        let laid_before = self.laid.len();
        for index in first_choice..self.choices.len() {
            if self.found.len() >= self.most {
                break;
            }
            self.budget = self.budget.checked_sub(1).ok_or(GaveUp)?;
            let place = self.choices[index];
            if let Some(next) = rest.after(place) {
                self.lay(place);
                self.explore(next, longest)?;
                self.left = left_before;
                self.laid.truncate(laid_before);
            }
            // Without this, ships of one length would be found in each of their orders.
            if place.length == longest {
                self.tried[longest][place.axis] |= Bits::one(place.start);
            }
        }
        self.tried[longest] = tried_before;
        self.choices.truncate(first_choice);
        Ok(())
    }

    /// Adds places of which every solution has one: those over the first cell that is owed, or those
    /// of the longest ship if they are fewer.
    fn add_choices(&mut self, rest: &Rest<N>, longest: usize) {
        let first = self.choices.len();
        let owed = rest.owed.first_only();
        let starts = PerAxis {
            rows: self.fit_along(Axis::Row, rest, longest, owed),
            cols: self.fit_along(Axis::Col, rest, longest, owed),
        };
        // The last few places cannot hold all the ships of the length.
        let places = starts.rows.len() + starts.cols.len();
        let worth_trying = (places + 1).saturating_sub(self.left[longest].into());
        if owed.any() && self.choices.len() - first <= worth_trying {
            return;
        }
        // The places over the owed cell give way to those of the longest ship.
        self.choices.truncate(first);
        for axis in Axis::BOTH {
            self.add_places(starts[axis], longest, axis);
        }
        self.choices.truncate(first + worth_trying);
    }

    /// Works out where each length fits along an axis, as each builds on the one before. Adds the places
    /// that cover `owed_cell`, which has one cell or none. Returns the starts of the longest ship.
    #[inline(always)]
    fn fit_along(
        &mut self,
        axis: Axis,
        rest: &Rest<N>,
        longest: usize,
        owed_cell: Bits<N>,
    ) -> Bits<N> {
        let mut starts = Bits::EMPTY;
        if axis == Axis::Row && self.left[1] > 0 {
            starts = rest.free - self.middles - sides(rest.owed) - self.tried[1].rows;
            self.add_places(starts & owed_cell, 1, axis);
        }
        let step = STEP[axis];
        // A ship neither starts nor ends on a given middle, or right beside a cell that is owed.
        let no_start = self.middles | rest.owed << step;
        let mut no_end = self.middles | rest.owed >> step;
        let mut runs = rest.free;
        let mut over_cell = owed_cell;
        let mut need = rest.need[axis];
        for length in 2..=longest {
            need = need.one_less();
            let lines_that_need_less = need.zeros().cells(axis);
            runs = (rest.free & runs >> step) - lines_that_need_less;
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
        // Most sets are empty, and this is quicker than a look at each word.
        if starts.any() {
            for start in starts.ones() {
                self.choices.push(Place { start, length, axis });
            }
        }
    }
}
