//! What goes into the reading of a class list, and what comes out.

use itertools::Itertools;

use crate::board::Size;
use crate::formats::text::plain;
use crate::logic::Level;

/// One line of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// The name, as it is printed.
    pub name: String,
    /// The level of this pupil's puzzle, if the list gives one.
    pub level: Option<Level>,
    /// The board of this pupil's puzzle, if the list gives one.
    pub size: Option<Size>,
    /// Whether this pupil's pages are in large print, even if the others' are not.
    pub large_print: bool,
}

impl Pupil {
    /// A pupil, perhaps with a level of their own. The name is tidied as one from a class list is:
    /// it becomes one line, with its accents joined to their letters.
    pub fn new(name: &str, level: Option<Level>) -> Self {
        let name = plain(name).split_whitespace().join(" ");
        Self { name, level, size: None, large_print: false }
    }
}

/// Where in a class list the names are. What is not said is worked out from the list.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RosterOptions {
    /// The columns that make up a name, in the order in which they are printed. Each is a heading,
    /// a letter or a number from 1; or several of those with commas between them.
    pub name_columns: Vec<String>,
    /// The sheet of a spreadsheet: its name, or its number from 1.
    pub sheet: Option<String>,
    /// The column that gives each pupil a level.
    pub level_column: LevelColumn,
}

/// Which column of a class list gives each pupil a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelColumn {
    /// Whichever has levels, if any does.
    #[default]
    Guessed,
    /// None, whatever the headings say.
    Absent,
    /// The one with this heading, letter or number from 1.
    Named(String),
}
