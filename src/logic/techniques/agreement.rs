//! The cells on which several ways to lay a ship agree.

use crate::board::{Bits, Frame};
use crate::logic::finding::Finding;

/// The cells that the ship covers in every way, and those that are next to it in every way; `None`
/// if there is no way.
#[inline]
pub fn agreement<const N: usize>(
    frame: &Frame<N>,
    mut bodies: impl Iterator<Item = Bits<N>>,
) -> Option<Finding<N>> {
    let mut agreed = None;
    // Nested iterators are much quicker in `try_for_each` than in a `for` loop.
    bodies.try_for_each(|body| {
        let so_far = agreed.get_or_insert(Finding { ship: frame.all, water: frame.all });
        so_far.ship &= body;
        so_far.water &= frame.grow(body) - body;
        so_far.cells().any().then_some(())
    });
    agreed
}
