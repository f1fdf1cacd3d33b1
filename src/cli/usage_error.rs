//! A command line that cannot be parsed, told in the user's language.

use std::error::Error as _;
use std::ffi::OsString;
use std::num::ParseFloatError;

use clap::Parser;
use clap::error::{ContextKind, ContextValue, Error as UsageError, ErrorKind};

use super::args::Cli;
use super::bad_value::BadValue;
use super::speech::{is_english, text};
use super::terminal::wording;

/// Where clap keeps the names that are like a mistyped one.
const SUGGESTIONS: [ContextKind; 3] =
    [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];

/// All that is said about it. In English, clap tells its own findings, with a line of usage.
pub fn explain(error: &UsageError, arguments: &[OsString]) -> String {
    let with_flag = value_with_its_flag(error, arguments);
    let message = match own_cause(error) {
        Some(cause) => rejected_value(error, &cause),
        None if is_english() && with_flag.is_none() => return error.render().to_string(),
        None => finding_of_clap(error, arguments),
    };
    let mut explanation = text!("cli-error", message = message);
    if let Some(name) = with_flag.as_ref().or(closest_name(error)) {
        explanation += &format!("\n{}", text!("cli-did-you-mean", name = name));
    }
    format!("{explanation}\n\n{}", text!("cli-see-help", flag = "--help"))
}

/// Why a value is rejected, if that was by one of our parsers.
fn own_cause(error: &UsageError) -> Option<String> {
    let source = error.source()?;
    match source.downcast_ref::<seabattle::Error>() {
        Some(error) => Some(wording().error(error)),
        None => source.downcast_ref::<BadValue>().map(BadValue::to_string),
    }
}

/// A word that stands alone, after the flag that it most likely lacks, if the command line would be
/// sound with that: `-n 15` for `sheet 15`.
fn value_with_its_flag(error: &UsageError, arguments: &[OsString]) -> Option<String> {
    let word = context(error, ContextKind::InvalidArg);
    let flag = likely_flag(&word).filter(|_| error.kind() == ErrorKind::UnknownArgument)?;
    let mut mended = arguments.to_vec();
    mended.insert(arguments.iter().rposition(|argument| *argument == *word)?, flag.into());
    Cli::try_parse_from(mended).is_ok().then(|| format!("{flag} {word}"))
}

fn likely_flag(value: &str) -> Option<&'static str> {
    if value.parse::<usize>().is_ok() {
        return Some("-n");
    }
    match value.to_lowercase().rsplit_once('.')?.1 {
        "csv" | "xlsx" | "ods" => Some("--roster"),
        "pdf" | "svg" | "png" => Some("-o"),
        _ => None,
    }
}

/// Of several suggestions, clap has the best last.
fn closest_name(error: &UsageError) -> Option<&String> {
    match SUGGESTIONS.into_iter().find_map(|kind| error.get(kind))? {
        ContextValue::String(name) => Some(name),
        ContextValue::Strings(names) => names.last(),
        _ => None,
    }
}

fn finding_of_clap(error: &UsageError, arguments: &[OsString]) -> String {
    let opens_with_flag =
        arguments.get(1).is_some_and(|first| first.to_string_lossy().starts_with('-'));
    let flag = context(error, ContextKind::InvalidArg);
    let value = context(error, ContextKind::InvalidValue);
    let other = context(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = context(error, ContextKind::InvalidSubcommand);
            text!("cli-no-such-command", name = name, help = "seabattle --help")
        }
        ErrorKind::UnknownArgument if opens_with_flag => text!("cli-command-first"),
        ErrorKind::UnknownArgument => text!("cli-unknown-argument", argument = flag),
        ErrorKind::MissingRequiredArgument => text!("cli-missing-arguments", arguments = flag),
        ErrorKind::ArgumentConflict if other == flag => text!("cli-flag-twice", flag = flag),
        ErrorKind::ArgumentConflict => text!("cli-flags-conflict", flag = flag, other = other),
        ErrorKind::InvalidValue if value.is_empty() => text!("cli-missing-value", flag = flag),
        ErrorKind::InvalidValue => {
            let values = context(error, ContextKind::ValidValue);
            rejected_value(error, &text!("cli-bad-choice", values = values))
        }
        ErrorKind::TooManyValues => rejected_value(error, &text!("cli-takes-no-value")),
        // Numbers are the only values that clap parses itself.
        ErrorKind::ValueValidation => match error.source() {
            Some(source) if source.is::<ParseFloatError>() => {
                rejected_value(error, &text!("cli-bad-decimal"))
            }
            _ => rejected_value(error, &text!("cli-bad-whole-number")),
        },
        _ => text!("cli-not-understood"),
    }
}

fn rejected_value(error: &UsageError, cause: &str) -> String {
    let flag = context(error, ContextKind::InvalidArg);
    let value = context(error, ContextKind::InvalidValue);
    text!("cli-bad-value", value = value, flag = flag, cause = cause)
}

/// Empty if the error has none of this kind. Several names come with commas between them.
fn context(error: &UsageError, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}
