//! The top half of a page, which folds into a tent: a warning faces the opponent, and the rules
//! face the player.

use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::guide::Guide;
use crate::print::lettering::Lettering;
use crate::print::page::{FOLD_LINE, Turn};
use crate::print::style::Style;
use crate::words::say;

const WARNING_SIZE: f64 = 14.0;
/// The gap between a fold and the text on the player's side.
const FOLD_GAP: f64 = 4.0;
const GAP_ABOVE_RULES: f64 = 2.0;
/// The rules are so many times the size of running text: the first of these that fits.
const RULES_SCALES: [f64; 4] = [1.5, 1.3, 1.15, 1.0];

/// Draws the tent on a page with this `area` within its margins. Returns whether the rules fit.
pub(super) fn draw_screen(
    canvas: &mut Canvas,
    style: &Style,
    area: Rect,
    guide: Option<&Guide>,
) -> bool {
    let foot = canvas.page.height / 2.0;
    let ridge = foot / 2.0;
    canvas.line_across(FOLD_LINE, area, foot);
    canvas.line_across(FOLD_LINE, area, ridge);

    let warning = say!(style.language, "sheet-no-peeking");
    let upside_down = Lettering::bold(WARNING_SIZE).centred().turned(Turn::UpsideDown);
    let at = [area.centre_x(), area.y.midpoint(ridge)];
    canvas.text(&warning, at, upside_down.within(style.fonts, &warning, area.width));

    let mut inside = Rect::new(area.x, ridge + FOLD_GAP, area.width, ridge - 2.0 * FOLD_GAP);
    let how_to_fold = say!(style.language, "sheet-fold");
    canvas.paragraph(&how_to_fold, &mut inside, Lettering::bold(style.text_size()));
    inside.take_top(GAP_ABOVE_RULES);
    let Some(guide) = guide else { return inside.height >= 0.0 };
    let Some(set) = guide.set_within(style, inside, &RULES_SCALES) else { return false };
    set.draw(canvas, inside.top_left());
    true
}
