//! What goes around the contents of a page: the title, the name line and the page number.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::lettering::Lettering;
use super::page::{BLACK, Ink};
use super::style::{Side, Style};
use crate::words::say;

/// A long title is made smaller down to this share of its size, and then takes more lines.
const SMALLEST_TITLE_SHARE: f64 = 0.62;
/// Extra room, so that rounding does not break a title that was made to fit exactly.
const TITLE_SLACK: f64 = 0.01;
/// The gap between the title and the name line.
const TITLE_GAP: f64 = 5.0;

/// The name line takes this share of the heading's width, up to `LONGEST_NAME_LINE`.
const NAME_LINE_SHARE: f64 = 0.45;
const LONGEST_NAME_LINE: f64 = 100.0;
/// Its height, in ems of the title.
const NAME_LINE_HEIGHT_EMS: f64 = 1.2;
const NAME_LINE_INK: Ink = Ink::Stroke(BLACK, 0.2);
/// How far the line is above the bottom of its area.
const NAME_LINE_RISE: f64 = 0.8;
/// How far the middle of the word "Name" is above the line.
const PROMPT_RISE_EMS: f64 = 0.4;
/// The gap between that word and the line.
const PROMPT_GAP: f64 = 2.0;
/// A printed name is so many times the size of running text,
const NAME_SCALE: f64 = 1.4;
/// but no more than this share of the height of its area.
const NAME_HEIGHT_SHARE: f64 = 0.75;
/// How far along the line it starts.
const NAME_INDENT: f64 = 1.0;
/// How far its middle is above the line.
const NAME_RISE_EMS: f64 = 0.65;

/// The size of the footing, as a share of that of running text.
const FOOTING_SCALE: f64 = 0.9;
/// The width that the note leaves for the page number.
const PAGE_NUMBER_ROOM: f64 = 15.0;
/// The gap above the footing, which is also the quiet zone of a QR code there.
const FOOTING_GAP: f64 = 3.0;

/// What stands on the name line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NameLine<'a> {
    Absent,
    Blank,
    Filled(&'a str),
}

impl<'a> NameLine<'a> {
    pub fn filled_or_blank(name: Option<&'a str>) -> Self {
        name.map_or(Self::Blank, Self::Filled)
    }
}

/// The top of a page: its title, and to the right of that the name line.
pub(super) struct PageHeading<'a> {
    pub title: &'a str,
    /// The size of a title that is not too long.
    pub size: f64,
    pub name: NameLine<'a>,
}

impl<'a> PageHeading<'a> {
    pub fn without_name(title: &'a str, size: f64) -> Self {
        Self { title, size, name: NameLine::Absent }
    }

    /// Cuts the heading off the top of `area`. Returns where a name is written.
    pub fn draw(&self, canvas: &mut Canvas, style: &Style, area: &mut Rect) -> Rect {
        let name_width = match self.name {
            NameLine::Absent => 0.0,
            _ => (NAME_LINE_SHARE * area.width).min(LONGEST_NAME_LINE),
        };
        let room = area.width - name_width - TITLE_GAP;
        let full_size = Lettering::bold(self.size);
        let on_one_line = full_size.within(style.fonts, self.title, room);
        let lettering = Lettering::bold(on_one_line.size.max(SMALLEST_TITLE_SHARE * self.size));
        let lines = lettering.wrap(style.fonts, self.title, room + TITLE_SLACK);
        let title_height = lettering.height(lines.len());

        let mut strip = area.take_top(title_height.max(full_size.height(1)));
        let name_area = strip.take_right(name_width);
        canvas.lines(&lines, [strip.x, strip.bottom() - title_height], lettering);
        let height = NAME_LINE_HEIGHT_EMS * self.size;
        let line_area = Rect { y: name_area.bottom() - height, height, ..name_area };
        draw_name_line(canvas, style, self.name, line_area);
        name_area
    }
}

/// The word "Name", and a line from there to the right edge of `area`.
pub(super) fn draw_name_line(canvas: &mut Canvas, style: &Style, name: NameLine, area: Rect) {
    if name == NameLine::Absent {
        return;
    }
    let text = Lettering::regular(style.text_size());
    let prompt = say!(style.language, "page-name");
    let y = area.bottom() - NAME_LINE_RISE;
    canvas.text(&prompt, [area.x, y - PROMPT_RISE_EMS * text.size], text);
    let start = area.x + PROMPT_GAP + text.width(style.fonts, &prompt);
    canvas.line(NAME_LINE_INK, [start, y], [area.right(), y]);
    if let NameLine::Filled(name) = name {
        let size = (NAME_SCALE * text.size).min(NAME_HEIGHT_SHARE * area.height);
        let room = area.right() - start - NAME_INDENT;
        let lettering = Lettering::regular(size).within(style.fonts, name, room);
        canvas.text(name, [start + NAME_INDENT, y - NAME_RISE_EMS * lettering.size], lettering);
    }
}

/// Cuts a note and the page number off the bottom of `area`. In a book the number is at the outer
/// edge.
pub(super) fn draw_footing(
    canvas: &mut Canvas,
    style: &Style,
    note: &str,
    page_number: usize,
    area: &mut Rect,
) {
    let lettering = Lettering::regular(FOOTING_SCALE * style.text_size());
    let lines = lettering.wrap(style.fonts, note, area.width - PAGE_NUMBER_ROOM);
    let strip = area.take_bottom(lettering.height(lines.len().max(1)));
    let number = [page_number.to_string()];
    let last_line = strip.bottom() - lettering.height(1);
    if style.binding.is_book && Side::of(page_number) == Side::Left {
        canvas.lines(&number, [strip.x, last_line], lettering);
        canvas.lines(&lines, [strip.right(), strip.y], lettering.flush_right());
    } else {
        canvas.lines(&lines, strip.top_left(), lettering);
        canvas.lines(&number, [strip.right(), last_line], lettering.flush_right());
    }
    area.take_bottom(FOOTING_GAP);
}
