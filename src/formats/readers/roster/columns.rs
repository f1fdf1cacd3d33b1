//! Which columns of a table hold the name, and which the other things that are read.

use itertools::Itertools;

use super::cells::{
    Claim, Field, Heading, Part, exact_level, has_several_words, is_capitalised, is_data, is_lone,
    may_be_name, mostly, text_at, tidy_name,
};
use super::chosen::Chosen;
use super::levels::{Scale, level_by_name, level_in};
use super::needs::{SizeHeading, large_print_in};
use super::pupil::Pupil;
use super::section::{GRADEBOOK_ROWS, Section, listed, title_of};
use crate::error::{Error, Note, Remedy, Result, excerpt, message};
use crate::formats::table::{Row, Token};
use crate::formats::workbook::column_letters;
use crate::words::{
    ListWord, is_group_name, is_patronymic, list_word, list_words, misspelt_heading,
};

/// A column whose values each stand this many times on average has groups, not surnames.
const GROUP_SIZE: usize = 3;
/// More pupils than this who all share a word are a class of that name, and not siblings.
const LARGEST_FAMILY: usize = 4;
/// One row in so many must show that two columns are halves, as one pupil may have a single name.
const HALVES_RATIO: usize = 4;

/// The columns of a table that are read.
pub struct Columns {
    /// The parts of the name, in the order in which they are printed.
    pub names: Vec<usize>,
    fields: Vec<(Field, usize)>,
    /// The others that have anything in them.
    pub unused: Vec<usize>,
    /// Those that are about parents or teachers, in rising order.
    pub adults: Vec<usize>,
    /// Other ways to read the levels and the sizes.
    pub doubts: Vec<Note>,
    size_heading: SizeHeading,
}

/// One column, and what is in it.
struct Column<'a> {
    index: usize,
    heading: Heading,
    has_heading: bool,
    is_adults: bool,
    values: Vec<&'a str>,
}

impl Columns {
    pub fn of(section: Section, chosen: &Chosen) -> Result<Self> {
        let mut columns = columns_in(section);
        columns.retain(|column| Some(column.index) != chosen.level);
        let names = if !chosen.names.is_empty() {
            chosen.names.clone()
        } else if columns.iter().any(|column| column.heading.is_name()) {
            names_by_heading(section, &columns)?
        } else {
            names_by_content(section, &columns)?
        };
        let mut fields = Vec::from_iter(chosen.level.map(|col| (Field::Level, col)));
        let mut unused = Vec::new();
        let mut doubts = Vec::new();
        let mut size_heading = SizeHeading::Plain;
        for column in columns.iter().filter(|column| !names.contains(&column.index)) {
            let field = match column.heading {
                Heading::Field(field) => Some(field),
                _ => column.holds_levels().then_some(Field::Level),
            };
            let mut field = field.filter(|field| fields.iter().all(|(known, _)| known != field));
            if field == Some(Field::Level) && chosen.settles_level {
                field = None;
            } else if field == Some(Field::Level) {
                let scale = Scale::of(section.heading(column.index), &column.values);
                doubts.extend(scale.doubt(section, column.index));
                field = field.filter(|_| scale.is_read());
            } else if field == Some(Field::Size) {
                size_heading = SizeHeading::of(section.heading(column.index));
                if !size_heading.heads_boards(&column.values) {
                    let title = title_of(section, column.index);
                    doubts.push(Note::new(message!("note-roster-other-sizes", column = title)));
                    field = None;
                }
            }
            match field {
                Some(field) => fields.push((field, column.index)),
                None if column.values.is_empty() => {}
                None => unused.push(column.index),
            }
        }
        let adults = columns.iter().filter(|column| column.is_adults).map(|column| column.index);
        Ok(Self { names, fields, unused, adults: adults.collect(), doubts, size_heading })
    }

    pub fn index_of(&self, field: Field) -> Option<usize> {
        self.fields.iter().find(|(known, _)| *known == field).map(|&(_, index)| index)
    }

