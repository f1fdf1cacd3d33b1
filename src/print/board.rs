//! A grid with its labels and tallies, at the biggest size that fits.

use super::canvas::Canvas;
use super::fonts::Face;
use super::geometry::{Extent, Rect};
use super::lettering::Lettering;
use super::page::{BORDER, LIGHT_BORDER, THIN, Turn};
use super::photo_marks::{NEAR_MARKS, PITCH_STEP, mark_room, marks_beyond};
use super::pictures::draw_picture;
use super::placed_grid::PlacedGrid;
use super::style::Style;
use crate::board::{Axis, Labels, Size};
use crate::rules::{Clues, Variant};

/// The gap between a grid and its labels.
const LABEL_GAP: f64 = 1.4;
/// The size of a label, as a share of a cell.
const LABEL_SHARE: f64 = 0.48;
/// Beside a puzzle's clues, the labels step back.
const LABEL_SHARE_BESIDE_CLUES: f64 = 0.4;
/// In large print every label is as big as its cell allows.
const LABEL_SHARE_IN_LARGE_PRINT: f64 = 0.6;
const SMALLEST_LABEL: f64 = 1.9;
/// Print-on-demand services allow no text under 7 points.
const SMALLEST_LABEL_IN_BOOK: f64 = 2.5;
const BIGGEST_LABEL: f64 = 4.4;
const BIGGEST_LABEL_IN_LARGE_PRINT: f64 = 6.5;
/// A label longer than this is set smaller, down to the smallest size.
const LONGEST_LABEL: f64 = 32.0;

/// The share of its column's width that a level label may take.
const LEVEL_WIDTH_SHARE: f64 = 0.84;
/// To stay level, the labels of the columns may shrink to this share of their size,
const LEVEL_SHRINK_SHARE: f64 = 0.72;
/// but not below this size. Else they are turned.
const SMALLEST_LEVEL_LABEL: f64 = 1.6;
/// The height that level labels take above the grid.
const LEVEL_HEIGHT_EMS: f64 = 1.05;
/// How far their middle is above the gap.
const LEVEL_RISE_EMS: f64 = 0.4;

/// The size of a tally, as a share of a cell.
const TALLY_SHARE: f64 = 0.56;
/// How many times bigger the biggest tally is than the biggest label.
const BIGGEST_TALLY_SCALE: f64 = 1.4;
/// The tallies take this much room beside the grid, and so many ems more.
const TALLY_ROOM: f64 = 0.8;
const TALLY_ROOM_EMS: f64 = 1.3;
/// The middle of a tally is this far from the grid, and so many ems more.
const TALLY_OFFSET: f64 = 0.7;
const TALLY_OFFSET_EMS: f64 = 0.62;
/// From the middle of a tally to the edge of its digit.
const TALLY_HALF_EMS: f64 = 0.33;
/// The size of a sum of digits, as a share of a cell. Two digits then leave nearly half a cell clear.
const SUM_SHARE: f64 = 0.48;
/// Longer sums are set smaller, so that they take no more than this share of their column.
const SUM_WIDTH_SHARE: f64 = 0.72;
/// The room for the outer half of the border, on a side with no labels or tallies.
const BORDER_ROOM: f64 = 0.3;
/// Smaller cells get the light border. At 6 mm it left a fifth as many blank grids in doubt, in
/// simulated black-and-white scans.
const LEAST_PITCH_FOR_BORDER: f64 = 7.0;

/// Keeps rounding from taking a step off a pitch that is a whole number of steps already.
const ROUNDING_SLACK: f64 = 1e-9;
/// The side of a picture that labels a column, as a share of a cell.
const PICTURE_SHARE: f64 = 0.7;

/// The labels of the rows, or those of the columns.
struct LineLabels {
    texts: Vec<String>,
    widest_ems: f64,
}

impl LineLabels {
    fn new(style: &Style, texts: Vec<String>) -> Self {
        let widths = texts.iter().map(|text| style.fonts.width(text, Face::Regular));
        let widest_ems = widths.fold(0.0, f64::max);
        Self { texts, widest_ems }
    }

    fn none() -> Self {
        Self { texts: Vec::new(), widest_ems: 0.0 }
    }

