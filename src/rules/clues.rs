//! The clues of a solo puzzle.
//!
//! A fleet is hidden on the board. A tally beside a row or column counts its ship cells, and may
//! be left out. A given shows what one cell holds. Ships never touch, and ships of one shape are
//! interchangeable. A [`Variant`] changes what the tallies count, or has other clues in their place.

use std::sync::Arc;

use super::{Backdrop, Fact, Fault, Kinds, Placements, Problem, Rules, Variant};
use crate::board::{Axis, Cell, Fleet, Grid, Line, Mark, PerAxis, Ship, Size};
use crate::error::{Result, refuse};

/// A tally over this is a slip of the pen, and is refused. A smaller one that is too big for its
/// line only leaves the puzzle with no solution.
const MAX_TALLY: usize = 99;
/// The same for a sum of digits.
const MAX_SUM: usize = 999;

/// All that a solver is told: the rules, the tallies, the givens, and what a variant adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clues {
    pub rules: Arc<Rules>,
    /// One for each line; `None` where it is hidden, or the variant has none.
    tallies: PerAxis<Vec<Option<usize>>>,
    /// A cell with a Minesweeper number is given as water.
    pub givens: Grid<Mark>,
    backdrop: Backdrop,
}

/// One clue that a setter can add or take away. Digits and Retrograde pieces are not among them, as
/// every cell has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Tally(Line, usize),
    Given(Cell, Mark),
    /// The cell is water, with so many ship cells round it.
    Number(Cell, usize),
}

/// Tallies of one axis that cannot add up to the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadSum {
    pub axis: Axis,
    pub sum: usize,
}

impl Clues {
    /// A classic puzzle. Fails as [`Clues::of_variant`] does.
    pub fn new(
        rules: Arc<Rules>,
        rows: Vec<Option<usize>>,
        cols: Vec<Option<usize>>,
        givens: Grid<Mark>,
    ) -> Result<Self> {
        Self::of_variant(rules, PerAxis { rows, cols }, givens, Backdrop::Blank)
    }

    /// Fails if the rules have no such puzzles, or a clue does not suit the board or the variant.
    /// A cell with a number is made water, whatever `givens` has there.
    pub fn of_variant(
        rules: Arc<Rules>,
        tallies: PerAxis<Vec<Option<usize>>>,
        mut givens: Grid<Mark>,
        backdrop: Backdrop,
    ) -> Result<Self> {
        backdrop.variant().check_rules(&rules)?;
        let size = rules.size;
        if givens.size() != size {
            refuse!(
                "error-givens-size",
                grid = givens.size().to_string(),
                board = size.to_string()
            );
        }
        for axis in Axis::BOTH {
            check_tallies(&tallies[axis], axis, size, backdrop.variant())?;
        }
        check_givens(&givens, &rules)?;
        backdrop.check(size)?;
        if let Backdrop::Numbers(numbers) = &backdrop {
            for cell in numbers.cells_where(Option::is_some) {
                givens[cell] = Mark::Water;
            }
        }
        Ok(Self { rules, tallies, givens, backdrop })
    }

    /// Fails as [`Clues::of_variant`] does, after clues have been added.
    pub fn checked(self) -> Result<Self> {
        Self::of_variant(self.rules, self.tallies, self.givens, self.backdrop)
    }

    /// A classic puzzle with no clue yet.
    #[cfg(test)]
    pub fn blank(rules: Arc<Rules>) -> Self {
        Self::blank_on(rules, Backdrop::Blank)
    }

    /// A puzzle that has the digits or the pieces of a backdrop, and no [`Clue`] yet.
    pub fn blank_on(rules: Arc<Rules>, backdrop: Backdrop) -> Self {
        let size = rules.size;
        Self {
            tallies: PerAxis::from_fn(|axis| vec![None; size.count(axis)]),
            givens: Grid::filled(size, Mark::Unknown),
            backdrop: match backdrop {
                Backdrop::Numbers(_) => Backdrop::Numbers(Grid::filled(size, None)),
                other => other,
            },
            rules,
        }
    }

    /// A puzzle with the same rules, digits and pieces, and only these clues.
    pub fn only(&self, clues: impl IntoIterator<Item = Clue>) -> Self {
        let mut fewer = Self::blank_on(self.rules.clone(), self.backdrop.clone());
        for clue in clues {
            fewer.add(clue);
        }
        fewer
    }

