//! Cuts lines at bars, tabs, semicolons or commas.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::glyphs::is_known;
use super::prose::{is_capitalised, is_date, is_prose};
use super::tokens::{Row, Sort, Token, words};
use crate::formats::text::TextLine;

/// A comma may stand inside the fields of the others, so it comes last.
const DELIMITERS: [char; 4] = ['|', '\t', ';', ','];
/// A frame leaves no more fields than these: the cells, and on each side a label, a tally and what
/// is outside the frame.
const MOST_FIELDS_OF_A_FRAME: usize = 7;
/// A field that is longer than this, and is no word, holds several cells.
const LONGEST_CELL: usize = 3;

/// The fields of each line, if a delimiter is what separates the cells.
pub fn delimited(lines: &[TextLine]) -> Option<Vec<Row>> {
    let may_be_row = |line: &&TextLine| !line.is_blank() && !is_prose(&line.text);
    let possible_rows = lines.iter().filter(may_be_row).count();
    DELIMITERS.into_iter().find_map(|delimiter| {
        let with_it = lines.iter().filter(|line| line.text.contains(delimiter)).count();
        let rows = (2 * with_it > possible_rows).then(|| rows_at(lines, delimiter))?;
        (!is_only_a_frame(&rows, delimiter)).then_some(rows)
    })
}

fn rows_at(lines: &[TextLine], delimiter: char) -> Vec<Row> {
    let ruler = lines.iter().max_by_key(|line| line.text.matches(delimiter).count());
    let bars = ruler.map_or_else(Vec::new, |ruler| places_of_bars(&ruler.text));
    let row = |line: &TextLine| {
        let tokens = match (line.text.contains(delimiter), delimiter) {
            (true, _) => fields(&line.text, delimiter),
            (false, _) if is_caption(&line.text) => vec![Token::title(&line.text)],
            (false, '|') => between_bars(words(&line.text), &bars),
            (false, _) => undelimited(&line.text),
        };
        Row { tokens, line: line.clone() }
    };
    let mut rows = lines.iter().map(row).collect_vec();
    if delimiter == '|' {
        split_outer_fields(&mut rows);
        drop_frame(&mut rows);
    }
    rows
}

/// Whether the delimiter only sets the labels or the tallies off, and leaves each row's cells in
/// one field.
fn is_only_a_frame(rows: &[Row], delimiter: char) -> bool {
    let (with_it, others): (Vec<&Row>, Vec<&Row>) =
        rows.iter().partition(|row| row.line.text.contains(delimiter));
    let field_count = |row: &Row| row.line.text.split(delimiter).count();
    let holds_cells = |field: &str| {
        let field = Token::new(field, 0);
        let is_number = field.is_small_number() && !field.text.starts_with("00");
        field.length() > LONGEST_CELL && !is_number && !is_known(&field.text)
    };
    let is_framed = |row: &&&Row| {
        field_count(row) <= MOST_FIELDS_OF_A_FRAME
            && row.line.text.split(delimiter).any(|field| holds_cells(field) && !is_prose(field))
    };
    // Blank cells leave little in that field, but a line of labels or tallies shows how many.
    let most_fields = with_it.iter().map(|row| field_count(row)).max().unwrap_or(0);
    let has_more_cells = |row: &&Row| {
        let text = &row.line.text;
        let is_margin = (text.starts_with(' ') || !is_prose(text)) && !is_date(text);
        is_margin && text.replace(' ', "").chars().count() > MOST_FIELDS_OF_A_FRAME - 3
    };
    2 * with_it.iter().filter(is_framed).count() >= with_it.len()
        || (most_fields <= 3 && others.iter().any(has_more_cells))
}

/// The screen columns at which a line has its bars.
fn places_of_bars(text: &str) -> Vec<usize> {
    let mut end = 0;
    let mut places = Vec::new();
    for field in text.split('|') {
        end += field.width() + 1;
        places.push(end - 1);
    }
    places.pop();
    places
}

/// The words of a line outside a ruled table, each in the column that it stands over.
fn between_bars(words: Vec<Token>, bars: &[usize]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for word in words {
        let index = bars.partition_point(|&bar| bar < word.column - 1 + word.length() / 2);
        tokens.resize(index.max(tokens.len()), Token::blank());
        tokens.push(word);
    }
    tokens
}

/// A ruled table may have a label and a tally together before its first bar, or after its last.
fn split_outer_fields(rows: &mut [Row]) {
    let pair_in = |token: &Token| {
        let shifted = |word: Token| Token { column: word.column + token.column - 1, ..word };
        let pair = words(&token.text).into_iter().map(shifted).collect_tuple::<(_, _)>();
        pair.filter(|(one, other)| one.sort != Sort::Word && other.sort != Sort::Word)
    };
    let has_pairs_before = rows.iter().any(|row| pair_in(row.at(0)).is_some());
    for row in rows.iter_mut().filter(|row| !row.tokens.is_empty()) {
        if let Some((one, other)) = row.tokens[1..].last().and_then(pair_in) {
            row.tokens.pop();
            row.tokens.extend([one, other]);
        }
        match pair_in(&row.tokens[0]) {
            Some((one, other)) => drop(row.tokens.splice(..1, [one, other])),
            None if has_pairs_before => row.tokens.insert(0, Token::blank()),
            None => {}
        }
    }
}

/// What is outside the bars that frame every row is no field.
fn drop_frame(rows: &mut [Row]) {
    let ruled = rows.iter().filter(|row| row.line.text.contains('|')).collect_vec();
    let is_closed = ruled.iter().all(|row| row.line.text.trim_end().ends_with('|'));
    // A table with no frame may have a blank first column, but a frame has an end or some padding.
    let is_open = rows.iter().all(|row| row.at(0).is_empty())
        && (is_closed || ruled.iter().any(|row| row.line.text.contains(' ')));
    for row in rows {
        if is_open && is_closed && row.line.text.contains('|') {
            row.tokens.pop();
        }
        if is_open && !row.tokens.is_empty() {
            row.tokens.remove(0);
        }
    }
}

/// Whether a line with no delimiter is a word and a number or two, as `Page 1` is.
fn is_caption(text: &str) -> bool {
    let words = words(text);
    (2..=3).contains(&words.len()) && words[0].is_wordy() && is_capitalised(text)
}

/// A line with no delimiter is one field, unless it is labels or tallies with spaces between.
fn undelimited(text: &str) -> Vec<Token> {
    let words = words(text);
    if words.len() > 2 && !words.iter().any(Token::is_wordy) {
        return words;
    }
    fields(text, '\0')
}

fn fields(text: &str, delimiter: char) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut end = 1;
    for field in unquoted_fields(text, delimiter) {
        end += field.chars().count() + 1;
        // Markdown sets labels in bold, and code quotes its strings.
        let bare = ["**", "`", "\"", "'"].iter().fold(field.trim(), |text, wrap| {
            text.strip_prefix(wrap).and_then(|rest| rest.strip_suffix(wrap)).unwrap_or(text)
        });
        tokens.push(Token::new(bare, end - 1 - field.trim_start().chars().count()));
    }
    tokens
}

fn unquoted_fields(text: &str, delimiter: char) -> Vec<String> {
    if text.contains('"') {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter as u8)
            .buffer_capacity(256)
            .from_reader(text.as_bytes());
        if let Some(Ok(record)) = reader.records().next() {
            return record.iter().map(str::to_owned).collect();
        }
    }
    text.split(delimiter).map(str::to_owned).collect()
}
