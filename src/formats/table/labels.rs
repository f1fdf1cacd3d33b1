//! Tells a row or a column of labels from one of cells.

use itertools::Itertools;

use super::tokens::{Row, Token};
use crate::board::Scheme;
use crate::formats::text::latinised;

fn reads_as(token: &Token, scheme: &Scheme, index: usize) -> bool {
    match scheme {
        Scheme::Numbers => token.number() == Some(index + 1),
        Scheme::NumbersFromZero => token.number() == Some(index),
        _ => {
            token.text.len() < 8
                && latinised(token.text.trim_end_matches([')', ':', '.']))
                    == latinised(&scheme.label(index))
        }
    }
}

/// The named scheme that the most tokens follow from the first on, and how many do.
fn longest_run(tokens: &[&Token]) -> (usize, Scheme) {
    let run = |scheme: &Scheme| {
        tokens
            .iter()
            .enumerate()
            .take_while(|&(index, token)| reads_as(token, scheme, index))
            .count()
    };
    let first_is_cyrillic = tokens.first().is_some_and(|token| !token.text.is_ascii());
    let runs = Scheme::endless().map(|scheme| (run(&scheme), scheme));
    runs.min_by_key(|(run, scheme)| {
        (std::cmp::Reverse(*run), first_is_cyrillic != (*scheme == Scheme::Cyrillic))
    })
    .unwrap_or((0, Scheme::Latin))
}

fn own_words(tokens: &[&Token]) -> Option<Scheme> {
    let different = tokens.iter().all(|token| !token.is_empty())
        && tokens.iter().map(|token| token.text.to_lowercase()).all_unique();
    different.then(|| Scheme::Words(tokens.iter().map(|token| token.text.clone()).collect()))
}

/// The column labels in a row.
#[derive(Clone)]
pub struct Header {
    /// The index of the first label among the row's tokens.
    pub start: usize,
    pub len: usize,
    pub scheme: Scheme,
    /// Whether it is one of the named schemes, and so hardly anything else.
    pub named: bool,
    /// Whether the labels come again further on, over a second grid.
    pub repeats: bool,
}

/// The labels that a row may hold: a named scheme after at most one word in the corner, or else
/// words that all differ.
#[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
pub fn header_in(row: &Row) -> Option<Header> {
    let filled = row.tokens.iter().positions(|token| !token.is_empty());
    filled
        .take(2)
        .enumerate()
        .filter_map(|(corner, start)| {
            let rest = row.tokens[start..].iter().collect_vec();
            let repeat = rest
                .iter()
                .skip(1)
                .position(|token| token.text == rest[0].text)
                .map(|index| index + 1);
            let labels = rest
                .iter()
                .copied()
                .take(repeat.unwrap_or(usize::MAX))
                .take_while(|token| !token.is_empty())
                .collect_vec();
            let again = |len: usize| {
                repeat.is_some_and(|from| {
                    rest[from..]
                        .iter()
                        .map(|token| &token.text)
                        .take(len)
                        .eq(labels[..len].iter().map(|token| &token.text))
                })
            };
            let (run, scheme) = longest_run(&labels);
            // One more token may head the tallies.
            let whole = run == labels.len() && (corner == 0 || run > 2)
                || (run > 2
                    && run + 1 == labels.len()
                    && (labels[run].text.chars().count() > 1
                        || !labels[run].text.starts_with(['J', 'Й', 'й', 'K', 'К'])));
            if run > 0 && whole && (repeat.is_none() || (run > 2 && again(run))) {
                return Some(Header {
                    start,
                    len: run,
                    scheme,
                    named: true,
                    repeats: repeat.is_some(),
                });
            }
            let spelt = labels.iter().all(|token| token.text.contains(char::is_alphabetic))
                && (repeat.is_none() || again(labels.len()));
            let scheme = own_words(&labels).filter(|_| corner == 0 && spelt && labels.len() > 1)?;
            Some(Header {
                start,
                len: labels.len(),
                scheme,
                named: false,
                repeats: repeat.is_some(),
            })
        })
        .max_by_key(|header| (header.named, header.len))
}

/// The labels that a column holds. Under a header, any words will do if they all differ.
pub fn labels_in(column: &[&Token], under_header: bool) -> Option<Scheme> {
    if column.len() < 3 && !under_header {
        return None;
    }
    let (run, scheme) = longest_run(column);
    if run == column.len() {
        return Some(scheme);
    }
    // Numbers that run upwards, or that skip a row which the drawing lacks.
    let numbers: Option<Vec<usize>> = column.iter().map(|token| token.number()).collect();
    let ordered = |numbers: &[usize]| {
        numbers.len() > 3
            && (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b))
    };
    let spelt =
        column.len() > 1 && column.iter().all(|token| token.text.contains(char::is_alphabetic));
    match numbers {
        Some(numbers) if ordered(&numbers) => {
            Some(Scheme::Words(numbers.iter().map(usize::to_string).collect()))
        }
        None if spelt && (under_header || column.len() > 7) => own_words(column),
        _ => None,
    }
}
