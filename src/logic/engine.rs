//! What the techniques need to know about one board and its clues.

use super::finding::Finding;
use super::fits::Fits;
use super::state::UNLIMITED;
use super::{Clash, State};
use crate::board::{Axis, Bits, Cell, Frame, Line, Mark};
use crate::limits::{MAX_KINDS, MAX_SIDE};
use crate::rules::{Clues, Masks, Placements, Rules};

/// The masks are built once for a board; [`Engine::load`] then takes any clues on that board.
#[derive(Clone)]
pub(crate) struct Engine<const N: usize> {
    pub(super) masks: Masks<N>,
    /// The cells of each row, then of each column.
    lines: [Vec<Bits<N>>; 2],
    /// The row and the column of each bit.
    lines_of: Vec<[u8; 2]>,
    /// Whether every ship is straight.
    pub(super) straight: bool,
    /// The number of cells in the biggest ship.
    pub(super) longest: usize,
    /// The given ends and one-cell ships.
    pub(super) ends: Vec<(Cell, Mark)>,
    /// The given middles.
    pub(super) middles: Bits<N>,
    pub(super) fits: Fits<N>,
}

impl<const N: usize> Engine<N> {
    pub fn new(rules: &Rules) -> Self {
        let placements = Placements::new(rules);
        let masks = Masks::new(&placements);
        let (frame, size) = (masks.frame, rules.size);
        let (row, col) = (frame.block(1, size.width()), frame.block(size.height(), 1));
        let rows = (0..size.height()).map(|index| row << (index * frame.stride()));
        let mut lines_of = Vec::with_capacity(size.bits());
        for row in 0..size.height() as u8 {
            lines_of.extend((0..frame.stride() as u8).map(|col| [row, col]));
        }
        Self {
            lines: [rows.collect(), (0..size.width()).map(|index| col << index).collect()],
            lines_of,
            straight: placements.diagonals_are_water,
            longest: rules.kinds[0].size(),
            ends: Vec::new(),
            middles: Bits::EMPTY,
            fits: Fits::new(&placements, &frame),
            masks,
        }
    }

    /// The state in which only the givens are decided.
    pub fn load(&mut self, clues: &Clues) -> Result<State<N>, Clash> {
        let mut state = State {
            ship: Bits::EMPTY,
            open: self.frame().all,
            crossed_off: Bits::EMPTY,
            left: [0; MAX_KINDS],
            need: [[UNLIMITED; MAX_SIDE]; 2],
            spare: [[UNLIMITED; MAX_SIDE]; 2],
            settled: [0; 2],
        };
        state
            .left
            .iter_mut()
            .zip(&self.masks.counts)
            .for_each(|(left, &count)| *left = count as u16);
        for line in clues.size().lines() {
            if let Some(tally) = clues.tally(line) {
                let (axis, length) = (line.axis as usize, clues.size().count(line.axis.other()));
                state.need[axis][line.index] = tally as i8;
                state.spare[axis][line.index] = length as i8 - tally as i8;
                state.settled[axis] |= u64::from(tally == 0 || tally >= length) << line.index;
            }
        }
        self.ends.clear();
        self.middles = Bits::EMPTY;
        self.decide(&mut state, Bits::EMPTY, Bits::EMPTY)?;
        clues.given_cells().try_for_each(|(cell, mark)| self.give(&mut state, cell, mark))?;
        Ok(state)
    }

    /// Adds one given. Its cell is open, or already decided the same way.
    pub fn give(&mut self, state: &mut State<N>, cell: Cell, mark: Mark) -> Result<(), Clash> {
        let bit = Bits::one(self.frame().index(cell));
        match mark {
            Mark::Middle => self.middles |= bit,
            Mark::Single | Mark::Left | Mark::Right | Mark::Top | Mark::Bottom => {
                self.ends.push((cell, mark))
            }
            _ => {}
        }
        self.suppose(state, bit & state.open, mark.is_ship())
    }

    #[inline]
    pub fn frame(&self) -> &Frame<N> {
        &self.masks.frame
    }

    #[inline]
    pub(super) fn line(&self, line: Line) -> Bits<N> {
        self.lines[line.axis as usize][line.index]
    }

    pub(super) fn lines(&self, axis: Axis) -> &[Bits<N>] {
        &self.lines[axis as usize]
    }

    /// The first cell of a set that is not empty.
    #[inline]
    pub(super) fn first_cell(&self, cells: Bits<N>) -> Cell {
        self.cell(cells.first().unwrap_or(0))
    }

    /// As [`Frame::cell`], without a division.
    #[inline]
    pub(super) fn cell(&self, index: usize) -> Cell {
        let [row, col] = self.lines_of[index];
        Cell::new(row.into(), col.into())
    }

    #[inline]
    pub(super) fn decide(
        &self,
        state: &mut State<N>,
        ship: Bits<N>,
        water: Bits<N>,
    ) -> Result<(), Clash> {
        state.decide(&self.lines_of, ship, water)
    }

    #[inline]
    pub(super) fn apply(&self, state: &mut State<N>, finding: &Finding<N>) -> Result<(), Clash> {
        self.decide(state, finding.ship, finding.water)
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

    /// Lays a ship that fits, with water around it.
    pub(super) fn lay(&self, state: &mut State<N>, body: Bits<N>) -> Result<(), Clash> {
        self.decide(state, body & state.open, (self.frame().grow(body) - body) & state.open)
    }
}
