//! The numbered boxes in which a player writes down the shots called, or salvos and their answers.

use crate::print::canvas::Canvas;
use crate::print::geometry::{Extent, Rect, how_many_fit};
use crate::print::lettering::Lettering;
use crate::print::page::{Ink, RULE_GREY, THIN};
use crate::print::style::Style;
use crate::rules::Rules;
use crate::words::say;

const ROWS: usize = 3;
/// The least room for one shot. Boxes are widened to fill the page.
const SHOT_BOX: Extent = Extent { width: 13.0, height: 6.0 };
/// The least room for the shots of a salvo, with the answer below them.
const SALVO_BOX: Extent = Extent { width: 26.0, height: 10.0 };
/// The line between a salvo and its answer.
const DIVIDER: Ink = Ink::Stroke(RULE_GREY, 0.15);

/// The size of a box's number, as a share of that of running text.
const NUMBER_SCALE: f64 = 0.62;
/// How far the number is from the left of its box, and its middle from the top.
const NUMBER_INDENT: f64 = 0.7;
const NUMBER_DOWN_EMS: f64 = 0.75;

const GAP_BELOW_CAPTION: f64 = 0.5;
/// With the caption's own leading, this is the quiet zone of a QR code above it.
const GAP_ABOVE_CAPTION: f64 = 1.5;

/// Cuts the table and its caption off the bottom of `area`.
pub(super) fn draw_shot_log(canvas: &mut Canvas, style: &Style, rules: &Rules, area: &mut Rect) {
    let is_for_salvos = rules.play.answers.pooled();
    let least = if is_for_salvos { SALVO_BOX } else { SHOT_BOX };
    let cols = how_many_fit(area.width, least.width, 0.0);
    let table = area.take_bottom(least.height * ROWS as f64);

    let small = Lettering::regular(NUMBER_SCALE * style.text_size());
    for (index, tile) in table.tiles(cols, ROWS, 0.0).into_iter().enumerate() {
        let at = [tile.x + NUMBER_INDENT, tile.y + NUMBER_DOWN_EMS * small.size];
        canvas.text(&(index + 1).to_string(), at, small);
    }
    if is_for_salvos {
        for row in table.tiles(1, ROWS, 0.0) {
            canvas.line_across(DIVIDER, row, row.centre_y());
        }
    }
    canvas.lattice(table, cols, ROWS, THIN, THIN);

    let caption = say!(style.language, if is_for_salvos { "sheet-salvos" } else { "sheet-log" });
    let bold = Lettering::bold(style.text_size());
    let strip = area.take_bottom(bold.height(1) + GAP_BELOW_CAPTION);
    canvas.lines(&[&caption], strip.top_left(), bold.within(style.fonts, &caption, strip.width));
    area.take_bottom(GAP_ABOVE_CAPTION);
}
