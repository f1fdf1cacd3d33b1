//! One player's part of a page: the heading at the top; the shot log, the legend and the rules at
//! the bottom; and the grids in what is left.

use super::contents::{Sheet, SheetLayout, SheetOwner};
use super::grids::Grids;
use super::legend::draw_legend;
use super::shot_log::draw_shot_log;
use crate::print::canvas::Canvas;
use crate::print::frame::{NameLine, PageHeading};
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::style::Style;

/// An area lower than this is tight: half a page of A4 is, and so is a whole A5 on its side.
const TIGHT_HEIGHT: f64 = 150.0;
const TITLE_SIZE: f64 = 7.0;
const TIGHT_TITLE_SIZE: f64 = 4.8;
const GAP_BELOW_TITLE: f64 = 2.5;
const TIGHT_GAP_BELOW_TITLE: f64 = 0.5;
/// The size of the text on a tight half page, as a share of that of running text.
const TIGHT_TEXT_SCALE: f64 = 0.72;

/// Draws one player's sheet in `area`, with `grids_across` side by side. Returns the side of its
/// cells.
pub(super) fn draw_player(
    canvas: &mut Canvas,
    style: &Style,
    sheet: &Sheet,
    owner: &SheetOwner,
    mut area: Rect,
    grids_across: usize,
) -> f64 {
    let is_tight = area.height < TIGHT_HEIGHT;
    let heading = PageHeading {
        title: &style.title_or("page-title"),
        size: if is_tight { TIGHT_TITLE_SIZE } else { TITLE_SIZE },
        name: NameLine::filled_or_blank(owner.name()),
    };
    let name_line = heading.draw(canvas, style, &mut area);
    area.take_top(if is_tight { TIGHT_GAP_BELOW_TITLE } else { GAP_BELOW_TITLE });

    let text = if is_tight && sheet.layout != SheetLayout::Flat {
        Lettering::regular(style.text_size() * TIGHT_TEXT_SCALE)
    } else {
        Lettering::regular(style.text_size())
    };
    // A screen has the rules on its tent.
    if sheet.layout != SheetLayout::Screen {
        let lines = text.wrap(style.fonts, &sheet.rules_text(style, owner), area.width);
        let strip = area.take_bottom(text.height(lines.len()));
        canvas.lines(&lines, strip.top_left(), text);
    }
    draw_legend(canvas, sheet.voice(style), &mut area, text, sheet.is_for_photos(style, owner));
    if sheet.log || sheet.rules.play.answers.pooled() {
        draw_shot_log(canvas, style, sheet.rules, &mut area);
    }
    Grids::new(style, sheet, owner, area, grids_across, text.size).draw(canvas, name_line)
}
