//! The clues of a solo puzzle.
//!
//! A fleet is hidden on the board. A tally beside a row or column counts its ship cells, and may
//! be left out. A given shows what one cell holds. Ships never touch, and ships of one shape are
//! interchangeable.

use std::sync::Arc;

use super::{Fact, Fault, Kinds, Problem, Rules};
use crate::board::{Axis, Cell, Fleet, Grid, Line, Mark, PerAxis, Size};
use crate::error::{Result, refuse};

/// A tally over this is a slip of the pen, and is refused. A smaller one that is too big for its
/// line only leaves the puzzle with no solution.
const MAX_TALLY: usize = 99;

/// All that a solver is told: the rules, the tallies and the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clues {
    pub rules: Arc<Rules>,
    /// One for each line; `None` where it is hidden.
    tallies: PerAxis<Vec<Option<usize>>>,
    pub givens: Grid<Mark>,
}

/// One tally or one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Tally(Line, usize),
    Given(Cell, Mark),
}

/// Tallies of one axis that cannot add up to the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadSum {
    pub axis: Axis,
    pub sum: usize,
}

impl Clue {
    pub fn fact(self, size: Size) -> Fact {
        match self {
            Self::Tally(line, count) => {
                Fact::Cells { cells: line.cells(size).collect(), kinds: Kinds::ALL, count }
            }
            Self::Given(cell, mark @ (Mark::Water | Mark::Ship)) => {
                Fact::cell(cell, mark.is_ship())
            }
            Self::Given(cell, piece) => Fact::Piece { cell, piece },
        }
    }
}

impl Clues {
    /// Fails if the rules have no puzzles, or the tallies or the givens do not suit the board.
    pub fn new(
        rules: Arc<Rules>,
        rows: Vec<Option<usize>>,
        cols: Vec<Option<usize>>,
        givens: Grid<Mark>,
    ) -> Result<Self> {
        rules.check_for_puzzles()?;
        let size = rules.size;
        if givens.size() != size {
            refuse!(
                "error-givens-size",
                grid = givens.size().to_string(),
                board = size.to_string()
            );
        }
        check_tallies(&rows, Axis::Row, size)?;
        check_tallies(&cols, Axis::Col, size)?;
        check_givens(&givens, &rules)?;
        Ok(Self { rules, tallies: PerAxis { rows, cols }, givens })
    }

    /// A puzzle with no clue yet.
    pub fn blank(rules: Arc<Rules>) -> Self {
        let size = rules.size;
        Self {
            tallies: PerAxis::from_fn(|axis| vec![None; size.count(axis)]),
            givens: Grid::filled(size, Mark::Unknown),
            rules,
        }
    }

    /// A puzzle with the same rules and only these clues.
    pub fn only(&self, clues: impl IntoIterator<Item = Clue>) -> Self {
        let mut fewer = Self::blank(self.rules.clone());
        for clue in clues {
            fewer.add(clue);
        }
        fewer
    }

    pub fn add(&mut self, clue: Clue) {
        match clue {
            Clue::Tally(line, count) => self.tallies[line.axis][line.index] = Some(count),
            Clue::Given(cell, mark) => self.givens[cell] = mark,
        }
    }

    pub fn size(&self) -> Size {
        self.rules.size
    }

    pub fn tallies(&self, axis: Axis) -> &[Option<usize>] {
        &self.tallies[axis]
    }

    pub fn tally(&self, line: Line) -> Option<usize> {
        self.tallies(line.axis)[line.index]
    }

    pub fn given_cells(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.givens
            .iter()
            .filter(|&(_, &mark)| mark != Mark::Unknown)
            .map(|(cell, &mark)| (cell, mark))
    }

    /// Every tally, then every given.
    pub fn list(&self) -> Vec<Clue> {
        let tallies =
            self.size().lines().filter_map(|line| Some(Clue::Tally(line, self.tally(line)?)));
        tallies.chain(self.given_cells().map(|(cell, mark)| Clue::Given(cell, mark))).collect()
    }

    pub fn facts(&self) -> Vec<Fact> {
        self.list().into_iter().map(|clue| clue.fact(self.size())).collect()
    }

    /// What the puzzle would show for each cell of `fleet`.
    pub fn pieces_of(&self, fleet: &Fleet) -> Grid<Mark> {
        let pieces = fleet.pieces();
        if self.rules.all_straight() {
            return pieces;
        }
        pieces.map(|&mark| if mark.needs_straight_ships() { Mark::Ship } else { mark })
    }

    /// An axis whose tallies are too many or too few for the fleet, whatever the hidden ones are.
    pub fn bad_sum(&self) -> Option<BadSum> {
        let total = self.rules.cell_count();
        for axis in Axis::BOTH {
            let sum: usize = self.tallies(axis).iter().flatten().sum();
            let hidden = self.tallies(axis).iter().filter(|tally| tally.is_none()).count();
            let most = sum + hidden * self.size().count(axis.other());
            if !(sum..=most).contains(&total) {
                return Some(BadSum { axis, sum });
            }
        }
        None
    }

    /// The clues that a drawing does not meet. Its ships must lie on this board.
    pub fn faults(&self, drawn: &Fleet) -> Vec<Fault> {
        let pieces = drawn.pieces();
        let mut faults = Vec::new();
        for clue in self.list() {
            match clue {
                Clue::Tally(line, wanted) => {
                    let found = pieces.ship_cells_in(line);
                    if found != wanted {
                        let cells = line.cells(self.size()).collect();
                        faults.push(Fault::new(Problem::Tally { line, wanted, found }, cells));
                    }
                }
                Clue::Given(cell, mark) => {
                    if !mark.admits(pieces[cell]) {
                        faults.push(Fault::new(Problem::Given(mark), vec![cell]));
                    }
                }
            }
        }
        faults
    }
}

/// Fails unless there is one tally, shown or hidden, for each line of the axis.
fn check_tallies(tallies: &[Option<usize>], axis: Axis, size: Size) -> Result<()> {
    let count = size.count(axis);
    if tallies.len() != count {
        match axis {
            Axis::Row => refuse!("error-row-tally-count", count = count, tallies = tallies.len()),
            Axis::Col => {
                refuse!("error-column-tally-count", count = count, tallies = tallies.len())
            }
        }
    }
    if let Some(&tally) = tallies.iter().flatten().find(|&&tally| tally > MAX_TALLY) {
        refuse!("error-tally-far-too-big", tally = tally);
    }
    Ok(())
}

/// Fails at the first given that no puzzle under these rules can show.
fn check_givens(givens: &Grid<Mark>, rules: &Rules) -> Result<()> {
    let straight = rules.all_straight();
    let is_allowed = |mark: Mark| mark != Mark::Mine && (straight || !mark.needs_straight_ships());
    let Some((cell, mark)) = givens.iter().find(|&(_, &mark)| !is_allowed(mark)) else {
        return Ok(());
    };
    let row = cell.row + 1;
    let column = cell.col + 1;
    let glyph = mark.glyph().to_string();
    if straight {
        refuse!("error-given-not-allowed", row = row, column = column, glyph = glyph);
    }
    refuse!("error-given-not-allowed-if-bent", row = row, column = column, glyph = glyph)
}