    /// A row's cell for a field, unless it is blank.
    pub fn cell<'a>(&self, field: Field, row: &'a Row) -> Option<&'a Token> {
        row.tokens.get(self.index_of(field)?).filter(|token| !token.is_empty())
    }

    pub fn name(&self, row: &Row) -> String {
        tidy_name(self.names.iter().map(|&col| text_at(row, col)).join(" ").trim())
    }

    pub fn pupil(&self, row: &Row) -> Result<Pupil> {
        let level = self.value(Field::Level, row, level_in)?;
        let size = self.value(Field::Size, row, |token| self.size_heading.size_in(&token.text))?;
        let large_print =
            self.value(Field::LargePrint, row, |token| large_print_in(&token.text))?;
        Ok(Pupil { name: self.name(row), level, size, large_print })
    }

    /// What `read` makes of a row's cell for a field; the default if it is blank.
    fn value<T: Default>(
        &self,
        field: Field,
        row: &Row,
        read: impl Fn(&Token) -> Result<T>,
    ) -> Result<T> {
        match self.cell(field, row) {
            Some(token) => read(token).map_err(|error| row.blame(token, error)),
            None => Ok(T::default()),
        }
    }
}

fn columns_in(section: Section<'_>) -> Vec<Column<'_>> {
    let all_rows = section.header.into_iter().chain(section.rows);
    let width = all_rows.map(|row| row.tokens.len()).max().unwrap_or(0);
    let mut columns = Vec::new();
    let mut is_adults = false;
    for index in 0..width {
        let text = section.heading(index);
        // A group's name stands over the first of its columns.
        let over = section.groups.map_or("", |groups| text_at(groups, index));
        if !over.is_empty() {
            is_adults = list_words(over).contains(&ListWord::Adult);
        }
        let heading = match Heading::of(text) {
            Heading::Name(..) if is_adults => Heading::Other,
            heading => heading,
        };
        columns.push(Column {
            index,
            heading,
            has_heading: !text.is_empty(),
            is_adults: is_adults || list_words(text).contains(&ListWord::Adult),
            values: Vec::new(),
        });
    }
    // With no header to set them apart, a title and a total would count as values of column A.
    let has_remarks = section.header.is_none() && !section.rows.iter().all(is_lone);
    let is_remark = |row: &Row| is_lone(row) && !row.filled().all(|token| may_be_name(&token.text));
    for row in section.rows.iter().filter(|row| !(has_remarks && is_remark(row))) {
        for (column, token) in columns.iter_mut().zip(&row.tokens) {
            if !token.is_empty() {
                column.values.push(&token.text);
            }
        }
    }
    columns.retain(|column| column.has_heading || !column.values.is_empty());
    for column in &mut columns {
        column.mend_heading(section.heading(column.index));
    }
    columns
}

impl Column<'_> {
    /// Takes `Frist name` for the heading that was meant, if the values bear that out.
    fn mend_heading(&mut self, text: &str) {
        let is_vague =
            matches!(self.heading, Heading::Unknown | Heading::Name(Part::Either, Claim::Loose));
        if !is_vague || self.is_adults {
            return;
        }
        self.heading = match misspelt_heading(text) {
            Some(ListWord::FirstName) if self.mostly(may_be_name) => {
                Heading::Name(Part::First, Claim::Loose)
            }
            Some(ListWord::LastName) if self.mostly(may_be_name) => {
                Heading::Name(Part::Last, Claim::Loose)
            }
            Some(ListWord::LevelHeading) if self.mostly(|text| exact_level(text).is_some()) => {
                Heading::Field(Field::Level)
            }
            _ => self.heading,
        };
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        mostly(self.values.iter().copied(), test)
    }

    /// Whether it has levels though no heading says so. `Hard` among surnames is a surname.
    fn holds_levels(&self) -> bool {
        let is_level = |text: &&str| exact_level(text).is_some();
        let is_small = |text: &&str| text.starts_with(char::is_lowercase);
        let are_all_levels = self.values.iter().all(|text| level_by_name(text).is_some())
            && self.mostly(|text| is_level(&text));
        (self.index > 0 || self.values.len() > 1)
            && !self.has_heading
            && (are_all_levels
                || (self.values.iter().any(is_level) && self.values.iter().all(is_small)))
    }

    /// Whether it says what sort each pupil is: a sex, a group, a role.
    fn holds_sorts(&self) -> bool {
        self.holds_known_sorts()
            || GROUP_SIZE * self.values.iter().unique().count() <= self.values.len()
    }

    fn holds_known_sorts(&self) -> bool {
        let is_sort = |text: &str| match list_word(text) {
            _ if text.chars().count() == 1 => true,
            Some(ListWord::Value) => true,
            Some(ListWord::Pupil | ListWord::Adult | ListWord::Title) => self.values.len() > 1,
            _ => false,
        };
        self.values.iter().all(|text| is_sort(text))
            || (self.values.len() > 2 * GROUP_SIZE && self.mostly(is_sort))
    }

    /// Whether it has the surnames that the bare first names beside it lack, though they repeat as
    /// the names of groups do. Half of a class may be called Nguyen, but not all of it.
    fn holds_common_surnames(&self, first: &Self) -> bool {
        self.index.abs_diff(first.index) == 1
            && !self.has_heading
            && !first.mostly(has_several_words)
            && self.values.len() == first.values.len()
            && (!self.values.iter().all_equal() || self.values.len() <= LARGEST_FAMILY)
            && self.mostly(|text| is_capitalised(text) && may_be_name(text))
            && self.mostly(|text| list_words(text).contains(&ListWord::Unknown))
            && !self.values.iter().any(|text| is_group_name(text))
    }

    /// Whether it may be the rest of the names in `first`.
    fn may_follow(&self, first: &Self) -> bool {
        let is_small = |text: &str| text.starts_with(char::is_lowercase);
        // A gradebook's rows of dates and points have a word in the first column alone.
        let spare = if self.has_heading { GRADEBOOK_ROWS } else { 0 };
        self.mostly(may_be_name)
            && 2 * self.values.len() + spare > first.values.len()
            && !self.holds_levels()
            && !self.holds_sorts()
            && (!self.mostly(is_small) || first.mostly(is_small))
    }
}

