//! Says how many pupils were read, from where, and what was left out.

use itertools::Itertools;

use super::list::{List, Source};
use super::rows::Reason;
use super::section::listed;
use super::sheets::Choice;
use crate::error::{Message, Note, Remedy, excerpt, message};
use crate::formats::text::TextLine;

pub fn notes(list: &List, choice: Option<&Choice>) -> Vec<Note> {
    let mut notes = Vec::new();
    if let Some(source) = &list.source {
        notes.push(Note::new(what_was_read(list.pupils.len(), source, choice)));
        notes.extend(source.doubts.clone());
    }
    let by_reason = list.left_out.iter().sorted_by_key(|(reason, line)| (*reason, line.number));
    for (reason, rows) in &by_reason.chunk_by(|(reason, _)| *reason) {
        let rows = listed(rows.collect_vec().into_iter().map(|(_, line)| quoted_line(line)));
        notes.push(Note::new(message!(
            "note-roster-left-out",
            reason = worded(reason),
            rows = rows
        )));
    }
    if let Some(others) = choice.and_then(|choice| choice.others.clone()) {
        let note = Note::new(message!("note-roster-other-sheets", sheets = others));
        notes.push(note.with_remedy(Remedy::RosterSheet));
    }
    notes
}

fn what_was_read(count: usize, source: &Source, choice: Option<&Choice>) -> Message {
    let mut read = message!("note-roster-read", count = count, columns = source.names.clone());
    if let Some(level) = source.level.clone() {
        read = message!("note-roster-levels", read = read, column = level);
    }
    if let Some(size) = source.size.clone() {
        read = message!("note-roster-sizes", read = read, column = size);
    }
    if let Some(large_print) = source.large_print.clone() {
        read = message!("note-roster-large-print", read = read, column = large_print);
    }
    if let Some(choice) = choice {
        read = message!("note-roster-sheet", read = read, sheet = excerpt(&choice.name));
    }
    if let Some(unused) = source.unused.clone() {
        read = message!("note-roster-unused", read = read, columns = unused);
    }
    read
}

fn quoted_line(line: &TextLine) -> Message {
    let text = line.text.trim_matches([' ', '\t', ',', ';', '|']);
    message!("note-roster-line", text = excerpt(text), line = line.number)
}

fn worded(reason: Reason) -> Message {
    match reason {
        Reason::Title => message!("note-roster-as-title"),
        Reason::Comment => message!("note-roster-as-comment"),
        Reason::Summary => message!("note-roster-as-summary"),
        Reason::TestPupil => message!("note-roster-as-test-pupil"),
        Reason::Adult => message!("note-roster-as-adult"),
        Reason::Hidden => message!("note-roster-as-hidden"),
        Reason::Nameless => message!("note-roster-as-nameless"),
        Reason::Repeat => message!("note-roster-as-repeat"),
    }
}
