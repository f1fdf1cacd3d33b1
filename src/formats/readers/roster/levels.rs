//! Whether a column has our levels, and the level in one of its cells.

use itertools::Itertools;

use super::cells::exact_level;
use super::section::{Section, title_of};
use crate::error::{Error, Note, Remedy, Result, excerpt, message};
use crate::formats::table::Token;
use crate::formats::workbook::column_letters;
use crate::logic::Level;
use crate::words::{level_named, may_head_years};

/// What stands for no level.
const DASHES: [&str; 3] = ["-", "–", "—"];

/// What a column under a heading such as "Level" holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Ours,
    /// One of our numbers, the same for all, as a school year would be too.
    OneNumber(Level),
    /// Our numbers, under a heading that also means the school year.
    PerhapsYears,
    /// None of our levels: `CM2`, `B1`.
    Schools,
}

impl Scale {
    /// One level is enough to make a column ours, so that a typo beside it is an error.
    pub fn of(heading: &str, values: &[&str]) -> Self {
        let values = values.iter().filter(|text| !DASHES.contains(text)).collect_vec();
        if values.is_empty() || values.iter().any(|text| level_by_name(text).is_some()) {
            return Self::Ours;
        }
        match values.iter().find_map(|text| by_number(text)) {
            None => Self::Schools,
            Some(_) if may_head_years(heading) => Self::PerhapsYears,
            Some(level) if values.len() > 1 && values.iter().all_equal() => Self::OneNumber(level),
            Some(_) => Self::Ours,
        }
    }

    pub fn is_read(self) -> bool {
        matches!(self, Self::Ours | Self::OneNumber(_))
    }

    /// A note on the other way to read the column, if there is one.
    pub fn doubt(self, section: Section, col: usize) -> Option<Note> {
        let column = title_of(section, col);
        match self {
            Self::Ours | Self::Schools => None,
            Self::OneNumber(level) => {
                let text = message!("note-roster-one-level", column = column, level = level);
                Some(Note::new(text).with_remedy(Remedy::NoLevelColumn))
            }
            Self::PerhapsYears => {
                let text = message!("note-roster-levels-or-years", column = column);
                Some(Note::new(text).with_remedy(Remedy::LevelColumn(column_letters(col))))
            }
        }
    }
}

/// A level by its name in any language, or by its number from 1.
pub fn level_in(token: &Token) -> Result<Option<Level>> {
    let level = by_number(&token.text).or_else(|| level_by_name(&token.text));
    if level.is_none() && !DASHES.contains(&&*token.text) {
        let error = Error::input(message!("error-roster-level", level = excerpt(&token.text)));
        return Err(error.with_remedy(Remedy::NoLevelColumn));
    }
    Ok(level)
}

/// As [`exact_level`], but with the rarer words, which count only in the company of levels.
pub fn level_by_name(text: &str) -> Option<Level> {
    exact_level(text).or_else(|| level_named(text))
}

fn by_number(text: &str) -> Option<Level> {
    Level::MIXED.get(Token::new(text, 1).number()?.checked_sub(1)?).copied()
}