    /// Lettering of this size, or smaller if the widest label would be too long.
    fn lettering(&self, size: f64) -> Lettering {
        Lettering::regular(size.min(LONGEST_LABEL / self.widest_ems).max(SMALLEST_LABEL))
    }
}

/// The room that labels, tallies and corner marks take on each side of a grid.
pub(super) struct Insets {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Insets {
    pub fn vertical(&self) -> f64 {
        self.top + self.bottom
    }
}

/// What stands to the right of a grid and below it.
#[derive(Clone, Copy, PartialEq)]
enum Tallies {
    None,
    /// They are centred in the room of one digit. One of two digits reaches further out.
    Counts {
        row_has_two_digits: bool,
    },
    Sums {
        widest_ems: f64,
    },
}

impl Tallies {
    fn of(style: &Style, clues: &Clues) -> Self {
        match clues.variant() {
            Variant::Classic => {
                let row_has_two_digits =
                    clues.tallies(Axis::Row).iter().any(|&tally| tally > Some(9));
                Self::Counts { row_has_two_digits }
            }
            Variant::Digital => {
                let sums = clues.size().lines().filter_map(|line| clues.tally(line));
                let widths = sums.map(|sum| style.fonts.width(&sum.to_string(), Face::Bold));
                Self::Sums { widest_ems: widths.fold(2.0 * TALLY_HALF_EMS, f64::max) }
            }
            Variant::Minesweeper | Variant::Retrograde => Self::None,
        }
    }

    /// How much more room than one digit they take in the direction of this axis's lines.
    fn extra_ems(self, axis: Axis) -> f64 {
        match (self, axis) {
            (Self::Sums { widest_ems }, Axis::Row) => widest_ems - 2.0 * TALLY_HALF_EMS,
            _ => 0.0,
        }
    }
}

/// A grid and what stands around it. Its methods take the pitch, which is the side of a cell.
pub(super) struct Board {
    size: Size,
    rows: LineLabels,
    cols: LineLabels,
    tallies: Tallies,
    is_puzzle: bool,
    has_mark_room: bool,
    /// Whether pictures stand for the labels of the columns.
    has_pictures: bool,
    is_large: bool,
    smallest_label: f64,
}

impl Board {
    /// A grid with labels to its left and above it.
    pub fn new(style: &Style, size: Size, labels: &Labels) -> Self {
        Self {
            rows: LineLabels::new(style, labels.all(Axis::Row, size)),
            cols: LineLabels::new(style, labels.all(Axis::Col, size)),
            ..Self::plain(style, size)
        }
    }

    /// A grid with labels, and with room for the puzzle's tallies to its right and below it.
    pub fn of_puzzle(style: &Style, clues: &Clues, labels: &Labels) -> Self {
        let tallies = Tallies::of(style, clues);
        Self { tallies, is_puzzle: true, ..Self::new(style, clues.size(), labels) }
    }

    /// The same without labels, for a small grid that is only looked at.
    pub fn unlabelled(style: &Style, clues: &Clues) -> Self {
        Self { tallies: Tallies::of(style, clues), ..Self::plain(style, clues.size()) }
    }

    fn plain(style: &Style, size: Size) -> Self {
        Self {
            size,
            rows: LineLabels::none(),
            cols: LineLabels::none(),
            tallies: Tallies::None,
            is_puzzle: false,
            has_mark_room: false,
            has_pictures: false,
            is_large: style.large_print,
            smallest_label: if style.binding.is_book {
                SMALLEST_LABEL_IN_BOOK
            } else {
                SMALLEST_LABEL
            },
        }
    }

    /// With room on every side for the corner marks of a photo.
    pub fn with_mark_room(self) -> Self {
        Self { has_mark_room: true, ..self }
    }

    /// With pictures over its columns, of which there must be no more than pictures.
    pub fn with_pictures(self) -> Self {
        Self { has_pictures: true, ..self }
    }

    /// With labels as in large print, for children who are learning to read.
    pub fn with_large_labels(self) -> Self {
        Self { is_large: true, ..self }
    }

    fn biggest_label(&self) -> f64 {
        if self.is_large { BIGGEST_LABEL_IN_LARGE_PRINT } else { BIGGEST_LABEL }
    }

