//! Keeps account of the text that a reader set aside although it could have been data.

use crate::error::{Message, Note, excerpt, message};

/// So many places get a note each. The rest are counted, so that a long input cannot flood a screen.
const MOST_NOTES: usize = 3;

#[derive(Default)]
pub struct SetAside {
    places: Vec<Place>,
}

struct Place {
    line: usize,
    quoted: String,
}

impl SetAside {
    pub fn add(&mut self, line: usize, text: &str) {
        self.places.push(Place { line, quoted: excerpt(text.trim()) });
    }

    pub fn notes_on_list(self) -> Vec<Note> {
        self.notes(|text| message!("note-not-ships", text = text))
    }

    pub fn notes_on_record(self) -> Vec<Note> {
        self.notes(|text| message!("note-not-moves", text = text))
    }

    fn notes(mut self, cause: fn(String) -> Message) -> Vec<Note> {
        self.places.sort_by_key(|place| place.line);
        let more = self.places.len().saturating_sub(MOST_NOTES);
        let note = |place: Place| Note::new(cause(place.quoted)).at_line(place.line);
        let mut notes: Vec<Note> = self.places.into_iter().take(MOST_NOTES).map(note).collect();
        if more > 0 {
            notes.push(Note::new(message!("note-more-set-aside", count = more)));
        }
        notes
    }
}
