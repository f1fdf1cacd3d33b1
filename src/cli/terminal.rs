//! Standard error, where everything goes that is not a result.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::{Mutex, OnceLock, PoisonError};

use seabattle::{Language, Note, Wording, printable};

use super::remedies::controls;

/// The user's language. It is kept here because a failure is told after its command has returned.
static LANGUAGE: OnceLock<&'static Language> = OnceLock::new();

/// The notes that have been told.
static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
/// No more are kept, so that a batch of any length needs the same memory.
const NOTES_REMEMBERED: usize = 1000;

/// Sets the language of errors and notes, once the flags have been read.
pub fn speak(language: &'static Language) {
    LANGUAGE.get_or_init(|| language);
}

/// How the library's errors and notes are worded here: with each remedy as a flag.
pub fn wording() -> Wording {
    let language = LANGUAGE.get().copied().unwrap_or_else(Language::english);
    Wording::new(language).with_controls(controls())
}

/// Says something on standard error. Nothing in it can command the terminal.
pub fn remark(text: &str) {
    let lines: String = text.lines().map(|line| printable(line) + "\n").collect();
    // If standard error is gone, there is nowhere left to say so.
    let _ = std::io::stderr().write_all(lines.as_bytes());
}

/// Tells each note, unless it has been told: all the boards of a batch may have the same one.
pub fn tell_notes(notes: &[Note]) {
    for note in notes {
        let text = format!("note: {}", wording().note(note));
        let mut told = TOLD.lock().unwrap_or_else(PoisonError::into_inner);
        if told.contains(&text) {
            continue;
        }
        remark(&text);
        if told.len() < NOTES_REMEMBERED {
            told.insert(text);
        }
    }
}
