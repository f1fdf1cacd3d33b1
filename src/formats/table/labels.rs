//! Tells a row or a column of labels from one of cells.

use itertools::Itertools;

use super::tokens::{Row, Sort, Token};
use crate::board::Scheme;
use crate::formats::text::latinised;

/// A row may have this many tokens before its labels and after them: one over the row labels, and
/// one over the tallies.
const MOST_CORNERS: usize = 2;
/// Fewer labels than this may count up by chance, so they must be all that their row holds.
const FEWEST_AMONG_OTHERS: usize = 3;
/// Fewer numbers than this are often in order by chance.
const FEWEST_IN_ORDER: usize = 4;
/// Tallies or ships' numbers may well go 1 2 3 4, and four marks may differ.
const FEWEST_NUMBERS: usize = 5;

fn reads_as(token: &Token, scheme: &Scheme, index: usize) -> bool {
    match scheme {
        Scheme::Numbers => token.number() == Some(index + 1),
        Scheme::NumbersFromZero => token.number() == Some(index),
        _ => {
            let label = token.text.trim_end_matches([')', ':', '.']);
            label.starts_with(char::is_alphabetic)
                && label.chars().nth(2).is_none()
                && latinised(label) == latinised(&scheme.label(index))
        }
    }
}

/// The named scheme that the most tokens follow from the first on, and how many do.
fn longest_run(tokens: &[&Token]) -> (usize, Scheme) {
    // This is asked of every row, and nearly always settled by its first token.
    let may_be_first = |token: &&Token| {
        token.number().is_some_and(|number| number <= 1)
            || token.text.starts_with(['A', 'a', 'А', 'а'])
    };
    if !tokens.first().is_some_and(may_be_first) {
        return (0, Scheme::Latin);
    }
    let run = |scheme: &Scheme| {
        let follows = |&(index, token): &(usize, &&Token)| reads_as(token, scheme, index);
        tokens.iter().enumerate().take_while(follows).count()
    };
    let first_is_latin = tokens.first().is_none_or(|token| token.text.is_ascii());
    let runs = Scheme::endless().map(|scheme| (run(&scheme), scheme));
    runs.min_by_key(|(run, scheme)| {
        (std::cmp::Reverse(*run), *run > 0 && first_is_latin != scheme.label(0).is_ascii())
    })
    .unwrap_or((0, Scheme::Latin))
}

/// The alphabet or the numbers that all the tokens follow.
pub fn named_labels(tokens: &[&Token]) -> Option<Scheme> {
    let (run, scheme) = longest_run(tokens);
    (run > 0 && run == tokens.len()).then_some(scheme)
}

/// The alphabet or the numbers that all the tokens but one follow. A slip in the last, or a first
/// that would be 0, may as well be a footer or a title.
pub fn named_labels_with_slip(tokens: &[&Token]) -> Option<Scheme> {
    if tokens.len() <= FEWEST_NUMBERS
        || !tokens[..2].iter().any(|token| token.text.starts_with(char::is_alphanumeric))
    {
        return None;
    }
    Scheme::endless().find(|scheme| {
        let slips = (0..tokens.len()).filter(|&index| !reads_as(tokens[index], scheme, index));
        let is_title = |index| index == 0 && *scheme == Scheme::NumbersFromZero;
        slips.take(2).exactly_one().is_ok_and(|index| index + 1 < tokens.len() && !is_title(index))
    })
}

/// The tokens as labels of the writer's own: words or letters that all differ, or numbers in
/// order. Those may run upwards, or skip a row which the drawing lacks.
pub fn own_labels(tokens: &[&Token]) -> Option<Scheme> {
    if let Some(numbers) = tokens.iter().map(|token| token.number()).collect::<Option<Vec<_>>>() {
        let is_in_order = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
        let words = || Scheme::Words(numbers.iter().map(usize::to_string).collect());
        return (numbers.len() >= FEWEST_IN_ORDER && is_in_order).then(words);
    }
    let may_be_label = |token: &&Token| match token.sort {
        Sort::Empty | Sort::Number(_) | Sort::Title => false,
        Sort::Mark => token.text.contains(char::is_alphabetic),
        Sort::Sign => token.text != "?",
        Sort::Word => true,
    };
    let all_differ = || tokens.iter().map(|token| token.text.to_lowercase()).all_unique();
    (tokens.iter().all(may_be_label) && all_differ())
        .then(|| Scheme::Words(tokens.iter().map(|token| token.text.clone()).collect()))
}

/// The column labels in a row.
#[derive(Clone, Debug)]
pub struct Header {
    /// The index of the first label among the row's tokens.
    pub start: usize,
    pub len: usize,
    pub scheme: Scheme,
    /// How many other tokens the row has, over its margins.
    pub corners: usize,
}

