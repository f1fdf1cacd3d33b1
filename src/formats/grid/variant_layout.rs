//! One way to read a variant's table as labels, sums and cells, and what is odd about it.
//!
//! A cell may be a digit here, so a margin is told by its length and its place: the rows of cells
//! are all as long, and a row of labels or sums has nothing over the margins at the sides.

use std::cmp::Reverse;

use itertools::Itertools;

use super::backdrop_marks::is_named;
use super::company::OwnMarks;
use super::tallies::{Tallies, is_tally, values_of, without_captions};
use crate::board::{Axis, Labelling, PerAxis, Size};
use crate::formats::table::{Row, Sort, Token, mode, named_labels, own_labels};
use crate::rules::{MAX_DIGIT, Variant};

/// So many numbers that count up are labels, and not cells or sums that do so by chance.
const FEWEST_SURE_LABELS: usize = 4;

/// What is known of a variant's grid before it is found.
#[derive(Clone, Copy)]
pub struct VariantSought<'a> {
    pub variant: Variant,
    pub size: Option<Size>,
    /// Whether the sums of the rows, and those of the columns, must stand beside the grid.
    pub needs_sums: [bool; 2],
    /// Whether a pupil may have typed marks over it.
    pub is_answer: bool,
    pub own: &'a OwnMarks,
}

