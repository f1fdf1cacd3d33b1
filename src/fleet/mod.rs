//! Random fleets, exact counts and chances, and the verdict on a drawing.

mod belief;
mod belief_samples;
mod chances;
mod compact;
mod count;
mod coverage;
mod habits;
mod method;
mod numbered;
mod pick;
mod sampler;
mod sequential;
mod skyline;
mod space;
mod stream;
#[cfg(test)]
mod tests;
mod upright;
mod verify;
mod walk;
mod weights;

pub(crate) use belief::{Belief, Odds, Outlook, PossibleFleet};
pub(crate) use belief_samples::belief;
pub(crate) use chances::{Chances, chances};
pub(crate) use count::{Count, count, exact_chances};
pub use sampler::Placing;
pub(crate) use sampler::{Sampler, check_fit};
pub(crate) use stream::{fixed_stream, stream};
pub use verify::Verdict;
pub(crate) use verify::verify;
