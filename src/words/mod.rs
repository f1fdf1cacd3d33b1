//! Faults, steps and rules as sentences in each language, and the vocabulary that readers accept.
//! Every sentence comes from a Fluent file in `templates/lang/`.

mod game;
mod language;
mod rules;
mod steps;
mod verdicts;
mod vocabulary;
mod voice;

pub(crate) use language::{Language, say};
pub(crate) use vocabulary::{Term, fold, kind_named, level_named, term};
pub(crate) use voice::Voice;
