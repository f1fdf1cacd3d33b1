//! The signs that point at cells of a marked grid, on the screen and on paper.

use super::{Language, say};

/// What is amiss in one cell of a marked grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Sign {
    /// A ship cell that breaks a rule.
    AtFault,
    /// A ship cell where the solution has water.
    Wrong,
    /// No ship where the puzzle has one.
    Missed,
    /// A cell of a photo that could be read either way.
    Unsure,
}

impl Sign {
    /// The character that stands for it in the cell.
    pub fn glyph(self) -> &'static str {
        match self {
            Self::AtFault | Self::Wrong => "X",
            Self::Missed => "!",
            Self::Unsure => "?",
        }
    }

    /// A sentence that says what it means.
    pub fn explanation(self, language: &Language) -> String {
        match self {
            Self::AtFault => say!(language, "verdict-marked"),
            Self::Wrong => say!(language, "sign-wrong"),
            Self::Missed => say!(language, "sign-missed"),
            Self::Unsure => say!(language, "sign-unsure"),
        }
    }
}
