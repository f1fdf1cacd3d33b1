//! Weighs a layout: how much of its table it leaves unexplained.

use std::cmp::Reverse;

use itertools::Itertools;

use super::layout::{Layout, Margins};
use super::sought::Sought;
use super::tallies::Tallies;
use crate::board::{Axis, Scheme};
use crate::error::{Error, excerpt, message};
use crate::formats::table::{Header, Row, Sort, Token, is_water};

/// So many labels of an alphabet, or numbers that count up, are never cells.
const FEWEST_NAMED_LABELS: usize = 4;
/// So many tokens that nearly all differ are never cells.
const FEWEST_OWN_LABELS: usize = 6;
/// How much a margin explains: the more, the less likely it is to be there by chance. A column of
/// labels with a title on top would pass for labels of one's own, or for a drawing's tallies.
const NAMED_LABELS: usize = 3;
const OWN_LABELS: usize = 2;
const SPARE_TALLIES: usize = 1;
/// With no header, fewer letters than this down the side may well be ships that all differ.
const FEWEST_LONE_LABELS: usize = 8;
/// Labels of one's own, or too many or too few, are odder than labels under or after the grid.
const VERY_ODD: usize = 2;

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

/// A layout with its doubt.
pub struct Weighed<'t> {
    pub layout: Layout<'t>,
    pub doubt: Doubt,
}

impl<'t> Weighed<'t> {
    /// `None` if a margin of the layout may as well be cells. What is missing becomes its fault.
    pub fn new(layout: Layout<'t>, margins: Margins, sought: Sought) -> Option<Self> {
        let left_out = margins.top.left_out + margins.bottom.left_out;
        let mut weighed = Self { layout, doubt: Doubt { left_out, ..Doubt::default() } };
        weighed.weigh_headers(margins)?;
        weighed.weigh_row_labels(margins)?;
        for axis in [Axis::Row, Axis::Col] {
            weighed.weigh_tallies(axis, sought)?;
        }
        weighed.weigh_cells(sought);
        weighed.doubt.faults += weighed.layout.faults;
        Some(weighed)
    }

    fn has_both_labels(&self) -> bool {
        self.layout.labels.cols.is_some() && self.layout.labels.rows.is_some()
    }

    fn weigh_headers(&mut self, Margins { top, bottom, left, .. }: Margins) -> Option<()> {
        for header in [&top.header, &bottom.header].into_iter().flatten() {
            let fits = header.len == self.layout.width;
            let is_header = match header.is_named() {
                true => fits || header.len >= FEWEST_NAMED_LABELS,
                false => fits && (self.has_both_labels() || is_long_word(header)),
            };
            if !is_header {
                return None;
            }
            self.weigh_scheme(&header.scheme, header.len);
            // However few they are, labels on top and at the left leave an empty corner.
            let has_corner =
                fits && header.corners == 0 && top.header.is_some() && left.labels.is_some();
            if has_corner && self.doubt.left_out == 0 {
                self.doubt.explained.0 += NAMED_LABELS;
            }
            self.doubt.oddities += header.corners + if fits { 0 } else { VERY_ODD };
        }
        self.doubt.oddities += usize::from(top.header.is_none() && bottom.header.is_some());
        Some(())
    }

    fn weigh_row_labels(&mut self, Margins { left, right, .. }: Margins) -> Option<()> {
        let height = self.layout.rows.len();
        for labels in [&left.labels, &right.labels].into_iter().flatten() {
            let are_letters = matches!(labels, Scheme::Words(_)) && !labels.is_numeric();
            if are_letters && height < FEWEST_LONE_LABELS && !self.has_both_labels() {
                return None;
            }
            self.weigh_scheme(labels, height);
        }
        let has_one_axis = self.layout.labels.cols.is_some() != self.layout.labels.rows.is_some();
        self.doubt.oddities += usize::from(has_one_axis);
        self.doubt.oddities += usize::from(left.labels.is_none() && right.labels.is_some());
        Some(())
    }

    fn weigh_scheme(&mut self, scheme: &Scheme, count: usize) {
        let Scheme::Words(words) = scheme else {
            if count >= FEWEST_NAMED_LABELS {
                self.doubt.explained.0 += NAMED_LABELS;
            }
            return;
        };
        self.doubt.oddities += VERY_ODD;
        let are_spelt = !scheme.is_numeric() && words.iter().any(|word| word.chars().count() > 1);
        if count >= FEWEST_OWN_LABELS || are_spelt {
            self.doubt.explained.0 += OWN_LABELS;
        }
    }

