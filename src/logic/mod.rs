//! Deductions that a person can follow, the levels that they define, and a small search.
//!
//! Each technique has a file of its own under `techniques/`. It can be applied *everywhere* at once,
//! which is quick and grades a puzzle (`deduce.rs`), or at one place as a `Rule`, from which
//! `explain/` builds its steps.
//!
//! Every technique but nesting is monotone: knowing more never loses a deduction. So the order of
//! steps does not change where they end, and the quick and the explained solution agree on the level.

mod assumption;
mod deduce;
mod engine;
mod explain;
mod finding;
mod fits;
mod fleet_list;
mod level;
mod rule;
mod search;
mod state;
mod sums;
mod techniques;
#[cfg(test)]
mod tests;
mod variant_rule;

pub(crate) use engine::Engine;
pub(crate) use explain::{
    Contradiction, Crowding, LONGEST_EXPERT_STEP, LineRoom, MOST_WAYS_LISTED, OpenSum, Reason,
    Refutation, Step, Supposed, VariantContradiction, VariantReason, Walk, explain, next_steps,
};
use finding::Clash;
pub use level::Level;
pub(crate) use search::search;
pub(crate) use state::State;
pub(crate) use sums::SumOf;
