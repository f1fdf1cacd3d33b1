//! The cells on which several ways to lay a ship agree.

use crate::board::{Bits, Frame};
use crate::logic::finding::Finding;

/// The cells that the ship covers in every way, and those that are next to it in every way; `None`
/// if there is no way.
#[inline]
pub fn agreement<const N: usize>(
    frame: &Frame<N>,
    bodies: impl Iterator<Item = Bits<N>>,
) -> Option<Finding<N>> {
    let mut agreed = None;
    for body in bodies {
        let so_far = agreed.get_or_insert(Finding { ship: frame.all, water: frame.all });
        so_far.ship &= body;
        so_far.water &= frame.grow(body) - body;
        if so_far.cells().is_empty() {
            break;
        }
    }
    agreed
}