    fn label_size(&self, pitch: f64) -> f64 {
        let share = match (self.is_puzzle, self.is_large) {
            (true, false) => LABEL_SHARE_BESIDE_CLUES,
            (false, true) => LABEL_SHARE_IN_LARGE_PRINT,
            _ => LABEL_SHARE,
        };
        (pitch * share).clamp(self.smallest_label, self.biggest_label())
    }

    fn row_lettering(&self, pitch: f64) -> Lettering {
        self.rows.lettering(self.label_size(pitch)).flush_right()
    }

    /// The labels of the columns are turned if they are too wide.
    fn col_lettering(&self, pitch: f64) -> Lettering {
        let size = self.label_size(pitch);
        let level_size = size.min(LEVEL_WIDTH_SHARE * pitch / self.cols.widest_ems);
        if level_size >= (LEVEL_SHRINK_SHARE * size).max(SMALLEST_LEVEL_LABEL) {
            Lettering::regular(level_size).centred()
        } else {
            self.cols.lettering(size).turned(Turn::Upward)
        }
    }

    fn tally_lettering(&self, pitch: f64) -> Lettering {
        let share = match self.tallies {
            Tallies::Sums { widest_ems } => SUM_SHARE.min(SUM_WIDTH_SHARE / widest_ems),
            _ => TALLY_SHARE,
        };
        let size = (share * pitch).min(BIGGEST_TALLY_SCALE * self.biggest_label());
        Lettering::bold(size).centred()
    }

    /// From the grid to the middle of the tally of a row, or of a column.
    fn tally_offset(&self, pitch: f64, axis: Axis) -> f64 {
        let ems = TALLY_OFFSET_EMS + self.tallies.extra_ems(axis) / 2.0;
        TALLY_OFFSET + ems * self.tally_lettering(pitch).size
    }

    /// The room that the tallies of the rows take, or those of the columns.
    fn tally_room(&self, pitch: f64, axis: Axis) -> f64 {
        if self.tallies == Tallies::None {
            return BORDER_ROOM;
        }
        let ems = TALLY_ROOM_EMS + self.tallies.extra_ems(axis);
        ems * self.tally_lettering(pitch).size + TALLY_ROOM
    }

    /// How far to the right of the grid the digits of its tallies end.
    pub fn tallies_end(&self, pitch: f64) -> f64 {
        if self.tallies == Tallies::None {
            return BORDER_ROOM;
        }
        let half_ems = match self.tallies {
            Tallies::Counts { row_has_two_digits: true } => 2.0 * TALLY_HALF_EMS,
            _ => TALLY_HALF_EMS + self.tallies.extra_ems(Axis::Row) / 2.0,
        };
        self.tally_offset(pitch, Axis::Row) + half_ems * self.tally_lettering(pitch).size
    }

    /// How far the centres of the corner marks are right of the grid, and below it. In line with
    /// the tallies they would look like zeros, so they lie beyond them.
    pub fn far_marks(&self, pitch: f64) -> f64 {
        if self.tallies == Tallies::None {
            return NEAR_MARKS;
        }
        let half = TALLY_HALF_EMS * self.tally_lettering(pitch).size;
        marks_beyond(self.tally_offset(pitch, Axis::Row) + half)
    }

    /// The room that the labels take to the left of the grid, and above it.
    fn label_room(&self, pitch: f64) -> [f64; 2] {
        if self.rows.texts.is_empty() {
            return [BORDER_ROOM; 2];
        }
        let left = self.row_lettering(pitch).size * self.rows.widest_ems + LABEL_GAP;
        if self.has_pictures {
            return [left, PICTURE_SHARE * pitch + LABEL_GAP];
        }
        let cols = self.col_lettering(pitch);
        let top_ems =
            if cols.turn == Turn::Level { LEVEL_HEIGHT_EMS } else { self.cols.widest_ems };
        [left, cols.size * top_ems + LABEL_GAP]
    }

    pub fn insets(&self, pitch: f64) -> Insets {
        let [left, top] = self.label_room(pitch);
        let for_marks = |offset| if self.has_mark_room { mark_room(offset) } else { 0.0 };
        let far = |axis| self.tally_room(pitch, axis).max(for_marks(self.far_marks(pitch)));
        Insets {
            left: left.max(for_marks(NEAR_MARKS)),
            top: top.max(for_marks(NEAR_MARKS)),
            right: far(Axis::Row),
            bottom: far(Axis::Col),
        }
    }

