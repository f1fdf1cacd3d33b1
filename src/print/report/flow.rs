//! Pages that are filled from the top, and the text that goes on them.

use crate::error::Result;
use crate::print::canvas::Canvas;
use crate::print::fonts::Face;
use crate::print::frame::{PageHeading, draw_footing};
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::Sink;
use crate::print::style::{Style, WayUp};

const TITLE_SIZE: f64 = 6.0;
const GAP_BELOW_TITLE: f64 = 2.0;
/// The size of a part's heading, as a share of that of running text, and the gap below it.
const PART_HEADING_SCALE: f64 = 1.25;
const GAP_BELOW_PART_HEADING: f64 = 1.5;

pub(super) struct Flow<'a, 's> {
    pub style: &'a Style<'a>,
    pub canvas: Canvas<'a>,
    /// What is left of the page.
    pub area: Rect,
    /// The height that a new page has free.
    pub page_height: f64,
    page_number: usize,
    sink: Sink<'s>,
}

impl<'a, 's> Flow<'a, 's> {
    pub fn new(style: &'a Style<'a>, sink: Sink<'s>) -> Self {
        let (canvas, area) = framed_page(style, 1);
        Self { style, canvas, area, page_height: area.height, page_number: 1, sink }
    }

    pub fn turn_page(&mut self) -> Result<()> {
        self.page_number += 1;
        let (canvas, area) = framed_page(self.style, self.page_number);
        self.area = area;
        self.sink.take(std::mem::replace(&mut self.canvas, canvas).finish()?)
    }

    pub fn finish(self) -> Result<()> {
        self.sink.take(self.canvas.finish()?)
    }

    /// A strip of this page, or of the next if there is no room for it.
    pub fn strip(&mut self, height: f64) -> Result<Rect> {
        if height > self.area.height {
            self.turn_page()?;
        }
        Ok(self.area.take_top(height))
    }

    /// Heads a part of the report, at the top of a page.
    pub fn begin_part(&mut self, heading: String) {
        let lettering = Lettering::bold(PART_HEADING_SCALE * self.style.text_size());
        self.canvas.single_line(&heading, &mut self.area, lettering);
        self.area.take_top(GAP_BELOW_PART_HEADING);
        self.canvas.page.bookmark = Some(heading);
    }

    /// A paragraph, which may run on to further pages.
    pub fn paragraph(&mut self, text: &str) -> Result<()> {
        let lettering = Lettering::regular(self.style.text_size());
        for line in wrapped(self.style, text, lettering, self.area.width) {
            let strip = self.strip(lettering.height(1))?;
            self.canvas.lines(&[line], strip.top_left(), lettering);
        }
        Ok(())
    }
}

fn framed_page<'a>(style: &Style<'a>, number: usize) -> (Canvas<'a>, Rect) {
    let (mut canvas, mut area) = style.empty_page(style.way_up_or(WayUp::Portrait));
    let title = style.title_or("page-report");
    PageHeading::without_name(&title, TITLE_SIZE).draw(&mut canvas, style, &mut area);
    draw_footing(&mut canvas, style, "", number, &mut area);
    area.take_top(GAP_BELOW_TITLE);
    (canvas, area)
}

/// The lines of a text, with "?" for each character that no font has: a file's name is no reason to
/// refuse a report.
pub(super) fn wrapped(style: &Style, text: &str, lettering: Lettering, width: f64) -> Vec<String> {
    let is_missing =
        |character: char| style.fonts.face(&character.to_string(), Face::Regular).is_err();
    lettering.wrap(style.fonts, &text.replace(is_missing, "?"), width)
}

/// No more than `most` lines. If there were more, the last is an ellipsis.
pub(super) fn cut_short(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            "…".clone_into(last);
        }
    }
    lines
}
