//! Reads a class list: one name a line, or a table with a header, two name columns or a level column.

use std::io::Read;

use itertools::Itertools;

use crate::error::{Error, Result, excerpt, message, refuse};
use crate::formats::table::{Row, SIGNATURE_BYTES, Token, fields, is_workbook, tables_of_workbook};
use crate::formats::text::{all_lines, peek, plain};
use crate::logic::Level;
use crate::words::{Term, level_named, term};

/// A header is looked for among this many rows, which leaves room for a title above it.
const HEADER_ROWS: usize = 6;

/// One line of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// The name, as it is printed.
    pub name: String,
    /// The level of this pupil's puzzle, if the list gives one.
    pub level: Option<Level>,
}

impl Pupil {
    /// A pupil, perhaps with a level of their own. The name is tidied as one from a class list is:
    /// it becomes one line, with its accents joined to their letters.
    pub fn new(name: &str, level: Option<Level>) -> Self {
        Self { name: plain(name).split_whitespace().join(" "), level }
    }
}

fn rows_of(input: impl Read) -> Result<Vec<Row>> {
    let (signature, input) = peek(input, SIGNATURE_BYTES)?;
    if is_workbook(&signature) {
        let first_sheet = tables_of_workbook(input)?.into_iter().next();
        return Ok(first_sheet.unwrap_or_default().rows);
    }
    let mut lines = all_lines(input)?;
    lines.retain(|line| {
        !line.is_blank()
            && !line.text.to_lowercase().starts_with("sep=")
            && !line.text.starts_with("# ")
    });
    let uses = |&delimiter: &char| {
        lines.iter().filter(|line| fields(&line.text, delimiter).len() > 1).count()
    };
    let delimiter = [',', ';', '|', '\t']
        .into_iter()
        .filter(|delimiter| 2 * uses(delimiter) >= lines.len())
        .max_by_key(uses);
    Ok(lines
        .into_iter()
        .map(|line| Row { tokens: fields(&line.text, delimiter.unwrap_or('\0')), line })
        .collect())
}

/// What a column's heading says that it holds.
fn heading(token: &Token) -> Option<Term> {
    // As in "Name of student" and "Pupil's name".
    let mut words = token.text.split_whitespace();
    let outer = words
        .next()
        .and_then(term)
        .or(words.next_back().filter(|word| word.eq_ignore_ascii_case("name")).and_then(term));
    term(&token.text)
        .or(outer.filter(|&term| term == Term::Name))
        .filter(|term| matches!(term, Term::Name | Term::FirstName | Term::LastName | Term::Level))
}

/// The columns of a class list that are read.
struct Columns {
    /// The parts of the name, in the order in which they are printed.
    names: Vec<usize>,
    level: Option<usize>,
}

pub(crate) fn read_roster(input: impl Read) -> Result<Vec<Pupil>> {
    let mut rows = rows_of(input)?;
    rows.retain(|row| !row.is_blank());
    if let [only] = &rows[..]
        && lists_whole_class(only)
    {
        let own_row = |token: &Token| Row { tokens: vec![token.clone()], line: only.line.clone() };
        rows = only.filled().map(own_row).collect();
    }
    let columns = match rows.iter().take(HEADER_ROWS).position(is_header) {
        Some(index) => {
            let columns = Columns::named_in(&rows[index]);
            rows.drain(..=index);
            columns
        }
        None => Columns::guessed_from(&rows),
    };
    if rows.is_empty() {
        refuse!("error-roster-empty");
    }
    rows.iter().map(|row| columns.pupil(row)).collect()
}

fn lists_whole_class(row: &Row) -> bool {
    let is_name = |token: &Token| level_named(&token.text).is_none() && heading(token).is_none();
    row.filled().count() > 2 && row.filled().all(is_name)
}

fn is_header(row: &Row) -> bool {
    row.filled().any(|token| heading(token).is_some_and(|term| term != Term::Level))
}

fn looks_like_a_name(text: &str) -> bool {
    text.chars().count() > 1
        && text.contains(char::is_alphabetic)
        && !text.contains(|c: char| c == '@' || c.is_ascii_digit())
}

/// Whether a word only counts or marks the lines of a list, as `3.` and `•` do.
fn is_bullet(word: &str) -> bool {
    matches!(word.trim_start_matches(|c: char| c.is_ascii_digit()), "." | ")" | "-" | "•")
}

impl Columns {
    fn named_in(header: &Row) -> Self {
        let column = |wanted| header.tokens.iter().position(|token| heading(token) == Some(wanted));
        let given = column(Term::FirstName).or(column(Term::Name));
        let family =
            column(Term::LastName).or(column(Term::Name).filter(|&name| Some(name) != given));
        Self { names: given.into_iter().chain(family).collect(), level: column(Term::Level) }
    }

    /// With no header: the first two columns that are mostly names, and the first with a level.
    fn guessed_from(rows: &[Row]) -> Self {
        let width = rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
        let texts =
            |index: usize| rows.iter().filter_map(move |row| Some(&row.tokens.get(index)?.text));
        let level = (1..width).find(|&index| texts(index).any(|text| level_named(text).is_some()));
        let is_mostly_names =
            |index| 2 * texts(index).filter(|text| looks_like_a_name(text)).count() > rows.len();
        let mut names = (0..width)
            .filter(|&index| Some(index) != level && is_mostly_names(index))
            .take(2)
            .collect_vec();
        if names.is_empty() {
            names.push(0);
        }
        Self { names, level }
    }

    fn pupil(&self, row: &Row) -> Result<Pupil> {
        let parts = self.names.iter().filter_map(|&index| row.tokens.get(index));
        let words = parts.flat_map(|token| token.text.split_whitespace());
        let name = words.skip_while(|word| is_bullet(word)).join(" ");
        if name.is_empty() {
            return Err(row.line.blame(None, Error::input(message!("error-row-without-name"))));
        }
        let level = match self.level.and_then(|index| row.tokens.get(index)) {
            Some(token) if !token.is_empty() => {
                Some(level_in(token).map_err(|error| row.blame(token, error))?)
            }
            _ => None,
        };
        Ok(Pupil { name, level })
    }
}

/// A level by its name in any language, or by its number from 1.
fn level_in(token: &Token) -> Result<Level> {
    let numbered = token.number().and_then(|number| Level::OFFERED.get(number.checked_sub(1)?));
    match numbered.copied().or_else(|| level_named(&token.text)) {
        Some(level) => Ok(level),
        None => refuse!("error-roster-level", level = excerpt(&token.text)),
    }
}
