//! What every job is told, and the files that people bring.

use std::str::FromStr;
use std::time::Duration;

use seabattle::read::{self, Input};
use seabattle::{LabelChoice, Language, Note, Settings};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Context {
    language: String,
    /// The time for each item of a job.
    time_limit_seconds: u32,
}

impl Context {
    pub fn language(&self) -> &'static Language {
        Language::named(&self.language).unwrap_or(Language::english())
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.language = self.language();
        settings.time_limit = Duration::from_secs(self.time_limit_seconds.into());
        settings
    }

    pub fn notes(&self, notes: &[Note]) -> Vec<String> {
        let wording = self.settings().wording();
        notes.iter().map(|note| wording.note(note)).collect()
    }
}

/// A file, or a text that was typed.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct Upload {
    /// Empty for a text that has no name.
    name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    bytes: Vec<u8>,
}

impl Upload {
    pub fn input(&self, context: &Context) -> Input<'_> {
        let input = Input::from(&self.bytes[..]).in_language(context.language());
        if self.name.is_empty() { input } else { input.named(&self.name) }
    }
}

/// The labels of two fields, of which either may be left empty.
pub fn label_choice(cols: &str, rows: &str) -> seabattle::Result<LabelChoice> {
    Ok(match (parsed(cols)?, parsed(rows)?) {
        (None, None) => LabelChoice::Usual,
        (cols, rows) => LabelChoice::Own { cols, rows },
    })
}

/// The lengths of a fleet's ships, unless their field was left empty.
pub fn lengths(field: &str) -> seabattle::Result<Option<Vec<usize>>> {
    filled(field).map(read::lengths).transpose()
}

/// The text of a field, unless it was left empty.
pub fn filled(field: &str) -> Option<&str> {
    Some(field.trim()).filter(|text| !text.is_empty())
}

/// The value of a field, unless it was left empty.
pub fn parsed<T: FromStr>(field: &str) -> Result<Option<T>, T::Err> {
    filled(field).map(str::parse).transpose()
}
