//! Faults, steps and rules as sentences in each language, and the vocabulary that readers accept.
//! Every sentence comes from a Fluent file in `templates/lang/`.

mod calls;
mod clashes;
mod class_list;
mod controls;
mod game;
mod language;
mod noun;
mod nudges;
mod paragraphs;
mod rules;
mod runs;
#[cfg(test)]
mod sentence_tests;
mod ship_names;
mod signs;
#[cfg(test)]
mod step_tests;
mod steps;
#[cfg(test)]
mod tests;
mod variant_steps;
mod verdicts;
mod vocabulary;
mod voice;
mod wording;

pub(crate) use calls::{Sense, Senses};
#[cfg(test)]
pub(crate) use class_list::spellings;
pub(crate) use class_list::{
    ListWord, Namesake, is_group_name, is_misspelling_of, is_patronymic, list_word, list_words,
    may_head_years, misspelt_heading, namesake,
};
pub(crate) use class_list::{NeedWord, need_word};
pub use controls::Controls;
pub use language::Language;
pub(crate) use language::say;
pub use paragraphs::Paragraph;
pub(crate) use rules::{Reader, ShipShapes};
pub(crate) use ship_names::{ShipName, ShipNames, ShipWord};
pub use signs::Sign;
pub(crate) use vocabulary::{
    Vocabulary, axis_named, fold, is_and, is_fleet_word, is_help, is_quit, level_named,
};
pub(crate) use voice::Voice;
pub use wording::Wording;
