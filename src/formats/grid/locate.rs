//! Finds the grid in a table: of all the layouts, the one that leaves the least unexplained.

use itertools::{Itertools, iproduct};

use super::fit::{Fit, Fits, fits_of};
use super::layout::{Layout, Margins};
use super::margins::{ends, sides};
use super::neighbours::cut_off_neighbours;
use super::sought::Sought;
use super::tallies::Tallies;
use crate::board::{Labelling, PerAxis, Size};
use crate::error::{Error, Note, Result, excerpt, message};
use crate::formats::table::{MOST_LINES, Row, Table, far_too_big, is_date, size_in};

/// A grid with nothing around it.
pub struct Located {
    /// Rows may differ in length, unless cells may be blank.
    pub rows: Vec<Row>,
    pub labels: Labelling,
    pub tallies: PerAxis<Option<Tallies>>,
    /// Whether the rows are all as long, and every cell may be a mark.
    pub is_flawless: bool,
    pub notes: Vec<Note>,
}

pub fn locate(mut table: Table, sought: Sought) -> Result<Located> {
    let is_too_long =
        |row: &&Row| row.filled().filter(|token| !token.is_wordy()).count() > MOST_LINES;
    if let Some(row) = table.rows.iter().find(is_too_long) {
        return Err(far_too_big().at(row.line.number, None, ""));
    }
    let mut notes = Vec::from_iter(cut_off_neighbours(&mut table, sought));
    let fits = fits_of(&table, sought);
    let is_used = |fit: &&Fit| matches!(fit, Fit::Sure | Fit::Doubtful);
    if fits.of_rows.iter().filter(is_used).count() > MOST_LINES {
        return Err(far_too_big());
    }
    let layout = best_layout(&table, &fits, sought)?;
    if let Some(error) = text_in_grid(&table, &fits, &layout).or(layout.fault.clone()) {
        return Err(error);
    }
    if sought.is_puzzle() && is_lesser_part(&table, &layout) {
        return Err(layout.rows[0]
            .row
            .line
            .blame(None, Error::input(message!("error-two-layouts"))));
    }
    notes.extend(note_on_size(&layout, &fits, sought));
    notes.extend(note_on_outside(&table, &layout, sought));
    let rows = layout.rows.iter().map(|row| Row {
        line: row.row.line.clone(),
        tokens: row.cells.iter().copied().cloned().collect(),
    });
    Ok(Located {
        rows: rows.collect(),
        is_flawless: layout.doubt.faults + layout.doubt.ragged_rows == 0,
        labels: layout.labels,
        tallies: layout.tallies,
        notes,
    })
}

fn best_layout<'t>(table: &'t Table, fits: &Fits, sought: Sought) -> Result<Layout<'t>> {
    let mut inwards = fits.of_rows.iter().positions(|&fit| fit != Fit::Blank).collect_vec();
    let tops = ends(&table.rows, &fits.of_rows, &inwards, sought);
    inwards.reverse();
    let bottoms = ends(&table.rows, &fits.of_rows, &inwards, sought);

    let mut best: Option<Layout> = None;
    let mut has_rival = false;
    for (top, bottom) in
        iproduct!(&tops, &bottoms).filter(|(top, bottom)| top.inner <= bottom.inner)
    {
        let body = table.rows[top.inner..=bottom.inner].iter().filter(|row| !row.is_blank());
        let [lefts, rights] = sides(&body.collect_vec(), table.aligned, sought);
        for (left, right) in iproduct!(&lefts, &rights) {
            let margins = Margins { top, bottom, left, right };
            let Some(layout) = Layout::new(table, fits.is_sparse, margins, sought) else {
                continue;
            };
            match &best {
                Some(best) if best.doubt < layout.doubt => {}
                Some(best) if best.doubt == layout.doubt => has_rival |= !best.reads_as(&layout),
                _ => (best, has_rival) = (Some(layout), false),
            }
        }
    }
    match best {
        Some(best) if has_rival && best.doubt.faults == 0 => {
            let line = &table.rows[best.used.0].line;
            Err(line.blame(None, Error::input(message!("error-two-layouts"))))
        }
        Some(best) => Ok(best),
        None => {
            let error = Error::input(message!("error-no-grid"));
            Err(match table.rows.iter().find(|row| !row.is_blank()) {
                Some(row) => row.line.blame(None, error),
                None => error,
            })
        }
    }
}

