//! One way to read a whole table, and how much of the table it leaves unexplained.

use std::cmp::Reverse;

use itertools::Itertools;

use super::extent::{Extent, Room};
use super::margins::{End, Side};
use super::sought::Sought;
use super::tallies::{Columns, Tallies, is_tally, is_telling, values_of, without_captions};
use crate::board::{Axis, Labelling, PerAxis, Scheme};
use crate::error::{Error, excerpt, message};
use crate::formats::table::{Header, Row, Sort, Table, Token, is_water, mode};

/// So many labels of an alphabet, or numbers that count up, are never cells.
const FEWEST_NAMED_LABELS: usize = 4;
/// So many tokens that nearly all differ are never cells.
const FEWEST_OWN_LABELS: usize = 6;
/// How much a margin explains: the more, the less likely it is to be there by chance. A column of
/// labels with a title on top would pass for labels of one's own, or for a drawing's tallies.
const NAMED_LABELS: usize = 3;
const OWN_LABELS: usize = 2;
const SPARE_TALLIES: usize = 1;

/// What a layout leaves unexplained. The fields are in the order of their weight, and only
/// structure counts: never whether a fleet is legal or a puzzle can be solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Doubt {
    /// Tallies that are missing or mistyped, and tokens among the cells that are no marks.
    pub faults: usize,
    pub ragged_rows: usize,
    /// Margins that can hardly be anything else; more are better.
    explained: Reverse<usize>,
    /// The tokens of lines beside the grid that may be part of it, and are not used.
    left_out: usize,
    /// The sides that are not as long as expected.
    off_size: usize,
    /// Whatever is allowed but unusual, such as labels under the grid.
    oddities: usize,
}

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
    /// The indices of the first and the last row of the table that are used.
    pub used: (usize, usize),
    /// The first of its faults, unless that is a stray token, which is told when the marks are read.
    pub fault: Option<Error>,
    pub doubt: Doubt,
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
            used: (top.outer, bottom.outer),
            fault: None,
            doubt: Doubt { left_out: top.left_out + bottom.left_out, ..Doubt::default() },
        };
        let columns = layout.take_cells(table, is_sparse, margins, sought)?;
        layout.weigh_labels(margins, &columns)?;
        layout.take_row_tallies(margins)?;
        layout.take_col_tallies(margins, &columns, sought)?;
        layout.weigh_tallies(&columns, sought)?;
        layout.weigh_cells(&columns, sought);
        Some(layout)
    }

    fn add_fault(&mut self, error: impl FnOnce() -> Error) {
        self.doubt.faults += 1;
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
                self.add_fault(|| error);
                room.written_out().unwrap_or(Extent { rows: vec![room.body.start], cols: 0..1 })
            });
            for index in rows {
                let is_in_body = room.body.contains(&index);
                let row = if is_in_body { &table.rows[index] } else { &body[0] };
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

    /// `None` if labels of the writer's own do not fit, as they are then no labels.
    fn weigh_labels(&mut self, margins: Margins, columns: &Columns) -> Option<()> {
        let Margins { top, bottom, left, right } = margins;
        let has_both = self.labels.cols.is_some() && self.labels.rows.is_some();
        for header in [&top.header, &bottom.header].into_iter().flatten() {
            let fits = header.len == columns.width;
            if !header.is_named() && !(fits && (has_both || is_long_word(header))) {
                return None;
            }
            self.weigh_scheme(&header.scheme, header.len);
            self.doubt.oddities += header.corners + 2 * usize::from(!fits);
        }
        for labels in [&left.labels, &right.labels].into_iter().flatten() {
            // A few letters that differ may well be ships.
            let is_short = columns.height < FEWEST_OWN_LABELS + 2;
            if matches!(labels, Scheme::Words(_)) && is_short && !has_both && !labels.is_numeric() {
                return None;
            }
            self.weigh_scheme(labels, columns.height);
        }
        self.doubt.oddities += usize::from(top.header.is_none() && bottom.header.is_some());
        self.doubt.oddities += usize::from(left.labels.is_none() && right.labels.is_some());
        Some(())
    }

    fn weigh_scheme(&mut self, scheme: &Scheme, count: usize) {
        self.doubt.explained.0 += match scheme {
            Scheme::Words(words) => {
                self.doubt.oddities += 2;
                let are_spelt =
                    !scheme.is_numeric() && words.iter().any(|word| word.chars().count() > 1);
                if count >= FEWEST_OWN_LABELS || are_spelt { OWN_LABELS } else { 0 }
            }
            _ if count >= FEWEST_NAMED_LABELS => NAMED_LABELS,
            _ => 0,
        };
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
        let telling = tokens.iter().filter(|token| is_telling(token)).count();
        let fill = self
            .cells()
            .map(|cell| &cell.text)
            .counts()
            .into_iter()
            .max_by_key(|&(text, count)| (count, text));
        let is_as_a_cell = |token: &&&Token| {
            !token.is_empty() && fill.is_some_and(|(text, _)| *text == token.text)
        };
        match sought {
            Sought::Puzzle { .. } => {
                telling > 0 && 3 * tokens.iter().filter(is_as_a_cell).count() <= 2 * tokens.len()
            }
            Sought::Drawing(_) => telling == tokens.len(),
        }
    }

    /// `None` if a drawing's tallies may as well be cells.
    fn weigh_tallies(&mut self, columns: &Columns, sought: Sought) -> Option<()> {
        for (axis, length) in [(Axis::Row, columns.width), (Axis::Col, columns.height)] {
            let Some(tallies) = &self.tallies[axis] else {
                if sought.needs_tallies(axis) {
                    let first = self.rows[0].row;
                    let error =
                        || first.line.blame(None, Error::input(message!("error-no-tallies")));
                    self.add_fault(error);
                }
                continue;
            };
            self.doubt.oddities += tallies.iter().filter(|&&tally| tally > Some(length)).count();
            match sought {
                Sought::Puzzle { .. } => {
                    self.doubt.oddities += usize::from(!sought.needs_tallies(axis))
                }
                Sought::Drawing(size) => {
                    let is_right_size = length == size.count(axis.other());
                    if self.has_digits() && !(is_right_size && self.are_counts(axis, tallies)) {
                        return None;
                    }
                    self.doubt.explained.0 += if tallies.len() > 2 { SPARE_TALLIES } else { 0 };
                }
            }
        }
        Some(())
    }

    fn cells(&self) -> impl Iterator<Item = &'t Token> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    fn has_digits(&self) -> bool {
        self.cells().any(Token::is_small_number) || self.cells().all(Token::is_empty)
    }

    /// Among cells that are digits: whether a line has numbers that no cell has, or mostly counts
    /// the cells that are not water.
    fn are_counts(&self, axis: Axis, tallies: &Tallies) -> bool {
        let is_in_cells = |number: &usize| self.cells().any(|cell| cell.number() == Some(*number));
        let foreign = tallies.iter().flatten().unique().filter(|number| !is_in_cells(number));
        let count = |index: usize| {
            let is_ship = |cell: &&&Token| !is_water(&cell.text);
            match axis {
                Axis::Row => self.rows[index].cells.iter().filter(is_ship).count(),
                Axis::Col => {
                    self.rows.iter().filter_map(|row| row.cells.get(index)).filter(is_ship).count()
                }
            }
        };
        let right = (0..tallies.len()).filter(|&index| tallies[index] == Some(count(index)));
        foreign.count() > 1 || 3 * right.count() >= 2 * tallies.len()
    }

    fn weigh_cells(&mut self, columns: &Columns, sought: Sought) {
        let is_stray = |cell: &&Token| match cell.sort {
            Sort::Number(number) => sought.is_puzzle() && number > 0,
            Sort::Sign => sought.is_puzzle() && cell.text != "?",
            Sort::Word => cell.is_wordy(),
            Sort::Empty | Sort::Mark => false,
        };
        self.doubt.faults += self.cells().filter(is_stray).count();
        self.doubt.ragged_rows =
            self.rows.iter().filter(|row| row.cells.len() != columns.width).count();
        if let Some(size) = sought.size() {
            self.doubt.off_size = usize::from(columns.width != size.width())
                + usize::from(columns.height != size.height());
        }
        if let Some((row, token)) = self.slip_in_labels() {
            let cause = message!("error-labels-out-of-order", label = excerpt(&token.text));
            self.add_fault(|| row.blame(token, Error::input(cause)));
        }
    }

    /// If the cells of a row or of the first column nearly all differ, they are labels with a slip: the first that
    /// repeats another, or else the first of all.
    fn slip_in_labels(&self) -> Option<(&'t Row, &'t Token)> {
        let across =
            |row: &CellRow<'t>| row.cells.iter().map(|&cell| (row.row, cell)).collect_vec();
        let firsts = self.rows.iter().filter_map(|row| Some((row.row, *row.cells.first()?)));
        let may_be_labels =
            |row: &&CellRow| row.cells.iter().filter(|cell| cell.sort != Sort::Mark).count() > 2;
        self.rows.iter().filter(may_be_labels).map(across).chain([firsts.collect()]).find_map(
            |edge| {
                let is_label = |token: &Token| token.text.starts_with(char::is_alphanumeric);
                let labels = edge.iter().filter(|(_, token)| is_label(token));
                let different =
                    labels.map(|(_, token)| &token.text).sorted_unstable().dedup().count();
                if different < FEWEST_OWN_LABELS || different + 2 < edge.len() {
                    return None;
                }
                edge.iter().duplicates_by(|(_, token)| &token.text).next().or(edge.first()).copied()
            },
        )
    }

    /// Whether two layouts give the same cells and tallies.
    pub fn reads_as(&self, other: &Self) -> bool {
        let texts = |layout: &Self| layout.cells().map(|cell| cell.text.clone()).collect_vec();
        self.rows.len() == other.rows.len()
            && self.tallies == other.tallies
            && texts(self) == texts(other)
    }
}

impl<'m, 't: 'm> Margins<'m, 't> {
    fn room_in(self, table: &'t Table) -> Option<Room<'m>> {
        let Self { top, bottom, left, right } = self;
        let rows = &table.rows;
        let above = rows[..top.inner].iter().rposition(|row| !row.is_blank());
        let below = (bottom.inner + 1..rows.len()).find(|&index| !rows[index].is_blank());
        let all_cols = left.inner.map_or(0, |index| index + 1)..right.inner.unwrap_or(usize::MAX);
        (!all_cols.is_empty()).then_some(Room {
            rows,
            body: top.inner..bottom.inner + 1,
            all_rows: above.map_or(0, |index| index + 1)..below.unwrap_or(rows.len()),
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

/// Whether a header is the letters of a word that is too long for a row of ships' initials.
fn is_long_word(header: &Header) -> bool {
    header.len >= FEWEST_OWN_LABELS
        && header.scheme.label(0).chars().count() == 1
        && !header.scheme.is_numeric()
}

fn not_a_tally(row: &Row, token: &Token) -> Error {
    row.blame(token, Error::input(message!("error-not-a-tally", tally = excerpt(&token.text))))
}