impl VariantSought<'_> {
    pub fn needs_sums(self, axis: Axis) -> bool {
        self.needs_sums[usize::from(axis == Axis::Col)]
    }

    pub fn may_be_cell(self, token: &Token) -> bool {
        let is_digital = self.variant == Variant::Digital;
        match token.sort {
            Sort::Number(_) if !is_digital && is_named(token, self.own) => true,
            Sort::Number(number) => {
                number <= MAX_DIGIT.into() && self.variant != Variant::Retrograde
            }
            Sort::Sign if !self.is_answer => {
                !is_digital && (token.text == "?" || is_named(token, self.own))
            }
            Sort::Empty | Sort::Mark | Sort::Sign => self.is_answer || !is_digital,
            Sort::Word | Sort::Title => self.is_answer && !token.is_wordy(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Margin {
    Labels,
    Sums,
}

/// What each side has, from the outside in.
#[derive(Clone, Copy)]
pub struct Frame {
    pub top: &'static [Margin],
    pub bottom: &'static [Margin],
    pub left: &'static [Margin],
    pub right: &'static [Margin],
}

/// What a layout leaves unexplained, in the order of its weight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Doubt {
    /// Sums that are missing, rows of another length, and tokens that are no cells.
    pub faults: usize,
    off_size: bool,
    /// Margins that can hardly be anything else; more are better.
    explained: Reverse<usize>,
    oddities: usize,
}

pub struct VariantLayout {
    pub rows: Vec<Row>,
    pub labels: Labelling,
    pub sums: PerAxis<Option<Tallies>>,
    pub doubt: Doubt,
}

/// The tokens of one margin, and the lines that they are for.
struct Strip<'t> {
    margin: Margin,
    axis: Axis,
    tokens: Vec<&'t Token>,
}

impl VariantLayout {
    /// `None` if a margin is not what the frame says. Rows that are `aligned` are all as long.
    pub fn new(all: &[Row], aligned: bool, frame: Frame, sought: VariantSought) -> Option<Self> {
        let body = all.get(frame.top.len()..all.len().checked_sub(frame.bottom.len())?)?;
        let before = frame.left.len();
        let after = frame.right.len();
        let length = mode(body.iter().map(|row| row.tokens.len()))?;
        let width = length.checked_sub(before + after).filter(|&width| width > 0)?;
        let cells_of = |row: &Row| {
            let cells = row.tokens.iter().skip(before).dropping_back(after);
            Row { line: row.line.clone(), tokens: cells.cloned().collect() }
        };

        let mut strips = side_strips(body, frame);
        let above = frame.top.iter().zip(all);
        let below = frame.bottom.iter().zip(all.iter().rev());
        for (&margin, row) in above.chain(below) {
            let tokens = if aligned { lined_up(row, before, width) } else { counted(row, width) };
            strips.push(Strip { margin, axis: Axis::Col, tokens: tokens? });
        }
        let mut layout = Self {
            rows: Vec::new(),
            labels: Labelling::default(),
            sums: PerAxis::default(),
            doubt: Doubt::default(),
        };
        // Labels come first, as sums that count up are believed only beside them.
        for strip in strips.iter().filter(|strip| strip.margin == Margin::Labels) {
            layout.take_labels(strip, sought)?;
        }
        for strip in strips.iter().filter(|strip| strip.margin == Margin::Sums) {
            layout.take_sums(strip, sought)?;
        }
        if !sought.variant.has_tallies() && layout.sums.rows.is_some() != layout.sums.cols.is_some()
        {
            return None;
        }
        layout.rows = body.iter().map(cells_of).collect();
        layout.weigh_cells(width, sought);
        layout.weigh_places(&strips, frame, aligned);
        Some(layout)
    }

    fn take_labels(&mut self, strip: &Strip, sought: VariantSought) -> Option<()> {
        // Different marks may be a row of cells.
        let is_no_mark = |token: &&&Token| token.sort != Sort::Mark && !is_named(token, sought.own);
        let has_no_marks = strip.tokens.iter().filter(is_no_mark).count() > 1;
        let own = own_labels(&strip.tokens).filter(|own| !own.is_numeric() && has_no_marks);
        let scheme = named_labels(&strip.tokens).or(own)?;
        if strip.tokens.len() >= FEWEST_SURE_LABELS || !scheme.is_numeric() {
            self.doubt.explained.0 += 1;
        } else {
            self.doubt.oddities += 1;
        }
        match strip.axis {
            Axis::Row => self.labels.rows = Some(scheme),
            Axis::Col => self.labels.cols = Some(scheme),
        }
        Some(())
    }

    /// A variant with no sums may still have a `?` for each.
    fn take_sums(&mut self, strip: &Strip, sought: VariantSought) -> Option<()> {
        let Strip { axis, tokens, .. } = strip;
        let is_sum = |token: &&Token| match sought.variant.has_tallies() {
            true => is_tally(token) || token.number().is_some(),
            false => token.text == "?",
        };
        let counts_up = tokens.len() >= FEWEST_SURE_LABELS && named_labels(tokens).is_some();
        if !tokens.iter().all(is_sum) || (counts_up && !self.has_labels(*axis)) {
            return None;
        }
        self.doubt.explained.0 += usize::from(!sought.variant.has_tallies());
        self.doubt.oddities += usize::from(!sought.needs_sums(*axis));
        self.sums[*axis] = Some(values_of(tokens));
        Some(())
    }

    pub fn has_labels(&self, axis: Axis) -> bool {
        match axis {
            Axis::Row => self.labels.rows.is_some(),
            Axis::Col => self.labels.cols.is_some(),
        }
    }

    pub fn lacks_sums(&self, axis: Axis, sought: VariantSought) -> bool {
        sought.needs_sums(axis) && self.sums[axis].is_none()
    }

    pub fn cells(&self) -> impl Iterator<Item = &Token> {
        self.rows.iter().flat_map(|row| &row.tokens)
    }

    fn weigh_cells(&mut self, width: usize, sought: VariantSought) {
        let strays = self.cells().filter(|cell| !sought.may_be_cell(cell)).count();
        let ragged = self.rows.iter().filter(|row| row.tokens.len() != width).count();
        let lacking = Axis::BOTH.into_iter().filter(|&axis| self.lacks_sums(axis, sought)).count();
        self.doubt.faults = strays + ragged + lacking;
        self.doubt.off_size = sought
            .size
            .is_some_and(|size| (size.width(), size.height()) != (width, self.rows.len()));
    }

    /// Labels come before their lines. Sums of one digit look like cells: they stand in line with
    /// their columns, and at the right if they are below.
    fn weigh_places(&mut self, strips: &[Strip], frame: Frame, aligned: bool) {
        let ends = [frame.bottom, frame.right].into_iter();
        self.doubt.oddities += ends.filter(|side| side.contains(&Margin::Labels)).count();
        let is_first = |side: &[Margin]| side.contains(&Margin::Sums);
        let has_both = self.sums.rows.is_some() && self.sums.cols.is_some();
        if aligned || !has_both {
            return;
        }
        self.doubt.oddities += usize::from(is_first(frame.top) != is_first(frame.left));
        let under =
            strips.iter().find(|strip| strip.axis == Axis::Col && strip.margin == Margin::Sums);
        if let Some((sum, cell)) =
            under.map(|strip| strip.tokens[0]).zip(self.rows[0].tokens.first())
        {
            let is_in_line = (sum.column..sum.column + sum.length()).contains(&cell.column);
            self.doubt.oddities += usize::from(!is_in_line);
        }
    }

    /// Whether both give the same puzzle.
    pub fn reads_as(&self, other: &Self) -> bool {
        let texts = |layout: &Self| layout.cells().map(|cell| cell.text.clone()).collect_vec();
        self.sums == other.sums
            && self.rows.len() == other.rows.len()
            && texts(self) == texts(other)
    }
}

/// The margins at the left and at the right of some rows.
fn side_strips(body: &[Row], frame: Frame) -> Vec<Strip<'_>> {
    let mut strips = Vec::new();
    for (step, &margin) in frame.left.iter().enumerate() {
        let tokens = body.iter().map(|row| row.at(step)).collect();
        strips.push(Strip { margin, axis: Axis::Row, tokens });
    }
    for (step, &margin) in frame.right.iter().enumerate() {
        let tokens = body.iter().map(|row| row.at(row.tokens.len().wrapping_sub(step + 1)));
        strips.push(Strip { margin, axis: Axis::Row, tokens: tokens.collect() });
    }
    strips
}

/// The tokens of a row that stand over the cells, if the others only fill corners.
fn lined_up(row: &Row, before: usize, width: usize) -> Option<Vec<&Token>> {
    let (inner, after) = row.tokens.split_at_checked(before + width)?;
    let (before, inner) = inner.split_at(before);
    before.iter().chain(after).all(is_corner).then(|| inner.iter().collect())
}

/// The tokens of a row that has one for each column, and perhaps a caption or a corner.
fn counted(row: &Row, width: usize) -> Option<Vec<&Token>> {
    let after_corner = row.tokens.iter().skip(usize::from(is_corner(row.at(0)))).collect();
    let ways = [row.tokens.iter().collect(), without_captions(row), after_corner];
    ways.into_iter().find(|tokens| tokens.len() == width)
}

fn is_corner(token: &Token) -> bool {
    match token.sort {
        Sort::Empty => true,
        Sort::Word => token.number().is_none(),
        Sort::Sign => token.text != "?",
        Sort::Number(_) | Sort::Mark | Sort::Title => false,
    }
}
