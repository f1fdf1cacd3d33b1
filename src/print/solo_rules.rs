//! The rules at the top of a puzzle's page. A variant's come with its name and an example.

use super::canvas::Canvas;
use super::example::Example;
use super::geometry::Rect;
use super::lettering::Lettering;
use super::style::Style;
use crate::rules::Variant;

/// The size of the variant's name, as a share of that of the rules.
const NAME_SCALE: f64 = 1.2;
/// Between the words and the example: beside them, and below them.
const GAP_BESIDE: f64 = 5.0;
const GAP_BELOW: f64 = 1.0;
/// The example goes below the words if it would leave them fewer ems than this to a line.
const NARROWEST_WORDS_EMS: f64 = 20.0;

/// Cuts `rules`, and what else the variant needs, off the top of `area`.
pub(super) fn draw_solo_rules(
    canvas: &mut Canvas,
    style: &Style,
    variant: Variant,
    rules: &str,
    area: &mut Rect,
    lettering: Lettering,
) {
    let Some(example) = Example::of(variant) else {
        canvas.paragraph(rules, area, lettering);
        return;
    };
    let extent = example.extent(style);
    let mut words = *area;
    let is_beside = area.width - extent.width - GAP_BESIDE >= NARROWEST_WORDS_EMS * lettering.size;
    if is_beside {
        words.take_right(extent.width + GAP_BESIDE);
    }
    let name = style.language.variant_title(variant);
    canvas.single_line(&name, &mut words, Lettering::bold(NAME_SCALE * lettering.size));
    canvas.paragraph(rules, &mut words, lettering);
    let [x, y] = if is_beside {
        [area.right() - extent.width, area.y]
    } else {
        [area.x, words.y + GAP_BELOW]
    };
    example.draw(canvas, style, [x, y]);
    area.take_top(words.y.max(y + extent.height) - area.y);
}
