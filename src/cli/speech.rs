//! The user's language, and the program's own lines in it.

use std::io;
use std::sync::OnceLock;

use seabattle::{Language, Wording};

/// What standard input is called in results, whatever the language.
pub const STANDARD_INPUT: &str = "standard input";

/// It is kept here because a failure is told after its command has returned.
static LANGUAGE: OnceLock<&'static Language> = OnceLock::new();

/// Sets the language of errors and notes. The first call decides.
pub fn speak(language: &'static Language) {
    LANGUAGE.get_or_init(|| language);
}

fn language() -> &'static Language {
    LANGUAGE.get().copied().unwrap_or_else(Language::english)
}

pub fn is_english() -> bool {
    language().code() == Language::english().code()
}

pub fn wording() -> Wording {
    Wording::new(language())
}

/// A `cli-` message of the language files: `text!("cli-no-such-file", name = path.display())`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::cli::speech::wording()
            .program_text($id, &[$((stringify!($name), $value.to_string())),*])
    };
}
pub(super) use text;

/// An error or a note, with standard input named in the user's language if it is about that.
pub fn naming_standard_input(line: String) -> String {
    match line.strip_prefix(STANDARD_INPUT) {
        Some(rest) => text!("cli-standard-input") + rest,
        None => line,
    }
}

/// Why the system refused a file. The rarer reasons are in its own words.
pub fn reason_for(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::PermissionDenied => text!("cli-reason-denied"),
        io::ErrorKind::StorageFull => text!("cli-reason-full"),
        io::ErrorKind::ReadOnlyFilesystem => text!("cli-reason-read-only"),
        io::ErrorKind::NotADirectory => text!("cli-reason-not-a-folder"),
        _ => error.to_string(),
    }
}
