//! Lists the ways in which each side of a table may be labels and tallies.

use itertools::Itertools;

use super::fit::Fit;
use super::sought::Sought;
use super::tallies::{are_meant_as_tallies, is_telling, without_captions};
use crate::board::Scheme;
use crate::formats::table::{
    Header, Row, Token, headers_in, named_labels, named_labels_with_slip, own_labels,
};

/// A side has at most a line of labels and a line of tallies.
const DEEPEST: usize = 2;
/// At most this many doubtful rows next to the grid are tried as no part of it.
const MOST_LEFT_OUT: usize = 4;
/// So many numbers that count up or down are labels, and never tallies.
const FEWEST_SURELY_LABELS: usize = 6;

/// One way to read the top or the bottom of a table.
#[derive(Clone, Default)]
pub struct End<'t> {
    /// The index of the outermost row that is used, and of the outermost row of cells.
    pub outer: usize,
    pub inner: usize,
    pub header: Option<Header>,
    pub tallies: Option<&'t Row>,
    /// How many tokens of the doubtful rows next to it are set aside.
    pub left_out: usize,
}

/// The ways to read one end. `inwards` has the indices of the rows that are not blank, from that
/// end on.
pub fn ends<'t>(rows: &'t [Row], fits: &[Fit], inwards: &[usize], sought: Sought) -> Vec<End<'t>> {
    let fit = |step: usize| fits[inwards[step]];
    let first_of = |wanted: Fit| (0..inwards.len()).find(|&step| fit(step) == wanted);
    let unsure = |first: usize| (first + MOST_LEFT_OUT).min(inwards.len() - 1);
    let Some(sure) = first_of(Fit::Sure).or(first_of(Fit::Doubtful).map(unsure)) else {
        return Vec::new();
    };
    // The rows from `joined` to `sure` have no text among them.
    let joined = (0..sure).rev().take_while(|&step| fit(step) != Fit::Text).last().unwrap_or(sure);
    let near_joined = joined.saturating_sub(DEEPEST)..(joined + MOST_LEFT_OUT).min(sure);
    let starts = near_joined.chain(sure.saturating_sub(DEEPEST)..=sure).unique();
    let starts = starts.filter(|&start| start <= joined + MOST_LEFT_OUT);

    let mut found = Vec::new();
    for start in starts {
        // A word alone may be a label, but is as likely a title.
        let data_in =
            |step: usize| rows[inwards[step]].filled().filter(|token| !token.is_wordy()).count();
        let left_out = (joined..start).map(data_in).sum();
        let mut peeled = vec![End { outer: inwards[start], left_out, ..End::default() }];
        for step in (start..inwards.len()).take(DEEPEST + 1) {
            let index = inwards[step];
            if step >= joined {
                found.extend(peeled.iter().map(|end| End { inner: index, ..end.clone() }));
            }
            peeled = with_margin_row(&peeled, &rows[index], fit(step), sought);
        }
    }
    found
}

/// Each of `ends` with one more row as its labels, or as its tallies.
fn with_margin_row<'t>(ends: &[End<'t>], row: &'t Row, fit: Fit, sought: Sought) -> Vec<End<'t>> {
    let mut deeper = Vec::new();
    if ends.is_empty() {
        return deeper;
    }
    let headers = headers_in(row);
    let is_tallies = fit != Fit::Text && may_be_tallies(&without_captions(row), sought);
    for end in ends {
        if end.header.is_none() {
            let with = |header: &Header| End { header: Some(header.clone()), ..end.clone() };
            deeper.extend(headers.iter().map(with));
        }
        if end.tallies.is_none() && is_tallies {
            deeper.push(End { tallies: Some(row), ..end.clone() });
        }
    }
    deeper
}

fn may_be_tallies(tokens: &[&Token], sought: Sought) -> bool {
    let numbers: Option<Vec<usize>> = tokens.iter().map(|token| token.number()).collect();
    let counts = |numbers: &Vec<usize>| {
        let mut steps = numbers.iter().tuple_windows().map(|(&one, &next)| next.wrapping_sub(one));
        numbers.len() >= FEWEST_SURELY_LABELS
            && matches!(steps.all_equal_value(), Ok(1 | usize::MAX))
    };
    let has_the_tokens = match sought {
        Sought::Puzzle { .. } => are_meant_as_tallies(tokens),
        // In a drawing, a dot or a dash is water.
        Sought::Drawing(_) => !tokens.is_empty() && tokens.iter().all(|token| is_telling(token)),
    };
    has_the_tokens && !numbers.as_ref().is_some_and(counts)
}

/// One way to read the left or the right of a table.
#[derive(Clone, Default)]
pub struct Side<'t> {
    /// How many columns are labels or tallies.
    pub depth: usize,
    /// In an aligned table, the index of the innermost of them.
    pub inner: Option<usize>,
    pub labels: Option<Scheme>,
    pub tallies: Option<Vec<&'t Token>>,
}

/// A column of a table, and its index if the table is aligned.
struct Column<'t> {
    index: Option<usize>,
    tokens: Vec<&'t Token>,
}

/// The ways to read the left of some rows, and the ways to read their right.
pub fn sides<'t>(rows: &[&'t Row], aligned: bool, sought: Sought) -> [Vec<Side<'t>>; 2] {
    let at = |index: usize| Column {
        index: aligned.then_some(index),
        tokens: rows.iter().map(|row| row.at(index)).collect(),
    };
    if !aligned {
        let from_right = |step: usize| Column {
            index: None,
            tokens: rows
                .iter()
                .map(|row| row.at(row.tokens.len().wrapping_sub(step + 1)))
                .collect(),
        };
        return [
            ways_of((0..DEEPEST).map(at), sought),
            ways_of((0..DEEPEST).map(from_right), sought),
        ];
    }
    let width = rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
    let filled = (0..width).filter(|&index| rows.iter().any(|row| !row.at(index).is_empty()));
    [ways_of(filled.clone().map(at), sought), ways_of(filled.rev().map(at), sought)]
}

fn ways_of<'t>(inwards: impl Iterator<Item = Column<'t>>, sought: Sought) -> Vec<Side<'t>> {
    let mut found = vec![Side::default()];
    for (outside, column) in inwards.take(DEEPEST).enumerate() {
        let labels = named_labels(&column.tokens).or_else(|| own_labels(&column.tokens));
        // Only in an aligned table does a row that lacks its label keep its cells in place.
        let labels =
            labels.or_else(|| column.index.and_then(|_| named_labels_with_slip(&column.tokens)));
        let is_tallies = may_be_tallies(&column.tokens, sought);
        let shallower = found.iter().filter(|side| side.depth == outside).cloned().collect_vec();
        for side in shallower {
            let deeper = Side { depth: outside + 1, inner: column.index, ..side };
            if deeper.labels.is_none() && labels.is_some() {
                found.push(Side { labels: labels.clone(), ..deeper.clone() });
            }
            if deeper.tallies.is_none() && is_tallies {
                found.push(Side { tallies: Some(column.tokens.clone()), ..deeper });
            }
        }
    }
    found
}
