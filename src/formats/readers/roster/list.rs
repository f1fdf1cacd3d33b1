//! Takes each table of a class list through the stages, and keeps account of every row.

use std::collections::HashSet;

use itertools::{Itertools, izip};

use super::cells::{Field, has_several_words, is_data, is_plain_name, mostly};
use super::chosen::{self, Chosen};
use super::columns::Columns;
use super::header;
use super::layout::{Blocks, upright};
use super::pupil::{Pupil, RosterOptions};
use super::repeats::repeats;
use super::rows::{Reason, sort_out};
use super::section::{Section, listed, title_of};
use crate::error::{Message, Note, Result, excerpt, message, refuse};
use crate::formats::table::Row;
use crate::formats::text::TextLine;
use crate::formats::workbook::Sheet;
use crate::words::{ListWord, list_words};

/// Fewer lines than this, with no header, may well be a cover page.
const FEWEST_WITHOUT_HEADER: usize = 3;

/// A class list as it was read.
#[derive(Default)]
pub struct List {
    pub pupils: Vec<Pupil>,
    /// The columns of the first table that has pupils.
    pub source: Option<Source>,
    pub left_out: Vec<(Reason, TextLine)>,
    /// The names of the tables so far, with those that were left out.
    earlier_names: HashSet<String>,
}

/// The columns of a table, as a message names them.
pub struct Source {
    pub has_header: bool,
    pub names: Message,
    pub level: Option<Message>,
    pub size: Option<Message>,
    pub large_print: Option<Message>,
    pub unused: Option<Message>,
    /// Other ways to read the header, the levels and the sizes.
    pub doubts: Vec<Note>,
}

/// `rows` are those that have anything in them. There is at least one pupil in the result.
pub fn read(rows: Vec<Row>, sheet: Option<&Sheet>, options: &RosterOptions) -> Result<List> {
    let rows = upright(rows);
    let (first_header, chosen) = chosen::header_and_columns(&rows, options)?;
    let is_one_list = !chosen.names.is_empty() || chosen.level.is_some();
    let blocks = if is_one_list { None } else { Blocks::find(&rows, first_header) };
    let mut list = List::default();
    match (blocks, first_header) {
        (Some(blocks), _) => list.add_blocks(&rows, &blocks, sheet, &chosen)?,
        (None, Some(first)) => list.add_tables(&rows, first, sheet, &chosen)?,
        (None, None) => {
            let (titles, rows) = rows.split_at(narrow_rows_on_top(&rows));
            list.leave_out(titles, Reason::Title);
            list.add(Section { groups: None, header: None, rows, sheet }, &chosen)?;
        }
    }
    if list.pupils.is_empty() {
        refuse!("error-roster-empty");
    }
    Ok(list)
}

/// How many rows of one cell stand over a table whose rows have more than a name. Over bare names
/// such a row may be a pupil who has only one, so it is left to the stage that sorts rows.
fn narrow_rows_on_top(rows: &[Row]) -> usize {
    let count = rows.iter().take_while(|row| row.filled().count() == 1).count();
    let table = &rows[count..];
    let has_more = |row: &Row| match row.filled().count() {
        1 => false,
        2 => row.filled().any(|token| is_data(&token.text)),
        _ => true,
    };
    if table.len() >= count && table.iter().all(has_more) { count } else { 0 }
}

/// Whether a row is a title such as "Teachers".
fn heads_adults(row: &Row) -> bool {
    let Ok(only) = row.filled().exactly_one() else { return false };
    let mut words = list_words(&only.text);
    words.retain(|word| !matches!(word, ListWord::Number | ListWord::Filler));
    words == [ListWord::Adult] && !only.text.trim_end_matches(':').contains(':')
}

