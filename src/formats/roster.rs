//! A class list: one name a line, or a table with a header, two name columns or a level column.

use std::io::{Cursor, Read};

use itertools::Itertools;

use super::bytes::all_lines;
use super::split::fields;
use super::table::{Row, Token};
use super::workbook;
use crate::error::{Error, Result, excerpt, refuse_verbatim};
use crate::logic::Level;
use crate::words::{Term, level_named, term};

/// One line of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// The name, as it is printed.
    pub name: String,
    /// The level of this pupil's puzzle, if the list gives one.
    pub level: Option<Level>,
}

fn rows_of(mut input: impl Read) -> Result<Vec<Row>> {
    let mut magic = Vec::new();
    input
        .by_ref()
        .take(8)
        .read_to_end(&mut magic)
        .map_err(|error| Error::input(format!("cannot be read: {error}")))?;
    if workbook::is_workbook(&magic) {
        return Ok(workbook::tables(Cursor::new(magic).chain(input))?
            .into_iter()
            .next()
            .unwrap_or_default()
            .rows);
    }
    let mut lines = all_lines(Cursor::new(magic).chain(input))?;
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

pub(crate) fn read_roster(input: impl Read) -> Result<Vec<Pupil>> {
    let mut rows = rows_of(input)?;
    rows.retain(|row| !row.is_blank());
    if let [only] = &rows[..]
        && only.filled().count() > 2
        && only.filled().all(|token| level_named(&token.text).is_none() && heading(token).is_none())
    {
        // One line that lists the whole class.
        rows = only
            .filled()
            .map(|token| Row { tokens: vec![token.clone()], line: only.line.clone() })
            .collect();
    }
    let width = rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
    let (names, level) = match rows.iter().take(6).position(|row| {
        row.filled().any(|token| heading(token).is_some_and(|term| term != Term::Level))
    }) {
        Some(index) => {
            let header = rows.drain(..=index).next_back().map(|row| row.tokens).unwrap_or_default();
            let column = |wanted| header.iter().position(|token| heading(token) == Some(wanted));
            let given = column(Term::FirstName).or(column(Term::Name));
            let family =
                column(Term::LastName).or(column(Term::Name).filter(|&name| Some(name) != given));
            (given.into_iter().chain(family).collect_vec(), column(Term::Level))
        }
        None => {
            let most = |index: usize, test: &dyn Fn(&str) -> bool| {
                2 * rows
                    .iter()
                    .filter(|row| row.tokens.get(index).is_some_and(|token| test(&token.text)))
                    .count()
                    > rows.len()
            };
            let level = (1..width).find(|&index| {
                rows.iter().any(|row| {
                    row.tokens.get(index).is_some_and(|token| level_named(&token.text).is_some())
                })
            });
            let is_name = |text: &str| {
                text.chars().count() > 1
                    && text.contains(char::is_alphabetic)
                    && !text.contains(|c: char| c == '@' || c.is_ascii_digit())
            };
            let names = (0..width)
                .filter(|&index| Some(index) != level && most(index, &is_name))
                .take(2)
                .collect_vec();
            (if names.is_empty() { vec![0] } else { names }, level)
        }
    };
    let pupil = |row: &Row| {
        let name = names
            .iter()
            .filter_map(|&index| row.tokens.get(index))
            .flat_map(|token| token.text.split_whitespace())
            .skip_while(|word| {
                word.trim_start_matches(|c: char| c.is_ascii_digit())
                    .chars()
                    .exactly_one()
                    .is_ok_and(|c| ".)-•".contains(c))
            })
            .join(" ");
        if name.is_empty() {
            return Err(row
                .line
                .blame(None, Error::input("this row has no name; add one, or remove the row")));
        }
        let level = level
            .and_then(|index| row.tokens.get(index))
            .filter(|token| !token.is_empty())
            .map(|token| {
                let numbered = token
                    .number()
                    .and_then(|number| Level::OFFERED.get(number.checked_sub(1)?).copied());
                let unknown = || {
                    row.blame(
                        token,
                        Error::input(format!(
                            "{} is not a level; write easy, medium, hard or expert",
                            excerpt(&token.text)
                        )),
                    )
                };
                numbered.or_else(|| level_named(&token.text)).ok_or_else(unknown)
            });
        Ok(Pupil { name, level: level.transpose()? })
    };
    if rows.is_empty() {
        refuse_verbatim!("there is no name in it; write one pupil a line");
    }
    rows.iter().map(pupil).collect()
}
