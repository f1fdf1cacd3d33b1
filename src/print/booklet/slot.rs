//! Draws one puzzle in its slot of a page, once its block has been measured.

use super::block::{
    Block, GAP_BELOW_CAPTION, GAP_BELOW_QR, GAP_BESIDE_BOARD, PanelPlace, caption_lettering,
    code_lettering,
};
use super::printed_puzzle::PrintedPuzzle;
use crate::formats::TagContent;
use crate::print::backdrop::draw_unsolved;
use crate::print::canvas::{Canvas, Radii};
use crate::print::geometry::{Point, Rect};
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink};
use crate::print::photo_marks::{PhotoMarks, QUIET_ZONE};
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;

/// The caption is no narrower than this, if the slot allows.
const NARROWEST_CAPTION: f64 = 60.0;
/// To start nearer to the grid's left edge, it may stand this far right of the slot's centre.
const CAPTION_SHIFT: f64 = 2.0;
/// How much wider the black badge is than the number on it.
const BADGE_PADDING: f64 = 2.4;
const BADGE_RADIUS: f64 = 1.0;
/// The gaps to the left and right of the puzzle's level.
const GAP_BEFORE_LEVEL: f64 = 2.0;
const GAP_AFTER_LEVEL: f64 = 3.0;

/// Where the name of a puzzle's pupil stands.
#[derive(Clone, Copy)]
pub(super) enum NamePlace {
    /// On the name line of the page.
    PageHeading(Rect),
    /// In the puzzle's own caption, as the page is shared by several pupils.
    Caption,
}

/// Where the parts of a block go.
struct Places {
    caption: Rect,
    grid: PlacedGrid,
    /// These are top left corners.
    checklist: Point,
    qr: Point,
    code: Point,
}

pub(super) struct Slot<'a> {
    pub printed: &'a PrintedPuzzle,
    pub area: Rect,
    pub block: Block,
    /// The side of the cells: at most what the block allows.
    pub pitch: f64,
}

impl<'a> Slot<'a> {
    /// The puzzle in `area`, with cells as big as they can be.
    pub fn new(style: &Style, printed: &'a PrintedPuzzle, area: Rect) -> Self {
        let block = Block::fit(style, printed, area);
        Self { printed, area, pitch: block.panel.pitch, block }
    }

    /// Draws all but the marks for a photo, and returns where those go.
    pub fn draw(&self, canvas: &mut Canvas, style: &Style, name: NamePlace) -> PhotoMarks {
        let Block { board, panel, .. } = &self.block;
        let clues = &self.printed.puzzle.clues;
        let places = self.places(style);
        board.draw_with_tallies(canvas, places.grid, clues);
        draw_unsolved(canvas, places.grid, clues);
        self.draw_caption(canvas, style, places.caption, name);
        panel.checklist.draw(canvas, Ink::Fill(BLACK), places.checklist);
        canvas.lines(&panel.code_lines, places.code, code_lettering(style));
        PhotoMarks {
            content: TagContent::Puzzle(clues.clone()),
            labels: self.printed.labels.clone(),
            grid: places.grid,
            far_marks: board.far_marks(self.pitch),
            qr_corner: places.qr,
            number: self.printed.number,
            name_line: match name {
                NamePlace::PageHeading(name_line) => name_line,
                NamePlace::Caption => places.caption,
            },
        }
    }

    fn places(&self, style: &Style) -> Places {
        let mut body = self.area;
        let top_strip = body.take_top(caption_lettering(style).height(1));
        body.take_top(GAP_BELOW_CAPTION);
        match self.block.panel.side {
            PanelPlace::Below => self.places_with_panel_below(style, top_strip, body),
            PanelPlace::Beside => self.places_with_panel_beside(style, top_strip, body),
        }
    }

