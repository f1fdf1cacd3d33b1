//! The smaller parts of a game sheet: the key to the marks, the log of shots, and x and y axes.

use super::Quadrants;
use super::Style;
use super::board::{BORDER, Placed, THIN};
use super::canvas::{BLACK, Canvas, Ink, RULE_GREY, Rect, Segment, TINT, Type};
use crate::board::{Cell, Labels, Mark, Scheme, Size};
use crate::game::Answer;
use crate::rules::Rules;
use crate::words::{Voice, say};

/// A table for the shots called, or for salvos and their answers, cut off the bottom of `area`.
pub(super) fn log(canvas: &mut Canvas, style: &Style, rules: &Rules, area: &mut Rect) {
    let (pooled, small) = (rules.play.answers.pooled(), Type::regular(0.62 * style.text_size()));
    let (width, height, rows) = if pooled { (26.0, 11.0, 3) } else { (13.0, 6.0, 3) };
    let cols = (area.width / width) as usize;
    area.take_bottom(1.5);
    let table = area.take_bottom(height * rows as f64);
    for (index, tile) in table.tiles(cols, rows, 0.0).enumerate() {
        canvas.text(&(index + 1).to_string(), [tile.x + 0.7, tile.y + 0.75 * small.size], small);
    }
    for row in table.tiles(1, rows, 0.0).filter(|_| pooled) {
        canvas.line(
            Ink::Stroke(RULE_GREY, 0.15),
            [row.x, row.centre()[1]],
            [row.right(), row.centre()[1]],
        );
    }
    canvas.lattice(table, cols, rows, THIN, THIN);
    let caption = Type::bold(style.text_size());
    canvas.lines(
        &[say!(style.language, if pooled { "sheet-salvos" } else { "sheet-log" })],
        area.take_bottom(caption.height(1) + 0.5),
        caption,
    );
}

/// The cell on which the axes cross.
fn origin(size: Size, quadrants: Quadrants) -> Cell {
    if quadrants == Quadrants::Four {
        Cell::new((size.height() - 1) / 2, size.width() / 2)
    } else {
        Cell::new(size.height() - 1, 0)
    }
}

pub(super) fn axes_labels(size: Size, quadrants: Quadrants) -> Labels {
    let (origin, signed) =
        (origin(size, quadrants), |value: isize| value.to_string().replace('-', "–"));
    Labels {
        cols: Scheme::Words(
            (0..size.width()).map(|col| signed(col as isize - origin.col as isize)).collect(),
        ),
        rows: Scheme::Words(
            (0..size.height()).map(|row| signed(origin.row as isize - row as isize)).collect(),
        ),
    }
}

impl Canvas<'_> {
    /// One line that shows each mark and its word, cut off the bottom of `area`.
    pub fn key_to_marks(&mut self, voice: Voice, area: &mut Rect, type_: Type) {
        let words = [
            Answer::Miss,
            Answer::Hit { sunk: false, kind: None },
            Answer::Hit { sunk: true, kind: None },
            Answer::Mine,
        ];
        let words = std::iter::once(say!(voice.language, "sheet-ship"))
            .chain(words.iter().map(|answer| voice.answer(answer)));
        let (side, strip) = (1.15 * type_.size, area.take_bottom(1.15 * type_.size + 1.6));
        let mut x = strip.x;
        for (index, word) in words.enumerate().take(4 + usize::from(voice.rules.mines > 0)) {
            let cell = Rect::new(x, strip.y + 0.6, side, side);
            if [0, 3].contains(&index) {
                self.rect(Ink::Fill(TINT - 0.12), cell);
            }
            self.rect(THIN, cell);
            match index {
                1 => self.dot(cell),
                2 | 3 => self.cross(cell),
                4 => self.piece(THIN, cell, Mark::Mine),
                _ => {}
            }
            x += side
                + 1.2
                + self.text(&word, [cell.right() + 1.2, cell.centre()[1]], type_)
                + type_.size * 1.3;
        }
    }

    /// Lines through the middle of each cell, so that cells become crossings, with numbered axes.
    pub fn axes(&mut self, placed: Placed, size: Size, quadrants: Quadrants) {
        let Placed { grid, pitch } = placed;
        let (origin, labels) = (origin(size, quadrants), axes_labels(size, quadrants));
        let ([x, y], faint) = (placed.cell(origin).centre(), Ink::Stroke(RULE_GREY, 0.2));
        let type_ = Type::regular((0.3 * pitch).clamp(1.7, 4.0));
        // Numbers stand just below and left of their crossings, clear of the lines.
        let beside = |cell: Cell| {
            [
                placed.cell(cell).centre()[0] - 0.2 * type_.size,
                placed.cell(cell).centre()[1] + 0.7 * type_.size,
            ]
        };
        let (left, bottom) =
            if quadrants == Quadrants::Four { (grid.x, grid.bottom()) } else { (x, y) };
        for col in 0..size.width() {
            let across = placed.cell(Cell::new(0, col)).centre()[0];
            self.line(faint, [across, grid.y], [across, bottom]);
            self.text(&labels.cols.label(col), beside(Cell::new(origin.row, col)), type_.right());
        }
        for row in 0..size.height() {
            let down = placed.cell(Cell::new(row, 0)).centre()[1];
            self.line(faint, [left, down], [grid.right(), down]);
            if row != origin.row {
                self.text(
                    &labels.rows.label(row),
                    beside(Cell::new(row, origin.col)),
                    type_.right(),
                );
            }
        }
        self.line(BORDER, [left, y], [grid.right() + 1.0, y]);
        self.line(BORDER, [x, bottom], [x, grid.y - 1.0]);
        for [tip, a, b] in [
            [[grid.right() + 3.5, y], [grid.right() + 1.0, y - 1.0], [grid.right() + 1.0, y + 1.0]],
            [[x, grid.y - 3.5], [x - 1.0, grid.y - 1.0], [x + 1.0, grid.y - 1.0]],
        ] {
            self.path(
                Ink::Fill(BLACK),
                [Segment::Move(tip), Segment::Line(a), Segment::Line(b), Segment::Close],
            );
        }
        self.text("x", [grid.right() + 2.2, y - 3.2], Type::bold(3.4).centred());
        self.text("y", [x + 3.0, grid.y - 2.6], Type::bold(3.4).centred());
    }
}
