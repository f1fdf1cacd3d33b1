//! The flag for the language, which every command has.

use std::ffi::OsString;

use clap::Args;
use itertools::Itertools;
use seabattle::Language;

use super::environment::from_environment;
use crate::cli::failure::Fallible;
use crate::cli::speech::speak;

#[derive(Args, Clone)]
pub struct LanguageFlag {
    #[arg(long, value_name = "LANG", help = help())]
    lang: Option<String>,
}

fn help() -> String {
    let codes = Language::all().iter().map(Language::code).join(", ");
    format!(
        "{codes}, or a tag such as sk-SK; it brings its own labels [default: en, or SEABATTLE_LANG]"
    )
}

impl LanguageFlag {
    /// The flag in a command line that is yet to be parsed. Parsing stops at a bad value, which may
    /// come before `--lang` and must still be told in that language.
    pub fn found_in(arguments: &[OsString]) -> Self {
        let words = arguments.iter().map(|word| word.to_string_lossy().into_owned());
        let mut words = words.take_while(|word| word != "--");
        let mut lang = None;
        while let Some(word) = words.next() {
            if word == "--lang" {
                lang = words.next();
            } else if let Some(code) = word.strip_prefix("--lang=") {
                lang = Some(code.to_owned());
            }
        }
        Self { lang }
    }

    /// Makes the chosen language that of errors and notes, and gives it.
    pub fn speak(&self) -> Fallible<&'static Language> {
        let chosen = match &self.lang {
            Some(code) => Some(Language::named(code)?),
            None => from_environment("SEABATTLE_LANG", Language::named)?,
        };
        let language = chosen.unwrap_or_else(Language::english);
        speak(language);
        Ok(language)
    }
}
