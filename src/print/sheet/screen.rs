//! The top half of a page, which folds into a tent: a warning faces the opponent, and the rules
//! face the player.

use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{Ink, Turn};
use crate::print::style::Style;
use crate::words::say;

/// A line to fold or cut along.
pub(super) const FOLD_LINE: Ink = Ink::Dashed(0.25);
const WARNING_SIZE: f64 = 14.0;
/// The gap between a fold and the text on the player's side.
const FOLD_GAP: f64 = 4.0;
const GAP_ABOVE_RULES: f64 = 2.0;
/// The rules are so many times the size of running text: the first of these that fits, or else 1.
const RULES_SCALES: [f64; 2] = [1.6, 1.3];

/// Draws the tent on a page with this `area` within its margins. Returns whether the rules fit.
pub(super) fn draw_screen(canvas: &mut Canvas, style: &Style, area: Rect, rules: &str) -> bool {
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
    let lettering = rules_lettering(style, rules, inside);
    canvas.paragraph(rules, &mut inside, lettering);
    inside.height >= 0.0
}

fn rules_lettering(style: &Style, rules: &str, area: Rect) -> Lettering {
    for scale in RULES_SCALES {
        let lettering = Lettering::regular(scale * style.text_size());
        if lettering.wrapped_height(style.fonts, rules, area.width) <= area.height {
            return lettering;
        }
    }
    Lettering::regular(style.text_size())
}
