//! What a game's sheet opens with: its title, its rules, and the lines for its players' names.

use crate::print::canvas::Canvas;
use crate::print::frame::{NameLine, PageHeading, draw_name_line};
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::rule_list::RuleList;
use crate::print::style::Style;

/// 20 points, which stands out from large print too.
const TITLE_SIZE: f64 = 7.0;
const GAP_BELOW_TITLE_EMS: f64 = 0.4;
/// Wider than the gap above, as the rules belong with the title.
const GAP_BELOW_RULES: f64 = 3.0;
/// Room for a child's handwriting: 9 mm beside the usual text.
const NAME_LINE_EMS: f64 = 1.4;
const NAME_LINE_PADDING: f64 = 4.0;

/// Cuts the title off the top of `area`.
pub(super) fn draw_title(canvas: &mut Canvas, style: &Style, title: &str, area: &mut Rect) {
    PageHeading::without_name(title, TITLE_SIZE).draw(canvas, style, area);
    area.take_top(GAP_BELOW_TITLE_EMS * style.text_size());
}

/// Cuts the rules off the top of `area`. Each line of `text` is one.
pub(super) fn draw_rules(canvas: &mut Canvas, style: &Style, text: &str, area: &mut Rect) {
    let rules: Vec<String> = text.lines().map(str::to_owned).collect();
    let list =
        RuleList::new(style.fonts, &rules, Lettering::regular(style.text_size()), area.width);
    list.draw(canvas, area.take_top(list.height).top_left());
    area.take_top(GAP_BELOW_RULES);
}

pub(super) fn name_line_height(style: &Style) -> f64 {
    NAME_LINE_EMS * style.text_size() + NAME_LINE_PADDING
}

/// A line for one player's name, which fills `area`.
pub(super) fn draw_player(canvas: &mut Canvas, style: &Style, name: Option<&str>, area: Rect) {
    draw_name_line(canvas, style, NameLine::filled_or_blank(name), area);
}
