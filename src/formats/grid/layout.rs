//! One way to read a whole table: its margins, and the cells within them.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::extent::{Extent, Room};
use super::margins::{End, Side};
use super::sought::Sought;
use super::tallies::{Columns, Tallies, is_tally, is_telling, values_of, without_captions};
use crate::board::{Labelling, PerAxis};
use crate::error::{Error, excerpt, message};
use crate::formats::table::{MOST_LINES, Row, Table, Token, mode};

/// One way to read each side of a table.
#[derive(Clone, Copy)]
pub struct Margins<'m, 't> {
    pub top: &'m End<'t>,
    pub bottom: &'m End<'t>,
    pub left: &'m Side<'t>,
    pub right: &'m Side<'t>,
}

/// A row of the grid: where it was read, and its cells.
pub struct CellRow<'t> {
    pub row: &'t Row,
    pub cells: Vec<&'t Token>,
    /// Whether it has no token at all, not even a label or a tally.
    is_blank: bool,
}

pub struct Layout<'t> {
    pub rows: Vec<CellRow<'t>>,
    pub labels: Labelling,
    pub tallies: PerAxis<Option<Tallies>>,
    /// Whether a tally is hidden by writing nothing.
    pub has_blank_tally: bool,
    /// The indices of the table's rows, from the first that is used to the last.
    pub used: RangeInclusive<usize>,
    /// How many cells most rows have.
    pub width: usize,
    /// How many things are wrong with its margins, and the error for the first.
    pub faults: usize,
    pub fault: Option<Error>,
}

impl<'t> Layout<'t> {
    /// `None` if the margins contradict each other, or leave no cell.
    pub fn new(
        table: &'t Table,
        is_sparse: bool,
        margins: Margins<'_, 't>,
        sought: Sought,
    ) -> Option<Self> {
        let Margins { top, bottom, left, right } = margins;
        let header =
            the_same(top.header.as_ref(), bottom.header.as_ref(), |header| &header.scheme)?;
        let row_labels = the_same(left.labels.as_ref(), right.labels.as_ref(), |&labels| labels)?;
        let mut layout = Self {
            rows: Vec::new(),
            labels: Labelling {
                cols: header.map(|header| header.scheme.clone()),
                rows: row_labels.cloned(),
            },
            tallies: PerAxis { rows: None, cols: None },
            has_blank_tally: false,
            used: top.outer..=bottom.outer,
            fault: None,
            faults: 0,
            width: 0,
        };
        let columns = layout.take_cells(table, is_sparse, margins, sought)?;
        layout.width = columns.width;
        layout.take_row_tallies(margins)?;
        layout.take_col_tallies(margins, &columns, sought)?;
        Some(layout)
    }

    pub fn add_fault(&mut self, error: impl FnOnce() -> Error) {
        self.faults += 1;
        self.fault.get_or_insert_with(error);
    }

    /// Takes what is within the margins as the cells.
    fn take_cells(
        &mut self,
        table: &'t Table,
        is_sparse: bool,
        margins: Margins<'_, 't>,
        sought: Sought,
    ) -> Option<Columns> {
        let (before, after) = (margins.left.depth, margins.right.depth);
        let body = &table.rows[margins.top.inner..=margins.bottom.inner];
        let mut span = None;
        if table.aligned {
            let room = margins.room_in(table)?;
            let extent = match is_sparse {
                true => room.sparse(sought)?,
                false => Ok(room.written_out()?),
            };
            let Extent { rows, cols } = extent.unwrap_or_else(|error| {
                // It is not counted, or dropping a row that is in doubt would look better.
                self.fault = Some(error);
                room.written_out().unwrap_or(Extent { rows: vec![room.body.start], cols: 0..1 })
            });
            for index in rows {
                let is_in_body = room.body.contains(&index);
                let row = if is_in_body { &table.rows[index] } else { &body[0] };
                // Past its end a row reads as blank, which is all that a row outside the body has.
                let cell = |col: usize| row.at(if is_in_body { col } else { usize::MAX });
                let is_blank = !is_in_body || row.is_blank();
                self.rows.push(CellRow { row, cells: cols.clone().map(cell).collect(), is_blank });
            }
            span = Some(cols);
        } else {
            for row in body.iter().filter(|row| !row.is_blank()) {
                let end = row.tokens.len().saturating_sub(after);
                let cells = row.tokens.get(before..end).unwrap_or_default().iter().collect();
                self.rows.push(CellRow { row, cells, is_blank: false });
            }
        }
        let width = mode(self.rows.iter().map(|row| row.cells.len())).filter(|&width| width > 0)?;
        Some(Columns { span, width, height: self.rows.len(), before, after })
    }

