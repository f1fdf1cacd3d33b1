//! A user's text, made fit to stand in a message or on a terminal.

/// Enough of a text to recognise it by, and little enough to keep a message to one line.
const EXCERPT_CHARACTERS: usize = 40;

/// A user's text with nothing in it that a terminal would obey. A tab becomes a space, and any
/// other control or change of direction becomes `�`.
///
/// ```
/// assert_eq!(seabattle::printable("Ann\u{1b}[2J"), "Ann\u{fffd}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let changes_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_command = |c: char| c.is_control() || changes_direction(c);
    text.replace('\t', " ").replace(is_command, "\u{fffd}")
}

/// The start of a user's text, in quotes.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARACTERS) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None => format!("'{text}'"),
    }
}
