//! Reads a class list, from a plain list of names to a gradebook's export.
//!
//! | stage | what it decides |
//! |---|---|
//! | `sheets` | which sheet of a spreadsheet has the class |
//! | `delimited` | how a text is cut into rows and cells |
//! | `cells` | what one cell's text may be: a name, a level, a heading |
//! | `header` | which row, if any, has the headings |
//! | `layout` | whether lists stand side by side, or one runs across |
//! | `columns` | which columns hold the name, the level and the rest |
//! | `chosen` | the name and the level, where the user has named their columns |
//! | `levels` | whether a column of levels has ours or the school's own |
//! | `needs` | whether a column of sizes has boards or shoes, and who needs large print |
//! | `rows` | whether a row is a pupil, and if not, what it is |
//! | `repeats` | whether a row lists a pupil again |
//! | `list` | nothing itself: it takes each table of the list through those above |
//! | `report` | how all that is told |
//!
//! A word alone never decides, as `Zak`, `Hardy` and `Date` are names too. It needs the company
//! that a heading, a level or a total has.
//!
//! To read one more column, give its headings a `ListWord`, and add a `Field` in `cells` and its
//! value in `Columns::pupil`.

mod cells;
mod chosen;
mod columns;
mod delimited;
mod header;
mod layout;
mod levels;
mod list;
mod needs;
#[cfg(test)]
mod needs_tests;
#[cfg(test)]
mod properties;
mod pupil;
mod repeats;
mod report;
mod rows;
mod section;
mod sheets;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use pupil::{LevelColumn, Pupil, RosterOptions};

use crate::error::{Note, Result, excerpt, refuse};
use crate::formats::text::{all_lines, peek};
use crate::formats::workbook::{SIGNATURE_BYTES, is_workbook, sheets_of};

/// The pupils, and notes that say how they were read.
pub(crate) fn read_roster(
    input: impl Read,
    options: &RosterOptions,
) -> Result<(Vec<Pupil>, Vec<Note>)> {
    let (signature, input) = peek(input, SIGNATURE_BYTES)?;
    if is_workbook(&signature) {
        let (list, choice) = sheets::read_best(&sheets_of(input)?, options)?;
        let notes = report::notes(&list, choice.as_ref());
        return Ok((list.pupils, notes));
    }
    if let Some(sheet) = &options.sheet {
        refuse!("error-roster-has-no-sheets", sheet = excerpt(sheet));
    }
    let (lines, comments) = delimited::without_comments(all_lines(input)?);
    let mut list = list::read(delimited::rows_of(lines)?, None, options)?;
    list.left_out.extend(comments.into_iter().map(|line| (rows::Reason::Comment, line)));
    let notes = report::notes(&list, None);
    Ok((list.pupils, notes))
}
