//! The field for tanks: two halves, with a line to fold along.

use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::page::{BORDER, FAINT, Ink};

/// The side of a square. The field is a whole number of them, whether or not they are drawn.
const SQUARE: f64 = 5.0;
const FOLD_LINE: Ink = Ink::Dashed(0.5);

/// The field is centred on the page, so its halves mirror exactly about the fold.
pub(super) fn draw_tanks(canvas: &mut Canvas, area: Rect, squared: bool) {
    let cols_in_half = (area.width / 2.0 / SQUARE) as usize;
    let rows = (area.height / SQUARE) as usize;
    let half_width = SQUARE * cols_in_half as f64;
    let fold = canvas.page.width / 2.0;
    let field = Rect::new(fold - half_width, area.y, 2.0 * half_width, SQUARE * rows as f64);
    if squared {
        canvas.lattice(field, 2 * cols_in_half, rows, FAINT, BORDER);
    } else {
        canvas.rect(BORDER, field);
    }
    canvas.line_down(FOLD_LINE, field, fold);
}
