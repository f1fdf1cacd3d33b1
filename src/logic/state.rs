//! A puzzle part of the way to its solution.

use super::Clash;
use super::finding::{Finding, Found, Reason};
use crate::board::{Axis, Bits, Line};
use crate::limits::{MAX_KINDS, MAX_SIDE};

/// The allowance of a line with a hidden tally: more than it can ever use up.
pub(super) const UNLIMITED: i8 = 120;

/// One allowance for each row, then for each column.
pub(super) type Allowances = [[i8; MAX_SIDE]; 2];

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
    pub(super) spare: Allowances,
    /// For each axis, a bit for each line that has used up one allowance but not the other.
    pub(super) settled: [u64; 2],
}

impl<const N: usize> State<N> {
    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// Decides open cells. `lines` gives the row and the column of each bit.
    #[inline]
    pub(super) fn decide(
        &mut self,
        lines: &[[u8; 2]],
        ship: Bits<N>,
        water: Bits<N>,
    ) -> Result<(), Clash> {
        debug_assert!(!ship.meets(water) && ((ship | water) - self.open).is_empty());
        self.ship |= ship;
        self.open -= ship | water;
        for (cells, allowances) in [(ship, &mut self.need), (water, &mut self.spare)] {
            for cell in cells.ones() {
                for (axis, line) in lines[cell].into_iter().enumerate() {
                    let allowance = &mut allowances[axis][usize::from(line)];
                    *allowance -= 1;
                    self.settled[axis] |= u64::from(*allowance <= 0) << line;
                }
            }
        }
        for line in self.settled_lines() {
            match (self.need(line), self.spare[line.axis as usize][line.index]) {
                (..0, _) => return Err(Clash::Overfull(line)),
                (_, ..0) => return Err(Clash::Starved(line)),
                (0, 0) => self.settled[line.axis as usize] &= !(1 << line.index),
                _ => {}
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn need(&self, line: Line) -> i8 {
        self.need[line.axis as usize][line.index]
    }

    #[inline]
    pub(super) fn settled_lines(&self) -> impl Iterator<Item = Line> + use<N> {
        let mut rest = u128::from(self.settled[0]) | u128::from(self.settled[1]) << 64;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(Line { axis: Axis::BOTH[bit / 64], index: bit % 64 })
        })
    }

    /// A finding with those of the cells that are still open, if there are any.
    #[inline]
    pub(super) fn news(
        &self,
        reason: Reason,
        focus: Bits<N>,
        ship: Bits<N>,
        water: Bits<N>,
    ) -> Found<N> {
        let (ship, water) = (ship & self.open, water & self.open);
        Ok((ship | water).any().then_some(Finding { reason, focus, ship, water }))
    }
}
