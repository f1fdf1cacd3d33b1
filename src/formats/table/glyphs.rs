//! The marks that people write in cells, and what each usually means.

use itertools::Itertools;

use crate::board::Mark;
use crate::formats::text::{latinised, whole_number};

pub const WATER: [&str; 32] = [
    "", ".", "·", "∙", "⋅", "…", "~", "≈", "∼", "-", "–", "—", "_", "0", "□", "▢", "◻", "▫", "░",
    "☐", "🌊", "🟦", "🔵", "💧", "🔷", "W", "FALSE", "NONE", "NULL", "WATER", "EMPTY", "MISS",
];
pub const SHIP: [&str; 29] = [
    "#", "█", "■", "▓", "▒", "▪", "◼", "@", "●", "◆", "☑", "✓", "✔", "✅", "🚢", "⛵", "🚤", "🛥",
    "🛳", "⛴", "⚓", "S", "1", "=", "[]", "TRUE", "SHIP", "YES", "&",
];
/// A ship, or on a played sheet a hit on one.
pub const CROSS: [&str; 12] = ["X", "×", "✕", "✖", "✗", "✘", "╳", "❌", "☒", "💥", "🔥", "HIT"];
/// A miss where something else marks the ships.
pub const DOT: [&str; 8] = ["•", "○", "◦", "°", "⚪", "⬜", "⭕", "💦"];
pub const MINE: [&str; 2] = ["*", "💣"];
/// The glyphs for each piece of a ship.
const PIECES: [(&str, Mark); 7] = [
    ("<◀◄◂⊂(L", Mark::Left),
    (">▶►▸⊃)R", Mark::Right),
    ("^▲▴∩TUN", Mark::Top),
    ("V▼▾∪BD", Mark::Bottom),
    ("+M□◼=", Mark::Middle),
    ("OCS●○◯", Mark::Single),
    ("#█■▓@", Mark::Ship),
];

/// The bytes in the longest mark that is a word, such as `false`.
const LONGEST_WORD: usize = 5;

/// The form in which a mark stands in the lists above. It is the same for marks that differ only in
/// case, in alphabet, or in being doubled to look square.
pub fn key(text: &str) -> String {
    if text.len() == 1 {
        return text.to_ascii_uppercase();
    }
    let key = latinised(text);
    match key.chars().dedup().exactly_one() {
        Ok(only) if !only.is_ascii_digit() => only.to_string(),
        _ => whole_number(text.trim()).map_or(key, |number| number.to_string()),
    }
}

pub fn is_water(text: &str) -> bool {
    matches!(text, "" | "." | "~" | "0") || (text != "#" && WATER.contains(&key(text).as_str()))
}

/// Whether a sign or a letter stands in any of the lists above, or is the east end of a ship.
pub fn is_mark(text: &str) -> bool {
    if matches!(text, "." | "~" | "#" | "e" | "E") {
        return true;
    }
    let key = key(text);
    let lists: [&[&str]; 5] = [&WATER, &SHIP, &CROSS, &DOT, &MINE];
    lists.iter().any(|list| list.contains(&key.as_str())) || piece_of(&key).is_some()
}

/// The piece that a mark usually is, given its [`key`].
pub fn piece_of(key: &str) -> Option<Mark> {
    let glyph = key.chars().exactly_one().ok()?;
    PIECES.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map(|&(_, piece)| piece)
}

/// Whether a word is one of the marks that are spelt out, such as `true`.
pub fn is_known(text: &str) -> bool {
    text.len() <= LONGEST_WORD
        && WATER
            .iter()
            .chain(&SHIP)
            .chain(&CROSS)
            .any(|known| known.len() > 1 && known.eq_ignore_ascii_case(text))
}
