//! What the techniques need to know about one board and its clues.

use super::finding::{Finding, VariantClash};
use super::fits::Fits;
use super::sums::Sums;
use super::{Clash, State};
use crate::board::{Bits, Cell, Frame, Line, Mark, PerAxis};
use crate::rules::{Clue, Clues, Masks, Placements, Rules, Variant};

/// A given that is a ship's end, or a one-cell ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct GivenEnd {
    pub cell: Cell,
    pub mark: Mark,
}

/// The masks are built once for a board; [`Engine::load`] then takes any clues on that board.
#[derive(Clone)]
pub(crate) struct Engine<const N: usize> {
    pub(super) masks: Masks<N>,
    /// The cells of each line.
    pub(super) lines: PerAxis<Vec<Bits<N>>>,
    /// The row and the column of each bit.
    lines_of: Vec<PerAxis<u8>>,
    /// Whether every ship is straight.
    pub(super) straight: bool,
    /// The number of cells in the biggest ship.
    pub(super) longest: usize,
    /// The number of cells in all the ships.
    pub(super) fleet_cells: usize,
    pub(super) variant: Variant,
    pub(super) sums: Sums<N>,
    pub(super) ends: Vec<GivenEnd>,
    /// The given middles.
    pub(super) middles: Bits<N>,
    pub(super) fits: Fits<N>,
}

impl<const N: usize> Engine<N> {
    pub fn new(rules: &Rules) -> Self {
        let placements = Placements::new(rules);
        let masks = Masks::new(&placements);
        let frame = masks.frame;
        let size = rules.size;
        let first_row = frame.block(1, size.width());
        let first_col = frame.block(size.height(), 1);
        let lines = PerAxis {
            rows: (0..size.height()).map(|row| first_row << (row * frame.stride())).collect(),
            cols: (0..size.width()).map(|col| first_col << col).collect(),
        };
        let mut lines_of = Vec::with_capacity(size.bits());
        for row in 0..size.height() as u8 {
            lines_of.extend((0..frame.stride() as u8).map(|col| PerAxis { rows: row, cols: col }));
        }
        Self {
            lines,
            lines_of,
            straight: placements.diagonals_are_water,
            longest: rules.kinds[0].size(),
            fleet_cells: rules.cell_count(),
            variant: Variant::Classic,
            sums: Sums::default(),
            ends: Vec::new(),
            middles: Bits::EMPTY,
            fits: Fits::new(&placements, &frame),
            masks,
        }
    }

    /// The state in which only the givens are decided.
    pub fn load(&mut self, clues: &Clues) -> Result<State<N>, Clash> {
        let mut state = State::new(self.frame().all, &self.masks.counts);
        self.variant = clues.variant();
        if self.variant == Variant::Classic {
            for line in clues.size().lines() {
                if let Some(tally) = clues.tally(line) {
                    state.set_tally(line, tally, clues.size().count(line.axis.other()));
                }
            }
        }
        self.sums.load(clues, &self.masks.frame, &self.lines);
        self.fits.keep_to_pieces(clues.backdrop(), &self.masks);
        self.ends.clear();
        self.middles = Bits::EMPTY;
        self.fits.ban_only(&[]);
        state.check_allowances()?;
        for (cell, _) in clues.given_cells() {
            self.give(&mut state, clues.in_cell(cell))?;
        }
        // No step ever looks at a sum that has no cell.
        match self.sums.all.iter().position(|sum| sum.cells.is_empty() && sum.total > 0) {
            Some(sum) => Err(VariantClash::Sum(sum).into()),
            None => Ok(state),
        }
    }

    /// Adds a given or a number. Its cell is open, or already decided the same way.
    pub(super) fn give(&mut self, state: &mut State<N>, clue: Clue) -> Result<(), Clash> {
        let (cell, mark) = match clue {
            Clue::Given(cell, mark) => (cell, mark),
            Clue::Number(cell, count) => {
                self.sums.add_number(&self.masks.frame, cell, count);
                state.note_change(self.frame().grow(self.frame().bits([cell])));
                (cell, Mark::Water)
            }
            Clue::Tally(..) => unreachable!("tallies come with a whole puzzle"),
        };
        let bit = Bits::one(self.frame().index(cell));
        match mark {
            Mark::Middle => self.middles |= bit,
            Mark::Single | Mark::Left | Mark::Right | Mark::Top | Mark::Bottom => {
                self.ends.push(GivenEnd { cell, mark });
            }
            _ => {}
        }
        self.suppose(state, bit & state.open, mark.is_ship())
    }

    #[inline]
    pub fn frame(&self) -> &Frame<N> {
        &self.masks.frame
    }

    /// How many turns the shapes of all the kinds have together.
    pub fn form_count(&self) -> usize {
        self.masks.forms.len()
    }

    #[inline]
    pub(super) fn line(&self, line: Line) -> Bits<N> {
        self.lines[line.axis][line.index]
    }

    /// The first cell of a set that is not empty.
    #[inline]
    pub(super) fn first_cell(&self, cells: Bits<N>) -> Cell {
        self.cell(cells.first().unwrap_or(0))
    }

    /// As [`Frame::cell`], without a division.
    #[inline]
    pub(super) fn cell(&self, index: usize) -> Cell {
        let lines = self.lines_of[index];
        Cell::new(lines.rows.into(), lines.cols.into())
    }

    /// Makes some open cells ships and others water.
    #[inline]
    pub(super) fn decide(
        &self,
        state: &mut State<N>,
        ship: Bits<N>,
        water: Bits<N>,
    ) -> Result<(), Clash> {
        state.decide(&self.lines_of, ship, water)
    }

    /// Decides those cells of a finding that are still open.
    #[inline]
    pub(super) fn apply(&self, state: &mut State<N>, finding: Finding<N>) -> Result<(), Clash> {
        let Finding { ship, water } = finding.within(state.open);
        self.decide(state, ship, water)
    }

    /// Makes open cells all ships, or all water.
    #[inline]
    pub(super) fn suppose(
        &self,
        state: &mut State<N>,
        cells: Bits<N>,
        is_ship: bool,
    ) -> Result<(), Clash> {
        if is_ship {
            self.decide(state, cells, Bits::EMPTY)
        } else {
            self.decide(state, Bits::EMPTY, cells)
        }
    }
}