    fn places_with_panel_below(&self, style: &Style, top_strip: Rect, body: Rect) -> Places {
        let Block { board, panel, qr_side } = &self.block;
        let extent = board.extent(self.pitch);
        let x = body.centre_x() - extent.width / 2.0;
        let grid = board.place(Rect { x, width: extent.width, ..body }, self.pitch);
        let caption = self.caption_area(top_strip, grid, grid.area.width);
        let y = body.y + extent.height + QUIET_ZONE;
        let area = Rect { y, height: panel.extent.height, ..caption };
        let code_height = code_lettering(style).height(panel.code_lines.len());
        Places {
            caption,
            grid,
            checklist: area.top_left(),
            qr: [area.right() - qr_side, area.y],
            code: [area.x, area.bottom() - code_height],
        }
    }

    fn places_with_panel_beside(&self, style: &Style, top_strip: Rect, body: Rect) -> Places {
        let Block { board, panel, qr_side } = &self.block;
        let extent = board.extent(self.pitch);
        let whole_width = extent.width + GAP_BESIDE_BOARD + panel.extent.width;
        let x = body.centre_x() - whole_width / 2.0;
        let grid = board.place(Rect { x, width: extent.width, ..body }, self.pitch);
        let width_from_grid = whole_width - board.insets(self.pitch).left;
        let caption = self.caption_area(top_strip, grid, width_from_grid);

        let panel_x = body.centre_x() + whole_width / 2.0 - panel.extent.width;
        // The QR code ends level with the grid, unless the checklist pushes it down.
        let below_checklist = grid.area.y + panel.checklist.height + 2.0 * QUIET_ZONE;
        let qr_y = (grid.area.bottom() - qr_side).max(below_checklist);
        let code_x = caption.x.min(body.right() - self.code_width(style));
        let code_y = (body.y + extent.height).max(qr_y + qr_side + GAP_BELOW_QR);
        Places {
            caption,
            grid,
            checklist: [panel_x, grid.area.y],
            qr: [panel_x, qr_y],
            code: [code_x, code_y],
        }
    }

    /// The part of the slot's top strip that the caption takes. As far as it can, it starts at the
    /// grid's left edge and has the width `wanted`.
    fn caption_area(&self, strip: Rect, grid: PlacedGrid, wanted: f64) -> Rect {
        let panel_width = self.block.panel.extent.width;
        let width = wanted.max(panel_width).max(NARROWEST_CAPTION).min(strip.width);
        let nearly_centred = strip.centre_x() - width / 2.0 + CAPTION_SHIFT;
        let x = grid.area.x.min(nearly_centred).min(strip.right() - width).max(strip.x);
        Rect { x, width, ..strip }
    }

    fn code_width(&self, style: &Style) -> f64 {
        let lettering = code_lettering(style);
        let lines = &self.block.panel.code_lines;
        lines.iter().map(|line| lettering.width(style.fonts, line)).fold(0.0, f64::max)
    }

    /// The puzzle's number on a badge, its level, and perhaps its pupil.
    fn draw_caption(&self, canvas: &mut Canvas, style: &Style, area: Rect, name: NamePlace) {
        let bold = caption_lettering(style);
        let number = self.printed.number.to_string();
        let badge_width = (bold.width(style.fonts, &number) + BADGE_PADDING).max(area.height);
        let badge = Rect { width: badge_width, ..area };
        canvas.rounded_rect(Ink::Fill(BLACK), badge, Radii::all(BADGE_RADIUS));
        canvas.text(&number, badge.centre(), Lettering { white: true, ..bold.centred() });

        let regular = Lettering::regular(style.text_size());
        let level = match self.printed.puzzle.level {
            Some(level) => style.language.level(level),
            None => String::new(),
        };
        let level_x = badge.right() + GAP_BEFORE_LEVEL;
        canvas.text(&level, [level_x, area.centre_y()], regular);

        if let NamePlace::Caption = name
            && let Some(pupil) = &self.printed.pupil
        {
            let start = level_x + regular.width(style.fonts, &level) + GAP_AFTER_LEVEL;
            let lettering = bold.flush_right().within(style.fonts, pupil, area.right() - start);
            canvas.text(pupil, [area.right(), area.centre_y()], lettering);
        }
    }
}
