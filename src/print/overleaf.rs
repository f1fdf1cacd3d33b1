//! A guide on a page of its own, or on a part of one, as it would leave the cells too small.

use super::canvas::Canvas;
use super::frame::PageHeading;
use super::geometry::Rect;
use super::guide::Guide;
use super::style::Style;
use crate::error::{Note, message};
use crate::words::say;

/// The size of the title, and the gap below it, in ems of running text.
const TITLE_EMS: f64 = 1.5;
const GAP_EMS: f64 = 0.6;
/// The guide is so many times its usual size: the first of these that fits.
const SCALES: [f64; 3] = [1.3, 1.15, 1.0];

/// Draws a guide that has `area` to itself, without its figure if need be. Returns whether it fits.
pub(super) fn draw_overleaf(
    canvas: &mut Canvas,
    style: &Style,
    guide: &Guide,
    mut area: Rect,
) -> bool {
    let title = say!(style.language, "page-rules");
    PageHeading::without_name(&title, TITLE_EMS * style.text_size()).draw(canvas, style, &mut area);
    area.take_top(GAP_EMS * style.text_size());
    let mut draw = |guide: &Guide| {
        let Some(set) = guide.set_within(style, area, &SCALES) else { return false };
        set.draw(canvas, area.top_left());
        true
    };
    draw(guide) || draw(&guide.without_figure())
}

/// `is_on_backs` is whether printing on both sides puts each guide on the back of its own page. If it
/// does not, it would put one pupil on the back of another.
pub(super) fn overleaf_note(is_on_backs: bool) -> Note {
    Note::new(if is_on_backs {
        message!("note-rules-overleaf")
    } else {
        message!("note-rules-apart")
    })
}
