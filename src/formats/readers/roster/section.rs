//! One table of a class list, and how messages name its parts.

use super::cells::text_at;
use crate::error::{Message, excerpt, message};
use crate::formats::table::Row;
use crate::formats::workbook::{Sheet, column_letters};

/// A gradebook has at most this many rows of dates and points under its header.
pub const GRADEBOOK_ROWS: usize = 3;
/// No more of a list's items than this are named in a message.
const MOST_NAMED: usize = 6;

/// The rows under one header, or those of a list that has none.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    /// The row above the header, which may say whose columns they are.
    pub groups: Option<&'a Row>,
    pub header: Option<&'a Row>,
    pub rows: &'a [Row],
    pub sheet: Option<&'a Sheet>,
}

impl<'a> Section<'a> {
    /// Empty if the column has none.
    pub fn heading(&self, col: usize) -> &'a str {
        self.header.map_or("", |header| text_at(header, col))
    }
}

/// What the user calls a column: its heading, or else its letter.
pub fn title_of(section: Section, col: usize) -> Message {
    match section.heading(col) {
        "" => message!("note-roster-column", letters = column_letters(col)),
        heading => quoted(heading),
    }
}

pub fn quoted(text: &str) -> Message {
    message!("note-roster-text", text = excerpt(text))
}

/// The first few items with commas between them, and how many more there are.
pub fn listed(items: impl ExactSizeIterator<Item = Message>) -> Message {
    let more = items.len().saturating_sub(MOST_NAMED);
    let rest = (more > 0).then(|| message!("list-more", count = more));
    let named = items.take(MOST_NAMED).chain(rest);
    let joined =
        named.reduce(|first, next| message!("note-roster-list", first = first, next = next));
    joined.unwrap_or_else(|| quoted(""))
}
