//! A grid with its labels and tallies, at the biggest size that fits.

use super::Style;
use super::canvas::{BLACK, Canvas, Ink, Point, Rect, Turn, Type};
use super::fonts::Face;
use super::marks::{MARK_ROOM, PITCH_STEP};
use super::pieces::square;
use crate::board::{Axis, Cell, Fleet, Grid, Labels, Mark, Size};
use crate::rules::Clues;

pub(super) const THIN: Ink = Ink::Stroke(BLACK, 0.15);
pub(super) const BORDER: Ink = Ink::Stroke(BLACK, 0.5);
/// The gap between a grid and its labels.
const LABEL_GAP: f64 = 1.4;
/// A label longer than this is set smaller, down to the smallest type.
const LONGEST_LABEL: f64 = 32.0;
const SMALLEST_TYPE: f64 = 1.9;

pub(super) struct Board {
    pub size: Size,
    /// The labels of the rows and of the columns, and the widest of each in ems.
    labels: [(Vec<String>, f64); 2],
    has_tallies: bool,
    has_marks: bool,
    biggest_type: f64,
}

/// A board at its place on a page.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub grid: Rect,
    pub pitch: f64,
}

impl Placed {
    pub fn origin(&self) -> Point {
        [self.grid.x, self.grid.y]
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        square(self.origin(), self.pitch, cell)
    }
}

impl Board {
    pub fn new(
        style: &Style,
        size: Size,
        labels: &Labels,
        has_tallies: bool,
        has_marks: bool,
    ) -> Self {
        let labels = Axis::BOTH.map(|axis| {
            let labels = labels.all(axis, size);
            let widest = labels
                .iter()
                .map(|label| style.fonts.width(label, Face::Regular))
                .fold(0.0, f64::max);
            (labels, widest)
        });
        Self {
            size,
            labels,
            has_tallies,
            has_marks,
            biggest_type: if style.large_print { 6.5 } else { 4.4 },
        }
    }

    /// The type of an axis's labels. Those of the columns are turned if they are too wide.
    fn label_type(&self, axis: Axis, pitch: f64) -> Type {
        // Beside tallies, the labels step back.
        let size = (pitch * if self.has_tallies { 0.4 } else { 0.48 })
            .clamp(SMALLEST_TYPE, self.biggest_type);
        let widest = self.labels[axis as usize].1;
        let level = size.min(0.84 * pitch / widest);
        if axis == Axis::Col && level >= (0.72 * size).max(1.6) {
            return Type::regular(level).centred();
        }
        let type_ = Type::regular(size.min(LONGEST_LABEL / widest).max(SMALLEST_TYPE));
        if axis == Axis::Col { Type { turn: Turn::Upward, ..type_ } } else { type_.right() }
    }

    fn tally_type(&self, pitch: f64) -> Type {
        Type::bold((0.56 * pitch).min(1.4 * self.biggest_type)).centred()
    }

    /// The room that labels, tallies and marks take to the left, top, right and bottom of the grid.
    pub fn insets(&self, pitch: f64) -> [f64; 4] {
        let [left, top] = Axis::BOTH.map(|axis| match self.label_type(axis, pitch) {
            type_ if axis == Axis::Col && type_.turn == Turn::Level => {
                type_.size * 1.05 + LABEL_GAP
            }
            type_ => type_.size * self.labels[axis as usize].1 + LABEL_GAP,
        });
        let far = if self.has_tallies { 1.3 * self.tally_type(pitch).size + 0.8 } else { 0.3 };
        [left, top, far, far].map(|inset| if self.has_marks { inset.max(MARK_ROOM) } else { inset })
    }

    /// The width and height with everything around the grid.
    pub fn extent(&self, pitch: f64) -> [f64; 2] {
        let [left, top, right, bottom] = self.insets(pitch);
        [
            left + pitch * self.size.width() as f64 + right,
            top + pitch * self.size.height() as f64 + bottom,
        ]
    }