impl Header {
    /// Whether it is an alphabet or counts up, and so is hardly anything else.
    pub fn is_named(&self) -> bool {
        !matches!(self.scheme, Scheme::Words(_))
    }

    /// Whether it has an alphabet, or counts up for long enough.
    fn is_sure(&self) -> bool {
        let fewest = if self.scheme.is_numeric() { FEWEST_NUMBERS } else { FEWEST_AMONG_OTHERS };
        self.is_named() && self.len >= fewest
    }
}

/// Each way in which a row may be the labels of the columns.
pub fn headers_in(row: &Row) -> Vec<Header> {
    let (places, filled): (Vec<usize>, Vec<&Token>) =
        row.tokens.iter().enumerate().filter(|(_, token)| !token.is_empty()).unzip();
    let mut headers = Vec::new();
    for skipped in 0..filled.len().min(MOST_CORNERS + 1) {
        // A number before the labels would be a tally.
        if filled[..skipped].iter().any(|corner| corner.number().is_some_and(|number| number > 0)) {
            break;
        }
        let rest = &filled[skipped..];
        let may_be_own = skipped < MOST_CORNERS && !headers.iter().any(Header::is_named);
        let mut add = |len: usize, scheme: Scheme| {
            if places[skipped + len - 1] - places[skipped] == len - 1 {
                let corners = filled.len() - len;
                headers.push(Header { start: places[skipped], len, scheme, corners });
            }
        };
        let (run, scheme) = longest_run(rest);
        let after = &rest[run..];
        let is_alone = run == filled.len() || (after.is_empty() && !scheme.is_numeric());
        let has_captions = after.len() <= MOST_CORNERS && after.iter().all(|end| is_caption(end));
        if run > 0 && (is_alone || (run >= FEWEST_AMONG_OTHERS && has_captions)) {
            add(run, scheme);
        } else if let Some(scheme) = own_labels(rest).filter(|_| may_be_own) {
            add(rest.len(), scheme);
        }
    }
    // A caption before an alphabet is not one more label.
    if headers.iter().any(Header::is_sure) {
        headers.retain(Header::is_named);
    }
    headers
}

/// Whether a token after the labels heads the tallies, and is not one more label.
fn is_caption(token: &Token) -> bool {
    match token.sort {
        Sort::Word => true,
        Sort::Mark | Sort::Sign => token.text == "Σ" || !token.text.contains(char::is_alphabetic),
        Sort::Empty | Sort::Number(_) | Sort::Title => false,
    }
}

/// The labels in a row that is surely a header.
pub fn sure_header_in(row: &Row) -> Option<Header> {
    headers_in(row).into_iter().find(Header::is_sure)
}

/// A row's labels if they come twice, over two grids side by side; and the index at which they
/// start again.
pub fn repeated_header_in(row: &Row) -> Option<(Header, usize)> {
    let starts = row.tokens.iter().positions(|token| !token.is_empty());
    starts.take(2).find_map(|start| {
        let first = &row.tokens[start];
        let again = (start + 1..row.tokens.len()).find(|&at| row.tokens[at].text == first.text)?;
        let is_same = |&step: &usize| {
            !row.at(start + step).is_empty()
                && row.at(start + step).text == row.at(again + step).text
        };
        let len = (0..again - start).take_while(is_same).count();
        let labels = row.tokens[start..start + len].iter().collect_vec();
        let scheme = named_labels(&labels)
            .or_else(|| own_labels(&labels).filter(|own| !own.is_numeric()))?;
        let header = Header { start, len, scheme, corners: row.filled().count() - 2 * len };
        // Tallies may repeat a few numbers, but they have others around those.
        let others = row.tokens.iter().enumerate().filter(|&(index, _)| {
            !(start..start + len).contains(&index) && !(again..again + len).contains(&index)
        });
        let has_numbers = others
            .take_while(|&(index, _)| index < again)
            .any(|(_, token)| token.is_small_number());
        let is_long = if header.is_named() { header.is_sure() } else { len >= FEWEST_NUMBERS };
        (is_long && !has_numbers).then_some((header, again))
    })
}

/// Whether the labels of some full rows go on in rows that have little else, as where a pupil has
/// marked only the first rows.
pub fn has_bare_labels(rows: &[Row]) -> bool {
    let first_of = |row: &Row| row.filled().next().and_then(Token::number);
    let is_bare = |row: &Row| row.filled().count() <= MOST_CORNERS + 1;
    let is_full = |row: &Row| row.filled().count() > FEWEST_NUMBERS;
    rows.iter().tuple_windows().any(|(one, two, three)| {
        let labels = [one, two, three].map(first_of);
        let counts_up = matches!(labels, [Some(a), Some(b), Some(c)] if b.checked_sub(a) == Some(1) && c.checked_sub(b) == Some(1));
        counts_up && [one, two, three].into_iter().any(is_bare) && [one, two, three].into_iter().any(is_full)
    })
}