    /// The grid with everything around it.
    pub fn extent(&self, pitch: f64) -> Extent {
        let Insets { left, top, right, bottom } = self.insets(pitch);
        Extent {
            width: left + pitch * self.size.width() as f64 + right,
            height: top + pitch * self.size.height() as f64 + bottom,
        }
    }

    /// The biggest pitch, up to `most`, with which the board fits in this room; 0 if none does.
    pub fn biggest_pitch(&self, width: f64, height: f64, most: f64) -> f64 {
        self.biggest_pitch_that(width, height, most, |pitch| {
            let extent = self.extent(pitch);
            extent.width <= width && extent.height <= height
        })
    }

    /// The same where `fits` says whether the board, with whatever goes with it, fits that room.
    pub fn biggest_pitch_that(
        &self,
        width: f64,
        height: f64,
        most: f64,
        fits: impl Fn(f64) -> bool,
    ) -> f64 {
        let across = width / self.size.width() as f64;
        let down = height / self.size.height() as f64;
        let bound = most.min(across).min(down).max(0.0);
        let most_steps = ((bound + ROUNDING_SLACK) / PITCH_STEP) as usize;
        // The room that labels take hardly ever falls as the cells grow, so halving finds the biggest.
        let mut fitting: usize = 0;
        let mut too_many = most_steps + 1;
        while too_many - fitting > 1 {
            let steps = fitting.midpoint(too_many);
            if fits(steps as f64 * PITCH_STEP) {
                fitting = steps;
            } else {
                too_many = steps;
            }
        }
        fitting as f64 * PITCH_STEP
    }

    /// At the top of `area`, centred across it.
    pub fn place(&self, area: Rect, pitch: f64) -> PlacedGrid {
        let insets = self.insets(pitch);
        let x = area.x + (area.width - self.extent(pitch).width) / 2.0 + insets.left;
        PlacedGrid::new([x, area.y + insets.top], self.size, pitch)
    }

    /// The lines and the labels.
    pub fn draw(&self, canvas: &mut Canvas, grid: PlacedGrid) {
        let border = if grid.pitch < LEAST_PITCH_FOR_BORDER { LIGHT_BORDER } else { BORDER };
        canvas.lattice(grid.area, self.size.width(), self.size.height(), THIN, border);
        let cols = self.col_lettering(grid.pitch);
        let rise = if cols.turn == Turn::Level { LEVEL_RISE_EMS * cols.size } else { 0.0 };
        for (col, label) in self.cols.texts.iter().enumerate() {
            let [x, y] = [grid.col_centre(col), grid.area.y - LABEL_GAP];
            if self.has_pictures {
                let radius = PICTURE_SHARE * grid.pitch / 2.0;
                draw_picture(canvas, col, Rect::around([x, y - radius], radius));
            } else {
                canvas.text(label, [x, y - rise], cols);
            }
        }
        let rows = self.row_lettering(grid.pitch);
        for (row, label) in self.rows.texts.iter().enumerate() {
            canvas.text(label, [grid.area.x - LABEL_GAP, grid.row_centre(row)], rows);
        }
    }

    /// The lines, the labels and a puzzle's tallies.
    pub fn draw_with_tallies(&self, canvas: &mut Canvas, grid: PlacedGrid, clues: &Clues) {
        self.draw(canvas, grid);
        self.draw_tallies(canvas, grid, clues);
    }

    pub fn draw_tallies(&self, canvas: &mut Canvas, grid: PlacedGrid, clues: &Clues) {
        let lettering = self.tally_lettering(grid.pitch);
        for line in self.size.lines() {
            let Some(tally) = clues.tally(line) else { continue };
            let offset = self.tally_offset(grid.pitch, line.axis);
            let at = match line.axis {
                Axis::Row => [grid.area.right() + offset, grid.row_centre(line.index)],
                Axis::Col => [grid.col_centre(line.index), grid.area.bottom() + offset],
            };
            canvas.text(&tally.to_string(), at, lettering);
        }
    }
}