/// Whether more marks and numbers lie outside the grid than in it.
fn is_lesser_part(table: &Table, layout: &Layout) -> bool {
    let outside = table.rows[..layout.used.0].iter().chain(&table.rows[layout.used.1 + 1..]);
    let data = outside.filter(|row| !has_word(&row.line.text)).flat_map(Row::filled);
    data.filter(|token| !token.is_wordy()).count() > layout.rows.len() * layout.rows[0].cells.len()
}

/// The error for a line of words between two rows.
fn text_in_grid(table: &Table, fits: &Fits, layout: &Layout) -> Option<Error> {
    let is_in_grid = |row: &Row| layout.rows.iter().any(|own| std::ptr::eq(own.row, row));
    let used = (layout.used.0..=layout.used.1).filter(|&index| fits.of_rows[index] == Fit::Text);
    used.map(|index| &table.rows[index]).filter(|row| is_in_grid(row)).find_map(|row| {
        let is_spelt = has_word(&row.line.text);
        let word =
            row.filled().find(|token| token.is_wordy() || (is_spelt && token.length() == 1))?;
        let text = if word.is_wordy() { &word.text } else { row.line.text.trim() };
        Some(row.blame(word, Error::input(message!("error-word-in-grid", word = excerpt(text)))))
    })
}

/// Whether two letters stand together in a line.
fn has_word(text: &str) -> bool {
    text.chars().tuple_windows().any(|(one, next)| one.is_alphabetic() && next.is_alphabetic())
}

/// A line at the edge with a blank tally and no given cannot be seen, so an unusual size is told.
fn note_on_size(layout: &Layout, fits: &Fits, sought: Sought) -> Option<Note> {
    let size = Size::new(layout.rows[0].cells.len(), layout.rows.len()).ok()?;
    let is_labelled = layout.labels.rows.is_some() && layout.labels.cols.is_some();
    let is_in_doubt =
        fits.is_sparse && sought.size().is_none() && !is_labelled && size.width() != size.height();
    let note = || {
        Note::new(message!("note-read-as-size", size = size.to_string()))
            .at_line(layout.rows[0].row.line.number)
    };
    is_in_doubt.then(note)
}

/// A note on the lines outside the grid that could have been data: those with no word in them, and
/// any that touches a grid which is one row short.
fn note_on_outside(table: &Table, layout: &Layout, sought: Sought) -> Option<Note> {
    let (first, last) = layout.used;
    let height = layout.rows.len();
    let width = layout.rows[0].cells.len();
    let is_one_short = height + 1 == sought.size().map_or(width, Size::height);
    let could_be_data = |&(index, row): &(usize, &Row)| {
        let text = row.line.text.trim_matches([' ', '\t', ',', ';', '[', ']', '{', '}']);
        let is_size = size_in(&row.line)
            .is_some_and(|size| size == (width, height) || size == (height, width));
        // A class, such as `5B`, or a puzzle's number, such as `#12` or `3)`.
        let is_name = text.len() <= 4 && !text.contains(' ') && text.parse::<u32>().is_err();
        let touches = index + 1 == first || index == last + 1;
        let is_title = has_word(text) || is_date(text) || is_name || is_size;
        !(first..=last).contains(&index)
            && !row.is_blank()
            && (!is_title || (touches && is_one_short))
    };
    let outside = table.rows.iter().enumerate().filter(could_be_data).collect_vec();
    let line = &outside.first()?.1.line;
    let cause =
        message!("note-outside-grid", count = outside.len(), text = excerpt(line.text.trim()));
    Some(Note::new(cause).at_line(line.number))
}