    /// The clue must be one that the variant has.
    pub fn add(&mut self, clue: Clue) {
        match clue {
            Clue::Tally(line, count) => self.tallies[line.axis][line.index] = Some(count),
            Clue::Given(cell, mark) => self.givens[cell] = mark,
            Clue::Number(cell, count) => {
                self.givens[cell] = Mark::Water;
                self.set_number(cell, Some(count as u8));
            }
        }
    }

    /// Takes away the given or the number of a cell.
    pub fn clear(&mut self, cell: Cell) {
        self.givens[cell] = Mark::Unknown;
        self.set_number(cell, None);
    }

    pub fn hide(&mut self, line: Line) {
        self.tallies[line.axis][line.index] = None;
    }

    /// Changes a digit of a Digital puzzle, and its tallies so that they suit these marks.
    pub fn set_digit(&mut self, cell: Cell, digit: u8, solution: &Grid<Mark>) {
        if let Backdrop::Digits(digits) = &mut self.backdrop {
            digits[cell] = digit;
        }
        for line in Axis::BOTH.map(|axis| Line { axis, index: axis.of(cell) }) {
            if self.tally(line).is_some() {
                self.add(Clue::Tally(line, self.tally_under(solution, line)));
            }
        }
    }

    /// Changes a piece of a Retrograde puzzle.
    pub fn set_piece(&mut self, cell: Cell, piece: Mark) {
        if let Backdrop::Pieces(pieces) = &mut self.backdrop {
            pieces[cell] = piece;
        }
    }

    fn set_number(&mut self, cell: Cell, number: Option<u8>) {
        if let Backdrop::Numbers(numbers) = &mut self.backdrop {
            numbers[cell] = number;
        }
    }

    pub fn backdrop(&self) -> &Backdrop {
        &self.backdrop
    }

    pub fn variant(&self) -> Variant {
        self.backdrop.variant()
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
        let cells = self.givens.cells_where(|&mark| mark != Mark::Unknown);
        cells.into_iter().map(|cell| (cell, self.givens[cell]))
    }

    /// The givens that are shown as such: a cell with a number has none.
    pub fn givens_without_numbers(&self) -> Grid<Mark> {
        Grid::from_fn(self.size(), |cell| match self.backdrop.number(cell) {
            Some(_) => Mark::Unknown,
            None => self.givens[cell],
        })
    }

    /// Every tally, then every given and number.
    pub fn list(&self) -> Vec<Clue> {
        let tallies =
            self.size().lines().filter_map(|line| Some(Clue::Tally(line, self.tally(line)?)));
        tallies.chain(self.given_cells().map(|(cell, _)| self.in_cell(cell))).collect()
    }

    /// The number or the given of one of [`Clues::given_cells`].
    pub fn in_cell(&self, cell: Cell) -> Clue {
        match self.backdrop.number(cell) {
            Some(count) => Clue::Number(cell, count),
            None => Clue::Given(cell, self.givens[cell]),
        }
    }

