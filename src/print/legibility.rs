//! How small a cell may be, and what the user is told when the paper leaves too little room.

use super::style::Style;
use crate::error::{Error, Message, Note, Remedy, message};

/// No cell that is written in is smaller than this.
pub(super) const SMALLEST_CELL: f64 = 4.0;
/// No cell that is only looked at is smaller than this.
pub(super) const SMALLEST_DIAGRAM_CELL: f64 = 2.0;
/// Large print aims at cells that are at least so many times the usual ones, which is enough to see.
pub(super) const LARGE_PRINT_GROWTH: f64 = 1.06;

/// The error for what does not fit, with the smallest paper on which `fits` says that it would.
pub(super) fn does_not_fit(
    style: &Style,
    cause: Message,
    other_remedies: &[Remedy],
    fits: impl Fn(&Style) -> bool,
) -> Error {
    let big_enough = style.paper.bigger().find(|&paper| fits(&Style { paper, ..*style }));
    let error = match big_enough {
        Some(paper) => Error::input(cause).with_remedy(Remedy::Paper(paper.to_string())),
        None => Error::input(message!("error-no-paper-is-big-enough", cause = cause)),
    };
    error.with_remedies(other_remedies.iter().cloned())
}

/// What to tell the user if cells came out smaller than is comfortable.
pub(super) fn small_cells_note(pitch: f64, comfortable: f64) -> Option<Note> {
    if pitch >= comfortable {
        return None;
    }
    // Rounded down, so that the note never names the comfortable size.
    let tenths = (10.0 * pitch).floor();
    let millimetres = format!("{:.1}", tenths / 10.0);
    let note = Note::new(message!("note-small-cells", millimetres = millimetres));
    Some(note.with_remedy(Remedy::BiggerPaper))
}

/// What to tell the user if the labels and captions of large print had to keep their usual size.
pub(super) fn partly_large_note() -> Note {
    Note::new(message!("note-partly-large")).with_remedy(Remedy::BiggerPaper)
}