    fn weigh_tallies(&mut self, axis: Axis, sought: Sought) -> Option<()> {
        let layout = &mut self.layout;
        let Some(tallies) = &layout.tallies[axis] else {
            if sought.needs_tallies(axis) {
                let first = layout.rows[0].row;
                layout.add_fault(|| {
                    first.line.blame(None, Error::input(message!("error-no-tallies")))
                });
            }
            return Some(());
        };
        let line_length = if axis == Axis::Row { layout.width } else { layout.rows.len() };
        self.doubt.oddities += tallies.iter().filter(|&&tally| tally > Some(line_length)).count();
        let Sought::Drawing(size) = sought else {
            self.doubt.oddities += usize::from(!sought.needs_tallies(axis));
            return Some(());
        };
        let has_digits =
            layout.cells().any(Token::is_small_number) || layout.cells().all(Token::is_empty);
        let is_right_size = line_length == size.count(axis.other());
        if has_digits && !(is_right_size && are_counts(layout, axis, tallies)) {
            return None;
        }
        if tallies.len() > 2 {
            self.doubt.explained.0 += SPARE_TALLIES;
        }
        Some(())
    }

    fn weigh_cells(&mut self, sought: Sought) {
        let layout = &mut self.layout;
        let is_stray = |cell: &&Token| match cell.sort {
            Sort::Number(number) => sought.is_puzzle() && number > 0,
            Sort::Sign => sought.is_puzzle() && cell.text != "?",
            Sort::Word | Sort::Title => cell.is_wordy(),
            Sort::Empty | Sort::Mark => false,
        };
        self.doubt.faults += layout.cells().filter(is_stray).count();
        self.doubt.ragged_rows =
            layout.rows.iter().filter(|row| row.cells.len() != layout.width).count();
        if let Some(size) = sought.size() {
            self.doubt.off_size = usize::from(layout.width != size.width())
                + usize::from(layout.rows.len() != size.height());
        }
        if let Some((row, token)) = slip_in_labels(layout) {
            let cause = message!("error-labels-out-of-order", label = excerpt(&token.text));
            layout.add_fault(|| row.blame(token, Error::input(cause)));
        }
    }
}

/// Whether a header is the letters of a word that is too long for a row of ships' initials.
fn is_long_word(header: &Header) -> bool {
    let are_letters = header.scheme.label(0).chars().count() == 1 && !header.scheme.is_numeric();
    are_letters && header.len >= FEWEST_OWN_LABELS
}

/// Among cells that are digits: whether a line has numbers that no cell has, or two in three of them
/// count the cells that are not water.
fn are_counts(layout: &Layout, axis: Axis, tallies: &Tallies) -> bool {
    let is_in_cells = |number: &usize| layout.cells().any(|cell| cell.number() == Some(*number));
    let foreign = tallies.iter().flatten().unique().filter(|number| !is_in_cells(number));
    let is_ship = |cell: &&&Token| !is_water(&cell.text);
    let count = |index: usize| match axis {
        Axis::Row => layout.rows[index].cells.iter().filter(is_ship).count(),
        Axis::Col => {
            layout.rows.iter().filter_map(|row| row.cells.get(index)).filter(is_ship).count()
        }
    };
    let right = (0..tallies.len()).filter(|&index| tallies[index] == Some(count(index)));
    foreign.count() > 1 || 3 * right.count() >= 2 * tallies.len()
}

/// If the cells of a row or of the first column nearly all differ, they are labels with a slip. This
/// is the first that repeats another, or else the first of all.
fn slip_in_labels<'t>(layout: &Layout<'t>) -> Option<(&'t Row, &'t Token)> {
    let rows = layout
        .rows
        .iter()
        .filter(|row| row.cells.iter().filter(|cell| cell.sort != Sort::Mark).count() > 2);
    let rows = rows.map(|row| row.cells.iter().map(|&cell| (row.row, cell)).collect_vec());
    let first_column = layout.rows.iter().filter_map(|row| Some((row.row, *row.cells.first()?)));
    rows.chain([first_column.collect()]).find_map(|line| {
        let labels = line.iter().filter(|(_, token)| token.text.starts_with(char::is_alphanumeric));
        let different =
            labels.clone().map(|(_, token)| &token.text).sorted_unstable().dedup().count();
        // One slip makes two that do not count: itself, and perhaps a corner.
        if different < FEWEST_OWN_LABELS || different + 2 < line.len() {
            return None;
        }
        let repeated = labels.clone().duplicates_by(|(_, token)| &token.text).next();
        repeated.or(labels.into_iter().next()).copied()
    })
}