    /// The biggest cell, up to `most`, with which the board fits in this room; 0 if none does.
    pub fn pitch(&self, width: f64, height: f64, most: f64) -> f64 {
        let bound = most
            .min(width / self.size.width() as f64)
            .min(height / self.size.height() as f64)
            .max(0.0);
        let fits = |&pitch: &f64| self.extent(pitch)[0] <= width && self.extent(pitch)[1] <= height;
        (1..=(bound / PITCH_STEP) as usize)
            .rev()
            .map(|steps| steps as f64 * PITCH_STEP)
            .find(fits)
            .unwrap_or(0.0)
    }

    /// At the top of `area`, centred across it.
    pub fn place(&self, area: Rect, pitch: f64) -> Placed {
        let ([left, top, ..], [width, _]) = (self.insets(pitch), self.extent(pitch));
        let grid = Rect::new(
            area.x + (area.width - width) / 2.0 + left,
            area.y + top,
            pitch * self.size.width() as f64,
            pitch * self.size.height() as f64,
        );
        Placed { grid, pitch }
    }

    /// The lines and the labels.
    pub fn draw(&self, canvas: &mut Canvas, placed: Placed) {
        let Placed { grid, pitch } = placed;
        canvas.lattice(grid, self.size.width(), self.size.height(), THIN, BORDER);
        let (across, down) = (self.label_type(Axis::Col, pitch), self.label_type(Axis::Row, pitch));
        let above =
            grid.y - LABEL_GAP - if across.turn == Turn::Level { 0.4 * across.size } else { 0.0 };
        for (col, label) in self.labels[Axis::Col as usize].0.iter().enumerate() {
            canvas.text(label, [placed.cell(Cell::new(0, col)).centre()[0], above], across);
        }
        for (row, label) in self.labels[Axis::Row as usize].0.iter().enumerate() {
            canvas.text(
                label,
                [grid.x - LABEL_GAP, placed.cell(Cell::new(row, 0)).centre()[1]],
                down,
            );
        }
    }

    /// The board with a puzzle's tallies, and `marks` in its cells.
    pub fn draw_puzzle(
        &self,
        canvas: &mut Canvas,
        placed: Placed,
        clues: &Clues,
        marks: &Grid<Mark>,
    ) {
        self.draw(canvas, placed);
        let type_ = self.tally_type(placed.pitch);
        for line in self.size.lines() {
            let ([x, y], out) =
                (placed.cell(Cell::new(line.index, line.index)).centre(), 0.7 + 0.62 * type_.size);
            let at = if line.axis == Axis::Row {
                [placed.grid.right() + out, y]
            } else {
                [x, placed.grid.bottom() + out]
            };
            canvas.text(
                &clues.tally(line).map(|tally| tally.to_string()).unwrap_or_default(),
                at,
                type_,
            );
        }
        marks
            .iter()
            .for_each(|(cell, &mark)| canvas.piece(Ink::Fill(BLACK), placed.cell(cell), mark));
    }
}

impl Canvas<'_> {
    pub fn fleet(&mut self, ink: Ink, placed: Placed, fleet: &Fleet) {
        fleet.ships().iter().for_each(|ship| self.ship(ink, placed.origin(), placed.pitch, ship));
        fleet.mines().iter().for_each(|&mine| self.piece(ink, placed.cell(mine), Mark::Mine));
    }
}

/// A page cropped to one board, for an editor to place.
pub(super) fn bare<'a>(style: &Style<'a>, board: &Board, pitch: f64) -> (Canvas<'a>, Placed) {
    const EDGE: f64 = 1.5;
    let [width, height] = board.extent(pitch).map(|side| side + 2.0 * EDGE);
    (
        Canvas::new(style.fonts, width, height),
        board.place(Rect::new(0.0, 0.0, width, height).inset(EDGE), pitch),
    )
}