    /// All that the puzzle says about its fleet.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for clue in self.list() {
            self.add_facts(clue, &mut facts);
        }
        for cell in self.size().cells() {
            facts.extend(self.backdrop.piece(cell).map(|piece| Fact::PieceOrWater { cell, piece }));
        }
        facts
    }

    /// Adds what one clue says to `facts`.
    pub fn add_facts(&self, clue: Clue, facts: &mut Vec<Fact>) {
        let size = self.size();
        match clue {
            Clue::Tally(line, total) if self.variant() == Variant::Digital => {
                let weights = line.cells(size).map(|cell| self.backdrop.weight(cell)).collect();
                facts.push(Fact::Sum { cells: line.cells(size).collect(), weights, total });
            }
            Clue::Tally(line, count) => {
                let cells = line.cells(size).collect();
                facts.push(Fact::Cells { cells, kinds: Kinds::ALL, count });
            }
            Clue::Given(cell, mark @ (Mark::Water | Mark::Ship)) => {
                facts.push(Fact::cell(cell, mark.is_ship()));
            }
            Clue::Given(cell, piece) => facts.push(Fact::Piece { cell, piece }),
            Clue::Number(cell, count) => {
                let cells = size.around(cell).collect();
                facts.push(Fact::cell(cell, false));
                facts.push(Fact::Cells { cells, kinds: Kinds::ALL, count });
            }
        }
    }

    /// The tally that a line has under these marks.
    pub fn tally_under(&self, marks: &Grid<Mark>, line: Line) -> usize {
        let ship_cells = line.cells(self.size()).filter(|&cell| marks[cell].is_ship());
        if !matches!(self.backdrop, Backdrop::Digits(_)) {
            return ship_cells.count();
        }
        ship_cells.map(|cell| self.backdrop.weight(cell)).sum()
    }

    /// The places where a ship of this kind would match every Retrograde piece under it.
    pub fn whole_ships(&self, kind: usize) -> Vec<Ship> {
        let placements = Placements::new(&self.rules);
        let matches = |ship: &Ship, cell| {
            self.backdrop.piece(cell).is_none_or(|piece| piece == ship.piece(cell))
        };
        placements
            .of_kind(kind)
            .map(|placement| placements.ship(placement))
            .filter(|ship| ship.cells().iter().all(|&cell| matches(ship, cell)))
            .collect()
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
    /// Only classic tallies count ship cells.
    pub fn bad_sum(&self) -> Option<BadSum> {
        if self.variant() != Variant::Classic {
            return None;
        }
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
            faults.extend(self.fault(clue, &pieces));
        }
        if self.variant() != Variant::Retrograde {
            return faults;
        }
        for cell in pieces.ship_cells() {
            if let Some(piece) = self.backdrop.piece(cell).filter(|&piece| piece != pieces[cell]) {
                faults.push(Fault::new(Problem::Piece(piece), vec![cell]));
            }
        }
        faults
    }

    /// How the pieces of a drawing fail one clue, if they do.
    fn fault(&self, clue: Clue, pieces: &Grid<Mark>) -> Option<Fault> {
        match clue {
            Clue::Tally(line, wanted) => {
                let found = self.tally_under(pieces, line);
                let problem = match self.variant() {
                    Variant::Digital => Problem::Sum { line, wanted, found },
                    _ => Problem::Tally { line, wanted, found },
                };
                (found != wanted).then(|| Fault::new(problem, line.cells(self.size()).collect()))
            }
            Clue::Given(cell, mark) => {
                (!mark.admits(pieces[cell])).then(|| Fault::new(Problem::Given(mark), vec![cell]))
            }
            Clue::Number(cell, _) if pieces[cell] != Mark::Water => {
                self.fault(Clue::Given(cell, Mark::Water), pieces)
            }
            Clue::Number(cell, wanted) => {
                let found = pieces.ship_cells_around(cell);
                let problem = Problem::Number { cell, wanted, found };
                (found != wanted).then(|| Fault::new(problem, self.size().around(cell).collect()))
            }
        }
    }
}

/// Fails unless there is one tally, shown or hidden, for each line of the axis.
fn check_tallies(
    tallies: &[Option<usize>],
    axis: Axis,
    size: Size,
    variant: Variant,
) -> Result<()> {
    let count = size.count(axis);
    if tallies.len() != count {
        match axis {
            Axis::Row => refuse!("error-row-tally-count", count = count, tallies = tallies.len()),
            Axis::Col => {
                refuse!("error-column-tally-count", count = count, tallies = tallies.len())
            }
        }
    }
    if !variant.has_tallies() && tallies.iter().any(Option::is_some) {
        refuse!("error-variant-has-no-tallies", variant = variant.name());
    }
    let most = if variant == Variant::Digital { MAX_SUM } else { MAX_TALLY };
    if let Some(&tally) = tallies.iter().flatten().find(|&&tally| tally > most) {
        refuse!("error-tally-far-too-big", tally = tally);
    }
    Ok(())
}

/// Fails at the first given that no puzzle under these rules can show.
fn check_givens(givens: &Grid<Mark>, rules: &Rules) -> Result<()> {
    let straight = rules.all_straight();
    let is_allowed = |mark: Mark| mark != Mark::Mine && (straight || !mark.needs_straight_ships());
    let Some(&cell) = givens.cells_where(|&mark| !is_allowed(mark)).first() else { return Ok(()) };
    let row = cell.row + 1;
    let column = cell.col + 1;
    let glyph = givens[cell].glyph().to_string();
    if straight {
        refuse!("error-given-not-allowed", row = row, column = column, glyph = glyph);
    }
    refuse!("error-given-not-allowed-if-bent", row = row, column = column, glyph = glyph)
}
