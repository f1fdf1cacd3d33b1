//! Finds the grid in a table: of all the layouts, the one that leaves the least unexplained.

use itertools::{Itertools, iproduct};

use super::doubt::Weighed;
use super::fit::{Fit, Fits};
use super::full_rows::Usual;
use super::layout::{Layout, Margins};
use super::margins::{ends, sides};
use super::neighbours::cut_off_neighbours;
use super::outside::{notes_on_outside, text_in_grid};
use super::sought::Sought;
use super::sparse_rows::Sparse;
use super::tallies::Tallies;
use crate::board::{Labelling, PerAxis};
use crate::error::{Error, Note, Result, message};
use crate::formats::table::{MOST_LINES, Row, Table, far_too_big};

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
    check_extent(&table, &fits)?;
    let Weighed { layout, doubt } = best_layout(&table, &fits, sought)?;
    if let Some(error) = text_in_grid(&table, &fits, &layout).or(layout.fault.clone()) {
        return Err(error);
    }
    notes.extend(notes_on_outside(&table, &fits, &layout, sought)?);
    let rows = layout.rows.iter().map(|row| Row {
        line: row.row.line.clone(),
        tokens: row.cells.iter().copied().cloned().collect(),
    });
    Ok(Located {
        rows: rows.collect(),
        is_flawless: doubt.faults + doubt.ragged_rows == 0,
        labels: layout.labels,
        tallies: layout.tallies,
        notes,
    })
}

/// Fails if the rows that may be the grid's lie too far apart to try each layout of them.
fn check_extent(table: &Table, fits: &Fits) -> Result<()> {
    let used = fits.of_rows.iter().positions(|fit| matches!(fit, Fit::Sure | Fit::Doubtful));
    let cols = used
        .clone()
        .flat_map(|index| table.rows[index].tokens.iter().positions(|token| !token.is_empty()));
    let spans = [used.minmax().into_option(), cols.minmax().into_option()];
    // There may be a blank line, or a blank column, after each.
    if spans.into_iter().flatten().any(|(first, last)| last - first > 2 * MOST_LINES) {
        return Err(far_too_big());
    }
    Ok(())
}

fn fits_of(table: &Table, sought: Sought) -> Fits {
    let usual = Usual::of(&table.rows);
    if !table.aligned || usual.is_written_out(&table.rows) {
        return Fits { of_rows: usual.fits(&table.rows), is_sparse: false };
    }
    let sparse = Sparse::of(&table.rows, sought);
    Fits { of_rows: table.rows.iter().map(|row| sparse.fit(row)).collect(), is_sparse: true }
}

fn best_layout<'t>(table: &'t Table, fits: &Fits, sought: Sought) -> Result<Weighed<'t>> {
    let mut inwards = fits.of_rows.iter().positions(|&fit| fit != Fit::Blank).collect_vec();
    let first_line = inwards.first().map(|&index| &table.rows[index].line);
    let tops = ends(&table.rows, &fits.of_rows, &inwards, sought);
    inwards.reverse();
    let bottoms = ends(&table.rows, &fits.of_rows, &inwards, sought);

    let mut best: Option<Weighed> = None;
    let mut has_rival = false;
    for (top, bottom) in
        iproduct!(&tops, &bottoms).filter(|(top, bottom)| top.inner <= bottom.inner)
    {
        let body = table.rows[top.inner..=bottom.inner].iter().filter(|row| !row.is_blank());
        let [lefts, rights] = sides(&body.collect_vec(), table.aligned, sought);
        for (left, right) in iproduct!(&lefts, &rights) {
            let margins = Margins { top, bottom, left, right };
            let layout = Layout::new(table, fits.is_sparse, margins, sought);
            let Some(next) = layout.and_then(|layout| Weighed::new(layout, margins, sought)) else {
                continue;
            };
            match &best {
                Some(best) if best.doubt < next.doubt => {}
                Some(best) if best.doubt == next.doubt => {
                    has_rival |= !best.layout.reads_as(&next.layout, sought)
                }
                _ => {
                    best = Some(next);
                    has_rival = false;
                }
            }
        }
    }
    let Some(best) = best else {
        let error = Error::input(match sought {
            Sought::Puzzle { .. } => message!("error-no-puzzle-grid"),
            _ => message!("error-no-grid"),
        });
        return Err(first_line.map_or(error.clone(), |line| line.blame(None, error)));
    };
    if has_rival && best.doubt.faults == 0 {
        let line = &table.rows[*best.layout.used.start()].line;
        return Err(line.blame(None, Error::input(message!("error-two-layouts"))));
    }
    Ok(best)
}
