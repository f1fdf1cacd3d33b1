//! A numbered page with all but its contents. In a book its margins, its running head and its
//! number are mirrored.

use super::canvas::Canvas;
use super::frame::{NameLine, PageHeading, draw_footing};
use super::geometry::Rect;
use super::lettering::Lettering;
use super::page::THIN;
use super::style::{Side, Style, WayUp};

pub(super) const TITLE_SIZE: f64 = 6.5;
/// The size of a running head, as a share of that of running text.
const RUNNING_HEAD_SCALE: f64 = 0.85;
/// The gap between a running head and its line.
const RUNNING_HEAD_GAP: f64 = 0.8;

#[derive(Clone, Copy)]
pub(super) struct PageFrame<'a> {
    pub way_up: WayUp,
    pub number: usize,
    pub title: &'a str,
    /// Whether it is the first page with this title. In a book the others have a running head.
    pub opens_part: bool,
    pub name: NameLine<'a>,
    /// What stands beside the page number.
    pub note: &'a str,
}

pub(super) struct FramedPage<'a> {
    pub canvas: Canvas<'a>,
    /// What is left for the contents.
    pub area: Rect,
    /// Where a name is written.
    pub name_line: Rect,
}

impl<'a> PageFrame<'a> {
    /// The first page of a part, upright unless the user wants otherwise.
    pub fn opening(style: &Style, number: usize, title: &'a str) -> Self {
        let way_up = style.way_up_or(WayUp::Portrait);
        Self { way_up, number, title, opens_part: true, name: NameLine::Absent, note: "" }
    }

    pub fn draw<'s>(&self, style: &Style<'s>) -> FramedPage<'s> {
        let (mut canvas, mut area) = style.numbered_page(self.way_up, self.number);
        let mut name_line = Rect::default();
        if style.binding.is_book && !self.opens_part {
            self.draw_running_head(&mut canvas, style, &mut area);
        } else {
            let heading = PageHeading { title: self.title, size: TITLE_SIZE, name: self.name };
            name_line = heading.draw(&mut canvas, style, &mut area);
        }
        draw_footing(&mut canvas, style, self.note, self.number, &mut area);
        FramedPage { canvas, area, name_line }
    }

    /// The book's title on a left page, and the part's on a right one, at the outer edge.
    fn draw_running_head(&self, canvas: &mut Canvas, style: &Style, area: &mut Rect) {
        let lettering = Lettering::regular(RUNNING_HEAD_SCALE * style.text_size());
        let strip = area.take_top(lettering.height(1) + RUNNING_HEAD_GAP);
        let (text, x, lettering) = match Side::of(self.number) {
            Side::Left => (style.title_or("page-title"), strip.x, lettering),
            Side::Right => (self.title.to_owned(), strip.right(), lettering.flush_right()),
        };
        let line = lettering.shortened(style.fonts, &text, strip.width);
        canvas.lines(&[line], [x, strip.y], lettering);
        canvas.line_across(THIN, strip, strip.bottom());
    }
}
