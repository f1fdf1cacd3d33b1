//! Finds the grid of a variant in a table: of all its layouts, the one with the least doubt.

use itertools::{Itertools, iproduct};

use super::locate::Located;
use super::outside::{has_list, has_word, is_harmless};
use super::variant_layout::{Frame, Margin, VariantLayout, VariantSought};
use crate::board::Axis;
use crate::error::{Error, Note, Result, excerpt, message};
use crate::formats::table::{MOST_LINES, Row, Table, Token, far_too_big, letters};
use crate::rules::Variant;

/// What two opposite sides may have, each from the outside in.
const SIDES: [(&[Margin], &[Margin]); 11] = {
    use Margin::*;
    [
        (&[], &[]),
        (&[Labels], &[]),
        (&[], &[Labels]),
        (&[], &[Sums]),
        (&[Sums], &[]),
        (&[Labels], &[Sums]),
        (&[Sums], &[Labels]),
        (&[Labels, Sums], &[]),
        (&[Sums, Labels], &[]),
        (&[Labels], &[Labels]),
        (&[Labels], &[Sums, Labels]),
    ]
};

pub fn locate_variant(table: &Table, sought: VariantSought) -> Result<Located> {
    let filled = table.rows.iter().filter(|row| !row.is_blank()).collect_vec();
    let Some((first, last)) = filled.iter().positions(|row| is_data(row)).minmax().into_option()
    else {
        let error = Error::input(message!("error-no-grid"));
        return Err(filled.first().map_or(error.clone(), |row| row.line.blame(None, error)));
    };
    if last - first > MOST_LINES
        || filled[first..=last].iter().any(|row| row.filled().count() > MOST_LINES)
    {
        return Err(far_too_big().at(filled[first].line.number, None, ""));
    }
    if let Some(row) = filled[first..=last].iter().find(|row| row.is_title()) {
        let cause = message!("error-word-in-grid", word = excerpt(row.line.text.trim()));
        return Err(row.line.blame(None, Error::input(cause)));
    }
    // A line of words above the grid is a title, unless it fits as labels and the rows have some too.
    let from = |first: usize| best_layout(&filled[first..=last], table.aligned, sought);
    let under_words = first.checked_sub(1).filter(|&above| !filled[above].is_title());
    let labelled = under_words.and_then(|above| Some((above, from(above).ok()?)));
    let (first, layout) = match labelled {
        Some((above, layout)) if layout.doubt.faults == 0 && layout.has_labels(Axis::Row) => {
            (above, layout)
        }
        _ => (first, from(first)?),
    };
    check_edges(&layout, sought)?;
    let outside = filled[..first].iter().chain(&filled[last + 1..]).copied();
    let notes = notes_on_outside(outside, &layout, sought)?;
    let VariantLayout { rows, labels, sums, doubt } = layout;
    Ok(Located { rows, labels, tallies: sums, is_flawless: doubt.faults == 0, notes })
}

/// Whether a row is more than a title, which may have a number or two.
fn is_data(row: &Row) -> bool {
    let words = row.filled().filter(|token| token.is_wordy() && token.number().is_none()).count();
    !row.is_title() && row.filled().count() > 2 * words
}

fn best_layout(rows: &[&Row], aligned: bool, sought: VariantSought) -> Result<VariantLayout> {
    let rows =
        if aligned { without_blank_columns(rows) } else { rows.iter().copied().cloned().collect() };
    let frames = iproduct!(SIDES, SIDES).map(|((top, bottom), (left, right))| Frame {
        top,
        bottom,
        left,
        right,
    });
    let layouts = frames.filter_map(|frame| VariantLayout::new(&rows, aligned, frame, sought));
    let mut best = layouts.min_set_by_key(|layout| layout.doubt).into_iter();
    let blame = |cause| rows[0].line.blame(None, Error::input(cause));
    let layout = best.next().ok_or_else(|| blame(message!("error-no-grid")))?;
    if layout.doubt.faults == 0 && best.any(|rival| !rival.reads_as(&layout)) {
        return Err(blame(message!("error-two-layouts")));
    }
    Ok(layout)
}

/// The rows, each with a token for every column in which any has one.
fn without_blank_columns(rows: &[&Row]) -> Vec<Row> {
    let filled = rows.iter().flat_map(|row| row.tokens.iter().positions(|token| !token.is_empty()));
    let columns = filled.sorted_unstable().dedup().take(MOST_LINES).collect_vec();
    let narrowed = |row: &&Row| Row {
        line: row.line.clone(),
        tokens: columns.iter().map(|&index| row.at(index).clone()).collect(),
    };
    rows.iter().map(narrowed).collect()
}

/// Fails if sums are missing, or blanks leave it open where the grid ends.
fn check_edges(layout: &VariantLayout, sought: VariantSought) -> Result<()> {
    let first = &layout.rows[0];
    let blame = |row: &Row, cause| Err(row.line.blame(None, Error::input(cause)));
    if Axis::BOTH.into_iter().any(|axis| layout.lacks_sums(axis, sought)) {
        return blame(first, message!("error-no-sums"));
    }
    let is_bounded = |axis: Axis, lines: usize| {
        layout.has_labels(axis) || sought.size.is_some_and(|size| size.count(axis) == lines)
    };
    let has_blanks = sought.variant != Variant::Digital && layout.cells().any(Token::is_empty);
    if has_blanks
        && !(is_bounded(Axis::Row, layout.rows.len()) && is_bounded(Axis::Col, first.tokens.len()))
    {
        return blame(first, message!("error-unclear-edges"));
    }
    Ok(())
}

/// Fails at a line outside the grid that may hold clues. A grid that is one row short of a square
/// may have lost it to a line of words.
fn notes_on_outside<'t>(
    outside: impl Iterator<Item = &'t Row>,
    layout: &VariantLayout,
    sought: VariantSought,
) -> Result<Vec<Note>> {
    let width = layout.rows[0].tokens.len();
    let height = layout.rows.len();
    let mut notes = Vec::new();
    for row in outside {
        let text = row.line.text.trim();
        if has_word(text) && has_list(text) && !sought.is_answer {
            return Err(row.line.blame(None, Error::input(message!("error-unknown-clues"))));
        }
        let is_as_long_as_row = letters(&Token::new(text, 1)).count() == width;
        let is_one_short = height + 1 == sought.size.map_or(width, |size| size.height());
        let may_be_row = !is_harmless(row, width, height) || (is_one_short && is_as_long_as_row);
        if may_be_row && !sought.is_answer {
            return Err(row.line.blame(None, Error::input(message!("error-two-layouts"))));
        }
        if may_be_row || is_one_short {
            let cause = message!("note-outside-grid", count = 1, text = excerpt(text));
            notes.push(Note::new(cause).at_line(row.line.number));
        }
    }
    Ok(notes)
}
