//! Standard error, where everything goes that is not a result.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use seabattle::{Note, Wording, printable};

use super::remedies::controls;
use super::speech::{self, naming_standard_input, text};

/// The notes that have been told.
static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
/// No more are kept, so that a batch of any length needs the same memory.
const NOTES_REMEMBERED: usize = 1000;

/// How the library's errors and notes are worded here: with each remedy as a flag.
pub fn wording() -> Wording {
    speech::wording().with_controls(controls())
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
        let text = text!("cli-note", message = naming_standard_input(wording().note(note)));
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
