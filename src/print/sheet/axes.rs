//! A grid as numbered x and y axes. Lines go through the middle of each cell, so that cells become
//! crossings.

use crate::board::{Cell, Labels, Scheme, Size};
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, BORDER, Ink};
use crate::print::placed_grid::PlacedGrid;
use crate::print::points::PLANE_LINE;

/// How far a tick reaches on each side of its axis, as a share of a cell.
const TICK_SHARE: f64 = 0.09;

/// The size of a number, as a share of a cell.
const NUMBER_SHARE: f64 = 0.34;
const SMALLEST_NUMBER: f64 = 1.7;
const BIGGEST_NUMBER: f64 = 5.65;
/// A number stands this far to the left of its crossing and below it, clear of the lines.
const NUMBER_LEFT_EMS: f64 = 0.25;
const NUMBER_DOWN_EMS: f64 = 0.7;

/// How far beyond the grid the head of an arrow starts, and how far its tip is.
const ARROW_BASE: f64 = 1.0;
const ARROW_TIP: f64 = 3.5;
const ARROW_HALF_WIDTH: f64 = 1.0;

/// The size of the letters x and y.
const LETTER_SIZE: f64 = 3.4;
/// How far the x is beyond the grid, and above its axis.
const X_BEYOND_GRID: f64 = 2.2;
const X_ABOVE_AXIS: f64 = 3.2;
/// How far the y is beyond the grid, and to the right of its axis.
const Y_BEYOND_GRID: f64 = 2.6;
const Y_BESIDE_AXIS: f64 = 3.0;

/// The axes on whose crossings ships are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quadrants {
    /// The origin is at the bottom left.
    One,
    /// The origin is in the middle, so there are negative numbers too.
    Four,
}

pub(super) struct Axes {
    size: Size,
    quadrants: Quadrants,
    /// The cell on which the axes cross.
    origin: Cell,
    /// The x of each column, and the y of each row.
    pub labels: Labels,
}

impl Axes {
    pub fn new(size: Size, quadrants: Quadrants) -> Self {
        let last_row = size.height() - 1;
        let origin = match quadrants {
            Quadrants::One => Cell::new(last_row, 0),
            Quadrants::Four => Cell::new(last_row / 2, size.width() / 2),
        };
        let xs = (0..size.width()).map(|col| signed(col as isize - origin.col as isize));
        let ys = (0..size.height()).map(|row| signed(origin.row as isize - row as isize));
        let labels =
            Labels { cols: Scheme::Words(xs.collect()), rows: Scheme::Words(ys.collect()) };
        Self { size, quadrants, origin, labels }
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: PlacedGrid) {
        let area = grid.area;
        let [origin_x, origin_y] = grid.cell(self.origin).centre();
        // With one quadrant, the lines stop at the axes.
        let [left, bottom] = match self.quadrants {
            Quadrants::One => [origin_x, origin_y],
            Quadrants::Four => [area.x, area.bottom()],
        };
        for col in 0..self.size.width() {
            let x = grid.col_centre(col);
            canvas.line(PLANE_LINE, [x, area.y], [x, bottom]);
            let crossing = grid.cell(Cell::new(self.origin.row, col));
            draw_number(canvas, &self.labels.cols.label(col), crossing);
        }
        for row in 0..self.size.height() {
            let y = grid.row_centre(row);
            canvas.line(PLANE_LINE, [left, y], [area.right(), y]);
            if row != self.origin.row {
                let crossing = grid.cell(Cell::new(row, self.origin.col));
                draw_number(canvas, &self.labels.rows.label(row), crossing);
            }
        }
        canvas.line(BORDER, [left, origin_y], [area.right() + ARROW_BASE, origin_y]);
        canvas.line(BORDER, [origin_x, bottom], [origin_x, area.y - ARROW_BASE]);
        self.draw_ticks(canvas, grid);
        draw_x_arrow(canvas, area.right(), origin_y);
        draw_y_arrow(canvas, origin_x, area.y);
    }

    fn draw_ticks(&self, canvas: &mut Canvas, grid: PlacedGrid) {
        let reach = TICK_SHARE * grid.pitch;
        for cell in self.size.cells() {
            let [x, y] = grid.cell(cell).centre();
            if cell.row == self.origin.row {
                canvas.line(BORDER, [x, y - reach], [x, y + reach]);
            }
            if cell.col == self.origin.col {
                canvas.line(BORDER, [x - reach, y], [x + reach, y]);
            }
        }
    }
}

/// With a dash for a minus, as a hyphen is too short.
fn signed(value: isize) -> String {
    value.to_string().replace('-', "–")
}

/// The number of the crossing in the middle of `square`.
fn draw_number(canvas: &mut Canvas, number: &str, square: Rect) {
    let size = (NUMBER_SHARE * square.width).clamp(SMALLEST_NUMBER, BIGGEST_NUMBER);
    let [x, y] = square.centre();
    let at = [x - NUMBER_LEFT_EMS * size, y + NUMBER_DOWN_EMS * size];
    canvas.text(number, at, Lettering::regular(size).flush_right());
}

/// The head and the letter of the axis that leaves the grid's `right` edge at `y`.
fn draw_x_arrow(canvas: &mut Canvas, right: f64, y: f64) {
    let base = right + ARROW_BASE;
    let tip = [right + ARROW_TIP, y];
    let ink = Ink::Fill(BLACK);
    canvas.triangle(ink, tip, [base, y - ARROW_HALF_WIDTH], [base, y + ARROW_HALF_WIDTH]);
    let letter = Lettering::bold(LETTER_SIZE).centred();
    canvas.text("x", [right + X_BEYOND_GRID, y - X_ABOVE_AXIS], letter);
}

/// The head and the letter of the axis that leaves the grid's `top` edge at `x`.
fn draw_y_arrow(canvas: &mut Canvas, x: f64, top: f64) {
    let base = top - ARROW_BASE;
    let tip = [x, top - ARROW_TIP];
    let ink = Ink::Fill(BLACK);
    canvas.triangle(ink, tip, [x - ARROW_HALF_WIDTH, base], [x + ARROW_HALF_WIDTH, base]);
    let letter = Lettering::bold(LETTER_SIZE).centred();
    canvas.text("y", [x + Y_BESIDE_AXIS, top - Y_BEYOND_GRID], letter);
}
