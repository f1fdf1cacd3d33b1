//! Lists that do not run down one column: several side by side, and one that runs across.

use itertools::Itertools;

use super::cells::{
    Field, Heading, Part, is_class_code, is_lone, is_plain_name, may_be_name, mostly, text_at,
};
use super::header::HEADER_ROWS;
use crate::formats::table::{Row, Token};
use crate::formats::text::TextLine;
use crate::words::{ListWord, Namesake, list_word, list_words, namesake};

/// A class has no more groups than this. Each is a copy of the rows, so they must be few.
const MOST_BLOCKS: usize = 16;
/// A list that runs across has a row for each thing that it says of a pupil, and so only a few.
const MOST_ROWS_ACROSS: usize = 12;

/// Lists that stand side by side.
pub struct Blocks {
    /// The index of the first row under their titles, labels and header.
    pub body: usize,
    /// Whether the row before that is a header.
    pub has_header: bool,
    /// The column in which each starts.
    starts: Vec<usize>,
}

impl Blocks {
    /// `header` is the index of the header, if there is one.
    pub fn find(rows: &[Row], header: Option<usize>) -> Option<Self> {
        let top = header.or_else(|| rows.iter().take(HEADER_ROWS).position(|row| !is_lone(row)))?;
        let below = &rows[top + 1..];
        if let Some(starts) = labelled(&rows[top]) {
            let has_names = |col: usize| {
                let values = below.iter().map(|row| text_at(row, col));
                mostly(values.filter(|text| !text.is_empty()), may_be_name)
            };
            // A label may stand over the numbers of its list.
            let heads_names = |&col: &usize| has_names(col) || has_names(col + 1);
            let are_lists = starts.iter().all(heads_names);
            are_lists.then_some(Self { body: top + 1, has_header: false, starts })
        } else if header.is_some() {
            let starts = under_one_header(&rows[top], rows[..top].last(), below.first()?)?;
            Some(Self { body: top + 1, has_header: true, starts })
        } else {
            Some(Self { body: top, has_header: false, starts: counting_on(&rows[top..])? })
        }
    }

    /// For each list, those of `rows` that have anything in it, with the other cells blank.
    pub fn cut(&self, rows: &[Row]) -> Vec<Vec<Row>> {
        let ends = self.starts.iter().skip(1).copied().chain([usize::MAX]);
        let within = |row: &Row, start: usize, end: usize| {
            let mut tokens = row.tokens[..end.min(row.tokens.len())].to_vec();
            tokens.iter_mut().take(start).for_each(|token| *token = Token::blank());
            Some(Row { line: row.line.clone(), tokens }).filter(|row| !row.is_blank())
        };
        let block = |(&start, end)| rows.iter().filter_map(|row| within(row, start, end)).collect();
        self.starts.iter().zip(ends).map(block).collect()
    }
}

fn are_several(starts: &[usize]) -> bool {
    (2..=MOST_BLOCKS).contains(&starts.len())
}

/// The columns of labels of one sort, such as `5A,5B`, `Group 1,Group 2` or `Boys,Girls`, if the row
/// has nothing else. `Class 5B,Room 12` is a title.
fn labelled(row: &Row) -> Option<Vec<usize>> {
    let mut cols = row.tokens.iter().positions(|token| !token.is_empty()).collect_vec();
    if list_word(text_at(row, *cols.first()?)) == Some(ListWord::Column) {
        cols.remove(0);
    }
    let labels = || cols.iter().map(|&col| text_at(row, col));
    let group_word = |label: &str| {
        let is_for_group = |word: &&str| {
            matches!(list_word(word), Some(ListWord::Title | ListWord::Pupil))
                && namesake(word) == Namesake::No
        };
        label.split(' ').find(is_for_group).map(str::to_lowercase)
    };
    let is_group = |label: &str| {
        let is_other = |word: &ListWord| {
            use ListWord::{Filler, Number, Pupil, Title, Unknown};
            !matches!(word, Filler | Number | Pupil | Title | Unknown)
        };
        group_word(label).is_some() && !list_words(label).iter().any(is_other)
    };
    let are_alike = || {
        labels().all(is_class_code)
            || labels().all(|label| list_word(label) == Some(ListWord::Value))
            || (labels().all(is_group) && labels().map(group_word).all_equal())
    };
    (are_several(&cols) && labels().all_unique() && are_alike()).then_some(cols)
}

