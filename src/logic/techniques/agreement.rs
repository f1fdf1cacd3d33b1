//! The cells on which several ways to lay one ship agree.

use crate::board::{Bits, Frame};

/// What holds in whichever of the ways the ship lies.
pub(super) struct Agreement<const N: usize> {
    /// The cells that the ship covers in every way.
    pub ship: Bits<N>,
    /// The cells that are next to the ship in every way.
    pub water: Bits<N>,
    /// The cells that it covers in some way; empty if there is no way. It is complete only while
    /// the ways agree on some cell.
    pub covered: Bits<N>,
}

impl<const N: usize> Agreement<N> {
    pub fn of(frame: &Frame<N>, bodies: impl Iterator<Item = Bits<N>>) -> Self {
        let mut agreed = Self { ship: frame.all, water: frame.all, covered: Bits::EMPTY };
        for body in bodies {
            agreed.ship &= body;
            agreed.water &= frame.grow(body) - body;
            agreed.covered |= body;
            if (agreed.ship | agreed.water).is_empty() {
                break;
            }
        }
        agreed
    }

    /// Whether the ways agree on any of these cells.
    #[inline]
    pub fn decides_any_of(&self, cells: Bits<N>) -> bool {
        (self.ship | self.water).meets(cells)
    }
}