    fn take_row_tallies(&mut self, margins: Margins) -> Option<()> {
        let (left, right) = (margins.left.tallies.as_ref(), margins.right.tallies.as_ref());
        let Some(tokens) = the_same(left, right, |tokens| values_of(tokens))? else {
            return Some(());
        };
        let mut tokens = tokens.iter();
        let mut tallies = Vec::new();
        for index in 0..self.rows.len() {
            let CellRow { row, is_blank, .. } = self.rows[index];
            let token = if is_blank { None } else { tokens.next() };
            if let Some(token) = token.filter(|token| !is_tally(token)) {
                self.add_fault(|| not_a_tally(row, token));
            }
            self.has_blank_tally |= token.is_none_or(|token| token.is_empty());
            tallies.push(token.and_then(|token| token.number()));
        }
        self.tallies.rows = Some(tallies);
        Some(())
    }

    fn take_col_tallies(
        &mut self,
        margins: Margins,
        columns: &Columns,
        sought: Sought,
    ) -> Option<()> {
        for row in [margins.top.tallies, margins.bottom.tallies].into_iter().flatten() {
            let tallies = match columns.tallies_in(row) {
                Some(tokens) if !self.may_be_tallies(&tokens, sought) => return None,
                Some(tokens) => {
                    for token in tokens.iter().filter(|token| !is_tally(token)) {
                        self.add_fault(|| not_a_tally(row, token));
                    }
                    self.has_blank_tally |= tokens.iter().any(|token| token.is_empty());
                    values_of(&tokens)
                }
                None if sought.is_puzzle() => {
                    let found = without_captions(row).len();
                    let cause =
                        message!("error-tally-row", tallies = found, columns = columns.width);
                    self.add_fault(|| row.line.blame(None, Error::input(cause)));
                    Vec::new()
                }
                None => return None,
            };
            if self.tallies.cols.replace(tallies.clone()).is_some_and(|other| other != tallies) {
                return None;
            }
        }
        Some(())
    }

    /// A row of cells is no line of hidden tallies, and a drawing hides none by leaving it blank.
    fn may_be_tallies(&self, tokens: &[&Token], sought: Sought) -> bool {
        if !sought.is_puzzle() {
            return tokens.iter().all(|token| is_telling(token));
        }
        // Whatever two in three tokens are stands in the middle once they are in order.
        let texts = tokens.iter().map(|token| token.text.as_str()).sorted_unstable().collect_vec();
        let middle = texts[texts.len() / 2];
        let fills_line = 3 * texts.iter().filter(|&&text| text == middle).count() > 2 * texts.len();
        let fills_grid =
            || 2 * self.cells().filter(|cell| cell.text == middle).count() > self.cells().count();
        tokens.iter().any(|token| is_telling(token))
            && !(fills_line && !middle.is_empty() && fills_grid())
    }

    pub fn cells(&self) -> impl Iterator<Item = &'t Token> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    /// Whether two layouts give the same cells, and for a puzzle the same tallies.
    pub fn reads_as(&self, other: &Self, sought: Sought) -> bool {
        let texts = |layout: &Self| layout.cells().map(|cell| &cell.text).collect_vec();
        let has_same_tallies = !sought.is_puzzle() || self.tallies == other.tallies;
        self.rows.len() == other.rows.len() && has_same_tallies && texts(self) == texts(other)
    }
}

impl<'m, 't: 'm> Margins<'m, 't> {
    fn room_in(self, table: &'t Table) -> Option<Room<'m>> {
        let Self { top, bottom, left, right } = self;
        let rows = &table.rows;
        // Blank rows further off than any board is high are none of its own.
        let near = top.inner.saturating_sub(MOST_LINES)..rows.len().min(bottom.inner + MOST_LINES);
        let above = (near.start..top.inner).rfind(|&index| !rows[index].is_blank());
        let below = (bottom.inner + 1..near.end).find(|&index| !rows[index].is_blank());
        let all_cols = left.inner.map_or(0, |index| index + 1)..right.inner.unwrap_or(usize::MAX);
        (!all_cols.is_empty()).then_some(Room {
            rows,
            body: top.inner..bottom.inner + 1,
            all_rows: above.map_or(near.start, |index| index + 1)..below.unwrap_or(near.end),
            all_cols,
            is_labelled: left.labels.is_some() || right.labels.is_some(),
            header: top.header.as_ref().or(bottom.header.as_ref()),
            tally_row: top.tallies.or(bottom.tallies),
        })
    }
}

/// Whichever of two opposite margins there is; `None` if there are both, and they differ.
fn the_same<T, K: PartialEq>(
    one: Option<T>,
    other: Option<T>,
    key: impl Fn(&T) -> K,
) -> Option<Option<T>> {
    match (one, other) {
        (Some(one), Some(other)) => (key(&one) == key(&other)).then_some(Some(one)),
        (one, other) => Some(one.or(other)),
    }
}

fn not_a_tally(row: &Row, token: &Token) -> Error {
    row.blame(token, Error::input(message!("error-not-a-tally", tally = excerpt(&token.text))))
}