/// Where each copy starts of a header such as `No,Name,No,Name`. A second `Name` may be a parent's,
/// so the copies must be numbered, labelled or set apart.
fn under_one_header(header: &Row, above: Option<&Row>, first: &Row) -> Option<Vec<usize>> {
    let opening = &header.filled().next()?.text;
    let starts = header.tokens.iter().positions(|token| token.text == *opening).collect_vec();
    if !are_several(&starts) {
        return None;
    }
    let ends = starts.iter().skip(1).copied().chain([header.tokens.len()]);
    let copies = starts.iter().zip(ends).map(|(&start, end)| {
        header.tokens[start..end].iter().map(|token| &token.text).filter(|text| !text.is_empty())
    });
    let are_copies = copies.map(Itertools::collect_vec).all_equal();
    let is_numbered = |&col: &usize| number_at(first, col).is_some();
    let is_set_apart =
        |&col: &usize| text_at(header, col - 1).is_empty() && text_at(first, col - 1).is_empty();
    let names_adults = |row: &Row| {
        !is_lone(row)
            && row.filled().any(|token| list_words(&token.text).contains(&ListWord::Adult))
    };
    let are_lists = starts.iter().all(is_numbered)
        || starts[1..].iter().all(is_set_apart)
        || above.and_then(labelled).is_some();
    (are_copies && are_lists && !above.is_some_and(names_adults)).then_some(starts)
}

/// The columns of numbers in rows such as `1,Ann,3,Cy`, if each counts on from the one before.
fn counting_on(rows: &[Row]) -> Option<Vec<usize>> {
    let first = rows.first()?;
    let numbers_a_name =
        |&col: &usize| number_at(first, col).is_some() && may_be_name(text_at(first, col + 1));
    let starts = (0..first.tokens.len()).filter(numbers_a_name).collect_vec();
    let numbers =
        starts.iter().flat_map(|&col| rows.iter().filter_map(move |row| number_at(row, col)));
    let counts_on = || numbers.zip(1..).all(|(number, place)| number == place);
    (are_several(&starts) && counts_on()).then_some(starts)
}

fn number_at(row: &Row, col: usize) -> Option<usize> {
    text_at(row, col).trim_end_matches('.').parse().ok()
}

/// The columns as rows, if the headings run down the first column and the names along a row.
pub fn upright(rows: Vec<Row>) -> Vec<Row> {
    if !runs_across(&rows) {
        return rows;
    }
    let width = rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
    let turned = |col: usize| {
        let mut line = TextLine { number: rows[0].line.number, text: String::new() };
        let mut tokens = Vec::new();
        for row in &rows {
            tokens.push(Token::new(text_at(row, col), line.text.chars().count() + 1));
            line.text += &format!("{},", text_at(row, col));
        }
        Row { line, tokens }
    };
    (0..width).map(turned).filter(|row| !row.is_blank()).collect()
}

fn runs_across(rows: &[Row]) -> bool {
    let is_heading = |row: &Row| {
        let text = text_at(row, 0);
        let says_little = |word: &ListWord| {
            matches!(word, ListWord::Unknown | ListWord::Number | ListWord::Summary)
        };
        match Heading::of(text) {
            Heading::Field(Field::Size | Field::LargePrint) => true,
            Heading::Unknown | Heading::Name(Part::Person, _) => false,
            _ => !list_words(text).iter().any(says_little) && namesake(text) == Namesake::No,
        }
    };
    let [first, others @ ..] = rows else { return false };
    // One name to the right of each heading is a form, or a title over a list.
    (2..=MOST_ROWS_ACROSS).contains(&rows.len())
        && Heading::of(text_at(first, 0)).is_name()
        && first.filled().count() > 2
        && mostly(first.filled().skip(1), |token| is_plain_name(&token.text))
        && others.iter().all(is_heading)
}
