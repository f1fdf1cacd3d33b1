//! Random fleets, exact counts and chances, and the verdict on a drawing.

mod belief;
mod chances;
mod compact;
mod count;
mod exact;
mod sampler;
mod sequential;
mod skyline;
mod space;
#[cfg(test)]
mod tests;
mod verify;
mod walk;

pub(crate) use belief::{Belief, Odds, belief};
pub(crate) use chances::{Chances, chances};
pub(crate) use count::{Count, count, exact_chances};
pub use sampler::Placing;
pub(crate) use sampler::{Sampler, check_fit, stream};
pub use verify::Verdict;
pub(crate) use verify::verify;