impl List {
    /// Whether it is plainly a class, and not a cover page whose lines might be names.
    pub fn is_convincing(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.has_header)
            || (self.pupils.len() >= FEWEST_WITHOUT_HEADER
                && self.pupils.len() > self.left_out.len()
                && mostly(&self.pupils, |pupil| is_plain_name(&pupil.name)))
    }

    /// Whether it has nothing but names of one shape, however few.
    pub fn is_only_names(&self) -> bool {
        self.left_out.is_empty()
            && self.pupils.iter().all(|pupil| is_plain_name(&pupil.name))
            && self.pupils.iter().map(|pupil| has_several_words(&pupil.name)).all_equal()
    }

    fn leave_out(&mut self, rows: &[Row], reason: Reason) {
        self.left_out.extend(rows.iter().map(|row| (reason, row.line.clone())));
    }

    /// Adds the table under the header at `first`, and each that follows it.
    fn add_tables(
        &mut self,
        rows: &[Row],
        first: usize,
        sheet: Option<&Sheet>,
        chosen: &Chosen,
    ) -> Result<()> {
        let headers = header::all_from(rows, first);
        self.leave_out(&rows[..first], Reason::Title);
        let ends = headers.iter().skip(1).copied().chain([rows.len()]);
        for (&start, end) in headers.iter().zip(ends) {
            let above = start.checked_sub(1).map(|index| &rows[index]);
            let (body, title) = without_next_title(&rows[start + 1..end], rows.get(end));
            if headers.len() > 1 && above.is_some_and(heads_adults) {
                self.leave_out(body, Reason::Adult);
            } else {
                let groups = above.filter(|row| start == first && names_groups(row));
                let section = Section { groups, header: Some(&rows[start]), rows: body, sheet };
                self.add(section, chosen)?;
            }
            self.leave_out(title, Reason::Title);
        }
        Ok(())
    }

    /// Adds lists that stand side by side, from left to right.
    fn add_blocks(
        &mut self,
        rows: &[Row],
        blocks: &Blocks,
        sheet: Option<&Sheet>,
        chosen: &Chosen,
    ) -> Result<()> {
        let (top, body) = rows.split_at(blocks.body);
        let (titles, header) = top.split_at(top.len() - usize::from(blocks.has_header));
        self.leave_out(titles, Reason::Title);
        let mut sources = Vec::new();
        for (header, rows) in blocks.cut(header).iter().zip(blocks.cut(body)) {
            // Two groups of one pupil each may both have an Ann.
            self.earlier_names.clear();
            self.add(Section { groups: None, header: header.first(), rows: &rows, sheet }, chosen)?;
            sources.extend(self.source.take());
        }
        let names = listed(sources.iter().map(|source| source.names.clone()));
        self.source = sources.into_iter().next().map(|first| Source { names, ..first });
        Ok(())
    }

    fn add(&mut self, section: Section, chosen: &Chosen) -> Result<()> {
        let columns = Columns::of(section, chosen)?;
        let reasons = sort_out(section, &columns)?;
        let names = section.rows.iter().map(|row| columns.name(row)).collect_vec();
        // Two classes may each have an Ann Lee, but not the same pupils.
        let is_same_people = names.iter().all(|name| self.earlier_names.contains(name));
        let is_log = columns.index_of(Field::Event).is_some();
        let repeats = repeats(section.rows, &names, &columns);
        let earlier_pupils = self.pupils.len();
        for (row, name, reason, is_again) in izip!(section.rows, names, reasons, repeats) {
            let is_known_name = !self.earlier_names.insert(name);
            let is_repeat = is_again || (is_known_name && (is_log || is_same_people));
            match reason.or(is_repeat.then_some(Reason::Repeat)) {
                Some(reason) => self.left_out.push((reason, row.line.clone())),
                None => self.pupils.push(columns.pupil(row)?),
            }
        }
        if self.source.is_none() && self.pupils.len() > earlier_pupils {
            let titles = |cols: &[usize]| listed(cols.iter().map(|&col| title_of(section, col)));
            let title = |field| columns.index_of(field).map(|col| title_of(section, col));
            let header_doubt =
                doubt_of_header(section, &columns).filter(|_| !chosen.settles_header);
            self.source = Some(Source {
                has_header: section.header.is_some(),
                names: titles(&columns.names),
                level: title(Field::Level),
                size: title(Field::Size),
                large_print: title(Field::LargePrint),
                unused: (!columns.unused.is_empty()).then(|| titles(&columns.unused)),
                doubts: header_doubt.into_iter().chain(columns.doubts).collect(),
            });
        }
        Ok(())
    }
}

/// The note on a header that has no word of ours over the names, and so may be a pupil.
fn doubt_of_header(section: Section, columns: &Columns) -> Option<Note> {
    let header = section.header?;
    let name = columns.name(header);
    let cause = message!("note-roster-taken-as-heading", word = excerpt(&name));
    is_plain_name(&name).then(|| Note::new(cause).at_line(header.line.number))
}

/// Whether a row is such as `Pupil,,Mother,`, and not such as `Teacher,Mrs Smith`.
fn names_groups(row: &Row) -> bool {
    let names_people = |text: &str| {
        let words = list_words(text);
        words.contains(&ListWord::Adult) || words.contains(&ListWord::Pupil)
    };
    let is_title =
        row.tokens.first().is_some_and(|first| !first.is_empty()) && row.filled().count() == 1;
    !is_title
        && mostly(row.filled(), |token| names_people(&token.text))
        && !row.line.text.contains(':')
}

/// A table's rows, and the title of the next table if they end with it: a cell that stands alone
/// after a gap, or under wider rows.
fn without_next_title<'a>(rows: &'a [Row], next_header: Option<&Row>) -> (&'a [Row], &'a [Row]) {
    let is_title = match (rows, next_header) {
        ([.., before, last], Some(header)) if last.filled().count() == 1 => {
            let follows_gap = last.line.number > before.line.number + 1;
            let adjoins_header = header.line.number == last.line.number + 1;
            let is_plain = last.filled().all(|token| is_plain_name(&token.text));
            (follows_gap && adjoins_header) || (before.filled().count() > 1 && !is_plain)
        }
        _ => false,
    };
    rows.split_at(rows.len() - usize::from(is_title))
}
