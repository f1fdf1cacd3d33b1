//! Chooses the sheet of a spreadsheet that has the class.

use itertools::Itertools;

use super::list::{self, List};
use super::pupil::RosterOptions;
use super::section::{listed, quoted};
use crate::error::{Error, Message, Remedy, Result, excerpt, message, refuse};
use crate::formats::workbook::{Room, Sheet};
use crate::words::{ListWord, fold, list_words};

/// Which of several sheets was read.
pub struct Choice {
    pub name: String,
    /// The others that have anything in them, unless the user chose.
    pub others: Option<Message>,
}

/// How much a sheet looks like a class list, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    NoList,
    /// Its lines may be names, or it is named for teachers or parents.
    Doubtful,
    List,
}

/// The list on the sheet that the user names; or else on the only one that has a class, or the one
/// of those that was open.
pub fn read_best(sheets: &[Sheet], options: &RosterOptions) -> Result<(List, Option<Choice>)> {
    let mut room = Room::default();
    let mut read = |sheet: &Sheet| list::read(sheet.filled_rows(&mut room)?, Some(sheet), options);
    if let Some(name) = &options.sheet {
        let sheet = named(sheets, name)?;
        return Ok((read(sheet)?, Some(Choice { name: sheet.name.clone(), others: None })));
    }
    let filled = sheets.iter().filter(|sheet| !sheet.texts.is_empty()).collect_vec();
    match filled[..] {
        [] => refuse!("error-roster-empty"),
        [only] => return Ok((read(only)?, None)),
        _ => {}
    }
    let readings = filled.iter().map(|&sheet| (sheet, read(sheet)));
    let mut best = readings.max_set_by_key(|(sheet, reading)| likeness(sheet, reading));
    let open = best.iter().position(|(sheet, _)| sheet.looks.is_open);
    let Some(index) = open.or((best.len() == 1).then_some(0)) else {
        let rivals = names_of(&best.iter().map(|&(sheet, _)| sheet).collect_vec());
        let error = Error::input(message!("error-roster-which-sheet", sheets = rivals));
        return Err(error.with_remedy(Remedy::RosterSheet));
    };
    let (sheet, reading) = best.swap_remove(index);
    let list = reading.map_err(|error| on_sheet(error, sheet))?;
    let others = filled.into_iter().filter(|other| other.name != sheet.name).collect_vec();
    Ok((list, Some(Choice { name: sheet.name.clone(), others: Some(names_of(&others)) })))
}

fn likeness(sheet: &Sheet, reading: &Result<List>) -> Likeness {
    let is_for_adults = list_words(&sheet.name).contains(&ListWord::Adult);
    // Two names on the open sheet `5B` or `Sheet1` are a class, and on `Cover` they are not.
    let may_be_short = sheet.looks.is_open && sheet.name.contains(char::is_numeric);
    match reading {
        // A fault at a place is in a list, and another sheet must not be read in its stead.
        Err(error) if error.place().is_none() => Likeness::NoList,
        Err(error) if is_plain_fault(error) && !is_for_adults => Likeness::List,
        Ok(list) if list.is_convincing() && !is_for_adults => Likeness::List,
        Ok(list) if may_be_short && list.is_only_names() && !is_for_adults => Likeness::List,
        _ => Likeness::Doubtful,
    }
}

/// Whether an error leaves no doubt where the names are.
fn is_plain_fault(error: &Error) -> bool {
    !error.remedies().contains(&Remedy::NameColumn)
}

fn on_sheet(error: Error, sheet: &Sheet) -> Error {
    let cause = error.cause().clone();
    let named = Error::input(message!(
        "error-roster-on-sheet",
        sheet = excerpt(&sheet.name),
        cause = cause
    ));
    let named = named.with_remedies(error.remedies().iter().cloned());
    match error.place() {
        Some(place) => named.at(place.line, place.column, &place.text),
        None => named,
    }
}

fn names_of(sheets: &[&Sheet]) -> Message {
    listed(sheets.iter().map(|sheet| quoted(&sheet.name)))
}

/// A name wins over a number, as a sheet may be called `5`.
fn named<'a>(sheets: &'a [Sheet], name: &str) -> Result<&'a Sheet> {
    let exact = sheets.iter().find(|sheet| sheet.name == name);
    let alike = || sheets.iter().find(|sheet| fold(&sheet.name) == fold(name));
    let numbered = || sheets.get(name.trim().parse::<usize>().ok()?.checked_sub(1)?);
    match exact.or_else(alike).or_else(numbered) {
        Some(sheet) => Ok(sheet),
        None => {
            let all = names_of(&sheets.iter().collect_vec());
            refuse!("error-roster-no-such-sheet", sheet = excerpt(name), sheets = all)
        }
    }
}
