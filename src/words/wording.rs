//! Errors, notes and remedies in words.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Controls, Language, say};
use crate::error::{Argument, Error, Message, Note, Remedy};

/// How a front end has errors and notes worded: in which language, and by what names it knows the
/// controls that remedies point to.
///
/// ```
/// use seabattle::{Controls, Language, Remedy, Rules, Wording};
///
/// let controls = Controls::new(|remedy| match remedy {
///     Remedy::BiggerBoard => Some("“Board”"),
///     _ => None,
/// });
/// let wording = Wording::new(Language::english()).with_controls(controls);
/// let error = Rules::named("mini")?.with_fleet(&[4, 4, 4, 4])?.fleets(1).err().unwrap();
/// assert!(wording.error(&error).ends_with("try a bigger “Board” or a smaller fleet"));
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Wording {
    language: &'static Language,
    controls: Controls,
}

impl Default for Wording {
    fn default() -> Self {
        Self::new(Language::english())
    }
}

impl Wording {
    /// In this language, with remedies in plain words. What the language has no words for is told
    /// in English.
    pub fn new(language: &'static Language) -> Self {
        Self { language, controls: Controls::default() }
    }

    /// Words a remedy by its control, where that has a name.
    #[must_use]
    pub fn with_controls(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }

    /// One line: the input's name, the place, the cause and the remedies. It may quote the input,
    /// so pass it through [`printable`](crate::printable) on its way to a terminal.
    pub fn error(&self, error: &Error) -> String {
        let wording = self.able_to_word(error.cause(), error.remedies());
        let mut text = wording.with_advice(error.cause(), error.remedies());
        if let Some(place) = error.place() {
            let language = wording.language;
            text = match place.column {
                Some(column) => {
                    say!(
                        language,
                        "error-at-column",
                        line = place.line,
                        column = column,
                        cause = text
                    )
                }
                None => say!(language, "error-at-line", line = place.line, cause = text),
            };
        }
        match error.input_name() {
            Some(name) => format!("{name}: {text}"),
            None => text,
        }
    }

    /// What happened, alone: for a front end that shows the place and the remedies in its own way.
    pub fn cause(&self, error: &Error) -> String {
        self.able_to_word(error.cause(), error.remedies()).message(error.cause())
    }

    /// One line: the input and the line that the note is about, the note, and its remedies.
    pub fn note(&self, note: &Note) -> String {
        let wording = self.able_to_word(note.message(), note.remedies());
        let mut text = wording.with_advice(note.message(), note.remedies());
        if let Some(line) = note.line() {
            text = say!(wording.language, "error-at-line", line = line, cause = text);
        }
        match note.input_name() {
            Some(name) => format!("{name}: {text}"),
            None => text,
        }
    }

    /// A phrase such as "a longer time limit".
    pub fn remedy(&self, remedy: &Remedy) -> String {
        let phrase = remedy.phrase();
        let mut arguments = self.arguments(&phrase);
        if let Some(control) = self.control(remedy) {
            arguments.set("control", control);
            if let Some(named) = self.language.variant(phrase.id, "named", &arguments) {
                return named;
            }
        }
        self.language.message(phrase.id, &arguments)
    }

    /// One of the `seabattle` program's own lines, which the language files hold too. An argument
    /// called `count` chooses between plural forms. This is no part of the stable API, as the ids
    /// change with the program.
    #[doc(hidden)]
    pub fn program_text(&self, id: &str, arguments: &[(&str, String)]) -> String {
        let mut values = FluentArgs::new();
        for (name, text) in arguments {
            match *name {
                "count" => values.set(*name, FluentValue::try_number(text)),
                _ => values.set(*name, text.as_str()),
            }
        }
        self.language.message(id, &values)
    }

    pub(crate) fn language(&self) -> &'static Language {
        self.language
    }

    /// The front end's name for the control that a remedy points to.
    pub(crate) fn control(&self, remedy: &Remedy) -> Option<String> {
        self.controls.name_for(remedy)
    }

    /// In English if the language lacks the cause or a remedy, so that one line is never in two
    /// languages.
    fn able_to_word(&self, cause: &Message, remedies: &[Remedy]) -> Self {
        let has_remedies = remedies.iter().all(|remedy| self.language.has(remedy.phrase().id));
        let is_able = self.language.has(cause.id) && has_remedies;
        let language = if is_able { self.language } else { Language::english() };
        Self { language, controls: self.controls.clone() }
    }

    fn with_advice(&self, cause: &Message, remedies: &[Remedy]) -> String {
        let cause = self.message(cause);
        let mut phrases: Vec<String> = remedies.iter().map(|remedy| self.remedy(remedy)).collect();
        let Some(last) = phrases.pop() else { return cause };
        let choices = if phrases.is_empty() {
            last
        } else {
            say!(self.language, "advice-or", first = phrases.join(", "), last = last)
        };
        say!(self.language, "advice", cause = cause, remedies = choices)
    }

    pub(crate) fn message(&self, message: &Message) -> String {
        self.language.message(message.id, &self.arguments(message))
    }

    fn arguments<'m>(&self, message: &'m Message) -> FluentArgs<'m> {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            let value = match argument {
                Argument::Text(text) => FluentValue::from(text.as_str()),
                Argument::Phrase(phrase) => {
                    FluentValue::from(self.language.noun(phrase.id, &self.arguments(phrase)))
                }
                // Fluent's numbers are floats, which would round a huge one from the input.
                Argument::Number(number) => match u32::try_from(*number) {
                    Ok(small) => FluentValue::from(small),
                    Err(_) => FluentValue::from(number.to_string()),
                },
            };
            arguments.set(*name, value);
        }
        arguments
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().error(self))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().note(self))
    }
}
