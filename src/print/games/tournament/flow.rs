//! Numbered pages that are filled from the top down, and tables that run on from one to the next.

use crate::print::canvas::Canvas;
use crate::print::frame::draw_footing;
use crate::print::games::opening::{draw_rules, draw_title};
use crate::print::geometry::Rect;
use crate::print::style::{Style, WayUp};

/// To keep a table whole, at most this share of a page is left empty.
const MOST_WASTED_SHARE: f64 = 0.36;
const GAP_BELOW_TABLE_EMS: f64 = 1.4;

/// Rows under a heading, which is repeated on each page that they reach.
pub(super) trait Table {
    fn heading_height(&self) -> f64;
    fn row_heights(&self) -> Vec<f64>;
    fn draw_heading(&self, canvas: &mut Canvas, area: Rect, is_continued: bool);
    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: usize);
}

pub(super) struct Flow<'s> {
    pub style: Style<'s>,
    pub canvas: Canvas<'s>,
    /// What is left of the present page.
    pub area: Rect,
    /// The height that a page has under its title.
    page_height: f64,
    full_pages: Vec<Canvas<'s>>,
}

impl<'s> Flow<'s> {
    /// Starts the first page with these rules. `None` if they overfill it.
    pub fn open(style: &Style<'s>, rules: &str) -> Option<Self> {
        let (mut canvas, mut area) = titled_page(style, 1);
        let page_height = area.height;
        draw_rules(&mut canvas, style, rules, &mut area);
        let flow = Self { style: *style, canvas, area, page_height, full_pages: Vec::new() };
        (area.height >= 0.0).then_some(flow)
    }

    pub fn finish(mut self) -> Vec<Canvas<'s>> {
        self.full_pages.push(self.canvas);
        self.full_pages
    }

    fn turn_page(&mut self) {
        let present_number = self.full_pages.len() + 1;
        let (next, area) = titled_page(&self.style, present_number + 1);
        self.full_pages.push(std::mem::replace(&mut self.canvas, next));
        self.area = area;
    }

    /// Turns the page unless so much height is left on it. `None` if no page has so much.
    pub fn make_room(&mut self, height: f64) -> Option<()> {
        if height > self.area.height {
            self.turn_page();
        }
        (height <= self.area.height).then_some(())
    }

    pub fn leave_gap(&mut self) {
        self.area.take_top(GAP_BELOW_TABLE_EMS * self.style.text_size());
    }

    /// `None` if a row and the heading do not fit on one page.
    pub fn add(&mut self, table: &impl Table) -> Option<()> {
        let heading = table.heading_height();
        let rows = table.row_heights();
        let whole = heading + rows.iter().sum::<f64>();
        if whole > self.area.height && self.area.height < MOST_WASTED_SHARE * self.page_height {
            self.turn_page();
        }
        for (row, &height) in rows.iter().enumerate() {
            // The last row does not go to a new page alone.
            let with_last = if row + 2 == rows.len() { height + rows[row + 1] } else { height };
            let needed = if heading + with_last <= self.page_height { with_last } else { height };
            if row == 0 || needed > self.area.height {
                self.make_room(heading + needed)?;
                table.draw_heading(&mut self.canvas, self.area.take_top(heading), row > 0);
            }
            table.draw_row(&mut self.canvas, self.area.take_top(height), row);
        }
        self.leave_gap();
        Some(())
    }
}

fn titled_page<'s>(style: &Style<'s>, number: usize) -> (Canvas<'s>, Rect) {
    let (mut canvas, mut area) = style.empty_page(style.way_up_or(WayUp::Portrait));
    draw_title(&mut canvas, style, &style.title_or("tournament-title"), &mut area);
    draw_footing(&mut canvas, style, "", number, &mut area);
    (canvas, area)
}
