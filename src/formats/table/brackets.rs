//! Cuts a matrix that was pasted from code, and cells that each have brackets, as in `[ ][X]`.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::prose::is_prose;
use super::tokens::{Row, Token, letters, words};
use crate::formats::text::TextLine;

/// Fewer groups than this, in a line or in all, are remarks in brackets.
const FEWEST_GROUPS: usize = 3;

/// The text between a pair of brackets that has no others inside.
struct Group {
    /// The index of the line in which it opens, and the column of its first character.
    line: usize,
    column: usize,
    inside: String,
}

/// The rows, if brackets are what sets them or their cells apart. `None` too if there are more
/// than `most_rows`.
pub fn bracketed(lines: &[TextLine], most_rows: usize) -> Option<Vec<Row>> {
    if !lines.iter().any(|line| line.text.contains(['[', '{', '('])) {
        return None;
    }
    let groups = groups_in(lines);
    if has_boxed_cells(&groups) {
        return Some(lines.iter().map(row_of_boxes).collect());
    }
    if groups.len() > most_rows {
        return None;
    }
    let row = |group: &Group| Row { tokens: elements(group), line: lines[group.line].clone() };
    let rows = groups.iter().map(row).filter(|row| row.tokens.len() > 1).collect_vec();
    match &rows[..] {
        [only] => rows_of_strings(only, &groups),
        _ if is_matrix(&rows, lines) => Some(with_other_lines(rows, lines)),
        _ => None,
    }
}

/// A pretty-printer may spread one group over many lines.
fn groups_in(lines: &[TextLine]) -> Vec<Group> {
    let mut found = Vec::new();
    let mut open: Option<Group> = None;
    for (line, TextLine { text, .. }) in lines.iter().enumerate() {
        for (c, column) in text.chars().chain([' ']).zip(1..) {
            match (c, &mut open) {
                ('[' | '{' | '(', _) => {
                    open = Some(Group { line, column: column + 1, inside: String::new() });
                }
                (']' | '}' | ')', _) => found.extend(open.take()),
                (_, Some(group)) => group.inside.push(c),
                (_, None) => {}
            }
        }
    }
    found
}

fn has_boxed_cells(groups: &[Group]) -> bool {
    let is_cell = |group: &&Group| {
        !group.inside.is_empty() && group.inside.trim().graphemes(true).nth(1).is_none()
    };
    let cells_in_lines = groups.iter().filter(is_cell).map(|group| group.line).dedup_with_count();
    cells_in_lines.filter(|&(cells, _)| cells >= FEWEST_GROUPS).count() >= FEWEST_GROUPS
}

fn row_of_boxes(line: &TextLine) -> Row {
    let filled = line.text.replace("[ ]", "[.]").replace("( )", "(.)");
    Row { tokens: words(&filled.replace(['[', ']', '(', ')', '|'], " ")), line: line.clone() }
}

/// Whether the groups are the rows of a grid, and not a few tallies or remarks beside one.
fn is_matrix(rows: &[Row], lines: &[TextLine]) -> bool {
    // A pretty-printed matrix has many lines to a row, so no more than these are counted.
    const LINES_COUNTED: usize = 24;
    let filled_lines = lines.iter().filter(|line| !line.is_blank()).count().min(LINES_COUNTED);
    let is_remark = |row: &Row| is_prose(&row.line.text) && row.tokens.iter().any(Token::is_wordy);
    rows.len() >= FEWEST_GROUPS && 3 * rows.len() > filled_lines && !rows.iter().all(is_remark)
}

/// Where each row has a line to itself, adds what the lines have outside the brackets: labels,
/// tallies, and rows that lack their brackets.
fn with_other_lines(rows: Vec<Row>, lines: &[TextLine]) -> Vec<Row> {
    let is_closed = |row: &Row| row.line.text.contains([']', '}', ')']);
    if !rows.iter().all(is_closed) || !rows.iter().map(|row| row.line.number).all_unique() {
        return rows;
    }
    let mut rows = rows.into_iter().peekable();
    let mut all = Vec::new();
    for line in lines {
        let bare = words(&line.text.replace(['[', ']', '{', '}', '(', ')', ',', ';', '"'], " "));
        let Some(mut row) = rows.next_if(|row| row.line.number == line.number) else {
            all.push(Row { tokens: bare, line: line.clone() });
            continue;
        };
        // A comment may follow a row, as in `[0, 1], # row 3`.
        let (start, end) = (row.tokens[0].column, row.tokens[row.tokens.len() - 1].column);
        let (before, after) = bare.into_iter().partition::<Vec<_>, _>(|word| word.column < start);
        let after = after.into_iter().filter(|word| word.column > end + 1);
        row.tokens.extend(after.take_while(Token::is_small_number));
        if let [label] = &before[..]
            && label.is_small_number()
        {
            row.tokens.insert(0, label.clone());
        }
        all.push(row);
    }
    all
}

/// One list of strings, each of which is a row.
fn rows_of_strings(list: &Row, groups: &[Group]) -> Option<Vec<Row>> {
    let is_quoted = groups.iter().any(|group| group.inside.contains(['"', '\'']));
    if !is_quoted || list.tokens.iter().any(|token| token.length() <= 2) {
        return None;
    }
    let row = |string: &Token| {
        // Where water is written, a space only sets the cells apart.
        let has_water = string.text.contains(['.', '~']);
        let tokens = letters(string).filter(|letter| !letter.is_empty() || !has_water).collect();
        Row { tokens, line: list.line.clone() }
    };
    Some(list.tokens.iter().map(row).collect())
}

/// The elements of a list in code, without their quotes. An empty one stands for water.
fn elements(group: &Group) -> Vec<Token> {
    if !group.inside.contains(',') {
        let shifted = |token: Token| Token { column: token.column + group.column - 1, ..token };
        return words(&group.inside.replace(['"', '\''], " ")).into_iter().map(shifted).collect();
    }
    let mut tokens = Vec::new();
    let mut end = group.column;
    for part in group.inside.trim_end().trim_end_matches(',').split(',') {
        end += part.chars().count() + 1;
        let text = part.trim().trim_matches(['"', '\'']);
        let column = end - 1 - part.trim_start().chars().count();
        tokens.push(Token::new(if text.trim().is_empty() { "." } else { text }, column));
    }
    tokens
}
