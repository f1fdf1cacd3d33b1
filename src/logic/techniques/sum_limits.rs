//! The limits of a sum: a cell that counts for more than the sum still needs is water, and one that
//! counts for more than it can spare is a ship cell. So a sum that is reached takes nothing more, and
//! one with nothing to spare takes all that is open.

use crate::logic::finding::{Finding, Found, VariantClash};
use crate::logic::sums::Balance;
use crate::logic::{Clash, Engine, State};

/// How a sum stands, unless it is passed or out of reach.
#[inline]
pub fn balance<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    sum: usize,
) -> Result<Balance<N>, Clash> {
    let balance = engine.sums.balance(sum, state);
    if balance.need < 0 || balance.spare < 0 {
        return Err(VariantClash::Sum(sum).into());
    }
    Ok(balance)
}

/// What both limits show. Where they ask opposite things of a cell, the sum then falls short.
#[inline]
pub fn both<const N: usize>(engine: &Engine<N>, balance: Balance<N>) -> Finding<N> {
    let water = engine.sums.heavier_than(balance.open, balance.need);
    Finding { ship: engine.sums.heavier_than(balance.open, balance.spare) - water, water }
}

/// The cells that are too much for a sum.
pub fn too_big<const N: usize>(engine: &Engine<N>, state: &State<N>, sum: usize) -> Found<N> {
    let Balance { open, need, .. } = balance(engine, state, sum)?;
    Ok(Finding::water(engine.sums.heavier_than(open, need)))
}

/// The cells that a sum cannot do without.
pub fn needed<const N: usize>(engine: &Engine<N>, state: &State<N>, sum: usize) -> Found<N> {
    let Balance { open, spare, .. } = balance(engine, state, sum)?;
    Ok(Finding::ship(engine.sums.heavier_than(open, spare)))
}