fn names_by_heading(section: Section, columns: &[Column]) -> Result<Vec<usize>> {
    let find = |parts: &[Part]| best_for(parts, section, columns);
    let (first, last) = (find(&[Part::First])?, find(&[Part::Last])?);
    let mut names = match (first, last) {
        (Some(first), Some(last)) => vec![first, last],
        (None, None) => Vec::from_iter(find(&[Part::Either, Part::Whole, Part::Person])?),
        (Some(part), None) | (None, Some(part)) => {
            match (find(&[Part::Either])?, find(&[Part::Whole, Part::Person])?) {
                (Some(name), _) if includes(section, name, part) => vec![name],
                (Some(name), _) if first.is_some() => vec![part, name],
                (Some(name), _) => vec![name, part],
                (None, Some(whole)) => vec![whole],
                (None, None) if first.is_some() => vec![part],
                // Nobody goes by a surname alone, where there is a "Preferred name".
                (None, None) => {
                    let is_other_name = |column: &&Column| {
                        column.heading == Heading::Name(Part::Either, Claim::Loose)
                            && column.may_follow(part)
                            && !column.mostly(has_several_words)
                    };
                    columns.iter().find(is_other_name).into_iter().chain([part]).collect()
                }
            }
        }
    };
    if names.len() > 1 {
        names.extend(find(&[Part::SecondLast])?);
    }
    // One heading may be merged over the first name and the surname.
    if let [only] = names[..]
        && let Some(next) = columns.iter().find(|column| column.index == only.index + 1)
        && !next.has_heading
        && next.may_follow(only)
        && !only.mostly(has_several_words)
    {
        names.push(next);
    }
    if names.is_empty() {
        return names_by_content(section, columns);
    }
    Ok(names.iter().map(|column| column.index).collect())
}

/// The column that has the best claim to one of these parts. It is an error if two differ and have
/// the same.
fn best_for<'a>(
    parts: &[Part],
    section: Section,
    columns: &'a [Column<'a>],
) -> Result<Option<&'a Column<'a>>> {
    let claim = |column: &Column| match column.heading {
        Heading::Name(part, claim) if parts.contains(&part) => Some((part, claim)),
        _ => None,
    };
    let is_filled = |column: &&Column| !column.values.is_empty() || section.rows.is_empty();
    let rank = |column: &&Column| {
        let is_shown = !section.sheet.is_some_and(|sheet| sheet.hides_col(column.index));
        let (part, claim) = claim(column).unwrap_or((Part::Person, Claim::Loose));
        (!column.mostly(is_data), is_shown, claim, part == Part::Whole)
    };
    let claimants = columns.iter().filter(|column| claim(column).is_some()).filter(is_filled);
    let best = claimants.max_set_by_key(rank);
    // "Preferred name" is not half of a name that another heading plainly has.
    let is_plain =
        |column: &Column| matches!(column.heading, Heading::Name(_, claim) if claim > Claim::Loose);
    if parts == [Part::Either] && !best.iter().any(|column| is_plain(column)) {
        return Ok(None);
    }
    if best.iter().map(|column| &column.values).all_equal() {
        return Ok(best.first().copied());
    }
    Err(which_column(section, &best))
}

