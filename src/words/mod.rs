//! Faults, steps and rules as sentences in each language, and the vocabulary that readers accept.
//! Every sentence comes from a Fluent file in `templates/lang/`.

mod calls;
mod controls;
mod game;
mod language;
mod rules;
mod ship_names;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;
mod vocabulary;
mod voice;
mod wording;

pub(crate) use calls::{Sense, Senses};
pub use controls::Controls;
pub use language::Language;
pub(crate) use language::say;
pub(crate) use ship_names::{ShipName, ShipNames, ShipWord};
pub(crate) use vocabulary::{Term, axis_named, fold, level_named, term};
pub(crate) use voice::Voice;
pub use wording::Wording;
