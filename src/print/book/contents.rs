//! The table of contents.

use crate::error::Result;
use crate::print::canvas::Canvas;
use crate::print::geometry::{Rect, how_many_fit};
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink, Sink};
use crate::print::page_frame::{FramedPage, PageFrame};
use crate::print::style::Style;
use crate::words::say;

/// These lengths are in ems of running text.
const ENTRY_EMS: f64 = 1.1;
const ROW_EMS: f64 = 2.3;
const GAP_BELOW_TITLE_EMS: f64 = 1.5;
/// Between a title, its detail, the dots and the page number.
const GAP_EMS: f64 = 0.8;
/// The room for the page number.
const NUMBER_EMS: f64 = 2.6;
/// The dots that lead to it: their distance, their radius, and how far below the middle they are.
const DOT_STEP_EMS: f64 = 0.55;
const DOT_RADIUS_EMS: f64 = 0.05;
const DOT_DROP_EMS: f64 = 0.34;

pub(super) struct Entry {
    pub title: String,
    /// It follows the title in a lighter face, if there is room.
    pub detail: String,
    pub page: usize,
}

impl Entry {
    pub fn new(title: String, page: usize) -> Self {
        Self { title, detail: String::new(), page }
    }

    fn draw(&self, canvas: &mut Canvas, style: &Style, mut row: Rect) {
        let em = style.text_size();
        let y = row.centre_y();
        let number_area = row.take_right(NUMBER_EMS * em);
        let number = Lettering::regular(ENTRY_EMS * em).flush_right();
        canvas.text(&self.page.to_string(), [number_area.right(), y], number);

        let bold = Lettering::bold(ENTRY_EMS * em).within(style.fonts, &self.title, row.width);
        canvas.text(&self.title, [row.x, y], bold);
        row.take_left(bold.width(style.fonts, &self.title) + GAP_EMS * em);
        let regular = Lettering::regular(ENTRY_EMS * em);
        let detail_width = regular.width(style.fonts, &self.detail);
        if !self.detail.is_empty() && detail_width <= row.width {
            canvas.text(&self.detail, [row.x, y], regular);
            row.take_left(detail_width + GAP_EMS * em);
        }
        // Counted from the right, so that those of all rows line up.
        let mut x = row.right();
        while x > row.x {
            canvas.circle(Ink::Fill(BLACK), [x, y + DOT_DROP_EMS * em], DOT_RADIUS_EMS * em);
            x -= DOT_STEP_EMS * em;
        }
    }
}

pub(super) struct Contents {
    pub entries: Vec<Entry>,
}

impl Contents {
    pub fn page_count(&self, style: &Style) -> usize {
        self.entries.len().div_ceil(rows_per_page(style))
    }

    pub fn print(&self, style: &Style, first_page: usize, sink: Sink) -> Result<()> {
        for (index, on_page) in self.entries.chunks(rows_per_page(style)).enumerate() {
            let FramedPage { mut canvas, mut area, .. } =
                framed_page(style, first_page + index, index == 0);
            for entry in on_page {
                entry.draw(&mut canvas, style, area.take_top(ROW_EMS * style.text_size()));
            }
            sink.take(canvas.finish()?)?;
        }
        Ok(())
    }
}

fn framed_page<'s>(style: &Style<'s>, number: usize, opens_part: bool) -> FramedPage<'s> {
    let title = say!(style.language, "book-contents");
    let mut page =
        PageFrame { opens_part, ..PageFrame::opening(style, number, &title) }.draw(style);
    page.area.take_top(GAP_BELOW_TITLE_EMS * style.text_size());
    page.canvas.page.bookmark = opens_part.then_some(title);
    page
}

/// As many as the first page holds, which has the least room.
fn rows_per_page(style: &Style) -> usize {
    how_many_fit(framed_page(style, 1, true).area.height, ROW_EMS * style.text_size(), 0.0)
}
