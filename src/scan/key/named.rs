//! The signs that the user names with characters.

use crate::scan::sign::{ROUND, Sign};

/// The characters that the user says stand for ships and for water.
#[derive(Clone, Copy, Default)]
pub(crate) struct NamedMarks<'a> {
    pub ship: &'a str,
    pub water: &'a str,
}

/// The signs that look like a character, when it is drawn by hand.
pub(super) fn signs_like(character: char) -> &'static [Sign] {
    match character {
        'x' | 'X' | 'х' | 'Х' | '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '+' => {
            &[Sign::Cross]
        }
        'o' | 'O' | 'о' | 'О' | '0' | '○' | '◯' | '°' | '⭕' => ROUND,
        '.' | '·' | '•' | '∙' => &[Sign::Dot],
        '-' | '–' | '—' | '−' | '_' | '=' | '~' | '≈' | '|' => &[Sign::Line],
        '/' | '\\' | '✓' | '✔' => &[Sign::Slash],
        '#' | '■' | '█' | '▓' | '▒' | '●' | '⬛' => &[Sign::Shading],
        '□' | '▢' | '☐' | '⬜' => &[Sign::Outline],
        '?' => &[Sign::Unclear],
        _ => &[Sign::Letter],
    }
}

pub(super) fn names(characters: &str, sign: Sign) -> bool {
    let marks = characters.chars().filter(|character| !character.is_whitespace());
    marks.flat_map(signs_like).any(|&like| like == sign)
}