/// Whether the names in one column already have the part that is in another.
fn includes(section: Section, whole: &Column, part: &Column) -> bool {
    let both = section.rows.iter().map(|row| (text_at(row, whole.index), text_at(row, part.index)));
    mostly(both.filter(|(whole, _)| !whole.is_empty()), |(whole, part)| {
        has_several_words(whole) && !part.is_empty() && whole.contains(part)
    })
}

/// With no heading for them: one column of names, or two that are each a part.
fn names_by_content(section: Section, columns: &[Column]) -> Result<Vec<usize>> {
    let free = columns
        .iter()
        .filter(|column| {
            column.heading == Heading::Unknown && (columns.len() == 1 || !column.holds_levels())
        })
        .collect_vec();
    let fullest = free.iter().map(|column| column.values.len()).max().unwrap_or(0);
    let may_lead =
        |column: &&&Column| column.mostly(may_be_name) && 2 * column.values.len() >= fullest;
    let mut leaders = free.iter().filter(may_lead);
    let Some(first) = leaders.clone().find(|column| !column.holds_sorts()).or(leaders.next())
    else {
        // Pupils may go by numbers or codes.
        let has_letters =
            |column: &&&Column| column.mostly(|text| text.contains(char::is_alphabetic));
        return match free.iter().find(has_letters).or(free.first()) {
            _ if section.header.is_some() && !section.rows.is_empty() => {
                let all = listed(columns.iter().map(|column| title_of(section, column.index)));
                let error = Error::input(message!("error-roster-no-name-column", columns = all));
                Err(error.with_remedy(Remedy::NameColumn))
            }
            column => Ok(vec![column.map_or(0, |column| column.index)]),
        };
    };
    let mut names = vec![*first];
    names.extend(
        free.iter().filter(|column| column.index > first.index && column.may_follow(first)),
    );
    // Patronymics are not printed.
    if names.len() == 3 && names[2].mostly(is_patronymic) {
        names.pop();
    }
    if names.len() == 1 {
        names.extend(free.iter().find(|column| column.holds_common_surnames(first)));
        names.sort_by_key(|column| column.index);
    }
    match names[..] {
        [only] => Ok(vec![only.index]),
        [first, second] if are_halves(section, first, second) => {
            Ok(vec![first.index, second.index])
        }
        _ => Err(which_column(section, &names)),
    }
}

/// Whether two columns are the parts of one name, and the first is not a whole name by itself.
fn are_halves(section: Section, first: &Column, second: &Column) -> bool {
    if !first.mostly(has_several_words) {
        return true;
    }
    // `Ana;Soto` shows what `José Luis;Pérez` is, and `García López, María` has a comma as in prose.
    let shows_halves = |row: &&Row| {
        let (start, end) = (text_at(row, first.index), text_at(row, second.index));
        let is_prose = row.line.text.trim() == format!("{start}, {end}");
        may_be_name(start) && !end.is_empty() && (!has_several_words(start) || is_prose)
    };
    !second.mostly(has_several_words)
        && !second.values.iter().any(|text| is_group_name(text))
        && section.rows.iter().filter(shows_halves).count() * HALVES_RATIO >= first.values.len()
}

fn which_column(section: Section, columns: &[&Column]) -> Error {
    let example = |column: &&Column| {
        let name = message!("note-roster-column", letters = column_letters(column.index));
        let value = excerpt(column.values.first().unwrap_or(&""));
        message!("note-roster-example", column = name, value = value)
    };
    let cause =
        message!("error-roster-which-column", columns = listed(columns.iter().map(example)));
    let error = Error::input(cause).with_remedy(Remedy::NameColumn);
    match section.header.or(section.rows.first()) {
        Some(row) => row.line.blame(None, error),
        None => error,
    }
}
