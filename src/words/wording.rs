//! Errors, notes and remedies in words.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, say};
use crate::error::{Argument, Error, Message, Note, Remedy};

/// How a front end has errors and notes worded: in which language, and by what names it knows the
/// controls that remedies point to.
///
/// ```
/// use seabattle::{Language, Remedy, Rules, Wording};
///
/// fn control(remedy: &Remedy) -> Option<&'static str> {
///     match remedy {
///         Remedy::BiggerBoard => Some("“Board”"),
///         _ => None,
///     }
/// }
///
/// let wording = Wording::new(Language::english()).with_controls(control);
/// let error = Rules::named("mini")?.with_fleet(&[4, 4, 4, 4])?.fleets(1).err().unwrap();
/// assert!(wording.error(&error).ends_with("try a bigger “Board” or a smaller fleet"));
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    language: &'static Language,
    control_for: fn(&Remedy) -> Option<&'static str>,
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
        Self { language, control_for: |_| None }
    }

    /// Names the control that `control_for` gives for a remedy, where it gives one.
    #[must_use]
    pub fn with_controls(self, control_for: fn(&Remedy) -> Option<&'static str>) -> Self {
        Self { control_for, ..self }
    }

    /// One line: the input's name, the place, the cause and the remedies. It may quote the input,
    /// so pass it through [`printable`](crate::printable) on its way to a terminal.
    pub fn error(&self, error: &Error) -> String {
        let wording = self.able_to_word(error.cause());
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

    /// One line: the note and its remedies.
    pub fn note(&self, note: &Note) -> String {
        self.able_to_word(note.message()).with_advice(note.message(), note.remedies())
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

    pub(crate) fn language(&self) -> &'static Language {
        self.language
    }

    /// The front end's name for the control that a remedy points to.
    pub(crate) fn control(&self, remedy: &Remedy) -> Option<&'static str> {
        (self.control_for)(remedy)
    }

    /// In English if the language lacks the cause, so that one line is never in two languages.
    fn able_to_word(self, cause: &Message) -> Self {
        if self.language.has(cause.id) {
            self
        } else {
            Self { language: Language::english(), ..self }
        }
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
                Argument::Phrase(phrase) => FluentValue::from(self.message(phrase)),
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
