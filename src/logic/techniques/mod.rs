//! The named techniques, one to a file.

pub(super) mod cases;
pub(super) mod diagonal;
pub(super) mod growth;
pub(super) mod line_pair;
pub(super) mod lines;
pub(super) mod longest;
pub(super) mod no_room;
pub(super) mod only_place;
pub(super) mod piece;
pub(super) mod supposition;

use crate::board::{Bits, Frame};

/// The cells on which several ways to lay a ship agree.
struct Agreement<const N: usize> {
    ship: Bits<N>,
    water: Bits<N>,
    /// The cells of any of the ways; empty while there has been none.
    reach: Bits<N>,
}

impl<const N: usize> Agreement<N> {
    fn of(frame: &Frame<N>, bodies: impl Iterator<Item = Bits<N>>) -> Self {
        let mut all = Self { ship: frame.all, water: frame.all, reach: Bits::EMPTY };
        for body in bodies {
            all.ship &= body;
            all.water &= frame.grow(body) - body;
            all.reach |= body;
            if (all.ship | all.water).is_empty() {
                break;
            }
        }
        all
    }
}
