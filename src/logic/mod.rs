//! Deductions that a person can follow, the levels that they define, and a small search.
//!
//! A technique is a function from a state to a finding, in a file of its own under `techniques/`.
//! Up to the level `expert` every technique is monotone: knowing more never loses a deduction. So
//! the order of steps does not change where they end, and the quick and the explained solution
//! agree on the level.

mod deduce;
mod direct_step;
mod engine;
mod explain;
mod finding;
mod fits;
mod fleet_list;
mod guide;
mod level;
mod refutation;
mod search;
mod simplest;
mod state;
mod techniques;
#[cfg(test)]
mod tests;

pub(crate) use engine::Engine;
pub(crate) use explain::{Step, explain, next_step};
pub(crate) use finding::{Clash, Reason};
pub use level::Level;
pub(crate) use search::search;
pub(crate) use simplest::Claim;
pub(crate) use state::State;
