//! One way to divide a page among puzzles and their guide, and the page that it gives.
//!
//! A *leaf* is what one pupil gets: the whole page, or one of the parts that it is cut into.

use super::block::Panel;
use super::slot::NamePlace;
use crate::print::canvas::Canvas;
use crate::print::frame::{NameLine, PageHeading, draw_footing};
use crate::print::geometry::Rect;
use crate::print::guide::Guide;
use crate::print::overleaf::draw_overleaf;
use crate::print::page::FOLD_LINE;
use crate::print::page_frame::{FramedPage, PageFrame};
use crate::print::style::{Style, WayUp};

const SLOT_GAP: f64 = 5.0;
/// The gap between the leaves of a page that is cut, with the line in its middle.
const CUT_GAP: f64 = 7.0;
const LEAF_TITLE_SIZE: f64 = 4.6;
/// The gaps round a guide, in ems of its text.
const GAP_ABOVE_GUIDE_EMS: f64 = 0.4;
const GAP_BELOW_GUIDE_EMS: f64 = 0.9;
const GAP_BESIDE_GUIDE_EMS: f64 = 1.8;
/// The width of a guide beside the puzzles, likewise. A variant's example just fits in it.
const GUIDE_COLUMN_EMS: f64 = 21.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GuideAt {
    Top,
    Side,
    Overleaf,
    /// A book has its rules in the lesson.
    Nowhere,
}

/// Whose a page is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sharing {
    /// One reader's.
    Whole,
    /// It is cut into a leaf for each pupil, with their own heading and guide.
    Cut,
    /// Several pupils share its heading and guide, as they are too many to have their own.
    Crowded,
}

#[derive(Clone, Copy)]
pub(super) struct Design<'a> {
    /// That of the page with the puzzles. It may be in usual print where the guide overleaf is not.
    pub style: Style<'a>,
    pub way_up: WayUp,
    pub cols: usize,
    pub rows: usize,
    pub sharing: Sharing,
    pub guide_at: GuideAt,
    /// How many times bigger than the page's other text that of the guide is.
    pub guide_scale: f64,
    pub panel: Panel,
}

/// What differs from one page of a design to the next.
pub(super) struct PageWords<'a> {
    pub number: usize,
    pub title: &'a str,
    pub note: &'a str,
    /// The pupil of each puzzle on it.
    pub pupils: &'a [Option<&'a str>],
}

/// A page that has all but its puzzles.
pub(super) struct Front<'a> {
    pub canvas: Canvas<'a>,
    /// There are none if the guide does not fit.
    pub slots: Vec<(Rect, NamePlace)>,
}

impl<'a> Design<'a> {
    pub fn per_page(&self) -> usize {
        self.cols * self.rows
    }

    /// The style of the puzzles, and of the headings of leaves.
    pub fn leaf_style(&self) -> Style<'a> {
        if self.sharing == Sharing::Cut { self.style.on_half_page() } else { self.style }
    }

    pub fn front(&self, guide: &Guide, words: &PageWords) -> Front<'a> {
        if self.sharing == Sharing::Cut {
            return self.cut_front(guide, words);
        }
        let PageWords { number, title, note, pupils } = *words;
        let is_crowded = self.sharing == Sharing::Crowded;
        let has_no_name = is_crowded || self.style.binding.is_book;
        let name =
            if has_no_name { NameLine::Absent } else { NameLine::filled_or_blank(pupils[0]) };
        let frame = PageFrame { way_up: self.way_up, number, title, opens_part: false, name, note };
        let FramedPage { mut canvas, area, name_line } = frame.draw(&self.style);
        let name_place =
            if is_crowded { NamePlace::Caption } else { NamePlace::Heading(name_line) };
        let free = self.draw_guide(&mut canvas, guide, area);
        let tiles = free.into_iter().flat_map(|free| free.tiles(self.cols, self.rows, SLOT_GAP));
        Front { canvas, slots: tiles.map(|tile| (tile, name_place)).collect() }
    }

    fn cut_front(&self, guide: &Guide, words: &PageWords) -> Front<'a> {
        let style = self.leaf_style();
        let (mut canvas, area) = style.numbered_page(self.way_up, words.number);
        let mut slots = Vec::new();
        for (mut leaf, &pupil) in self.leaves(&mut canvas, area).into_iter().zip(words.pupils) {
            let size = LEAF_TITLE_SIZE.max(style.text_size());
            let name = NameLine::filled_or_blank(pupil);
            let heading = PageHeading { title: words.title, size, name };
            let name_place = NamePlace::Heading(heading.draw(&mut canvas, &style, &mut leaf));
            slots.extend(self.draw_guide(&mut canvas, guide, leaf).map(|free| (free, name_place)));
        }
        Front { canvas, slots }
    }

    /// The page that has the guide for each leaf of a front. `None` if that does not fit.
    pub fn back<'s>(&self, style: &Style<'s>, guide: &Guide, number: usize) -> Option<Canvas<'s>> {
        let (mut canvas, mut area) = style.numbered_page(self.way_up, number);
        let leaves = if self.sharing == Sharing::Cut {
            self.leaves(&mut canvas, area)
        } else {
            draw_footing(&mut canvas, style, "", number, &mut area);
            vec![area]
        };
        let fits = leaves.into_iter().all(|leaf| draw_overleaf(&mut canvas, style, guide, leaf));
        fits.then_some(canvas)
    }

    /// The parts that a page is cut into. Draws the lines between them.
    fn leaves(&self, canvas: &mut Canvas, area: Rect) -> Vec<Rect> {
        for row in area.tiles(1, self.rows, CUT_GAP).iter().skip(1) {
            canvas.line_across(FOLD_LINE, area, row.y - CUT_GAP / 2.0);
        }
        for col in area.tiles(self.cols, 1, CUT_GAP).iter().skip(1) {
            canvas.line_down(FOLD_LINE, area, col.x - CUT_GAP / 2.0);
        }
        area.tiles(self.cols, self.rows, CUT_GAP)
    }

    /// Returns what the guide leaves of a leaf. `None` if it does not suit that leaf.
    fn draw_guide(&self, canvas: &mut Canvas, guide: &Guide, mut area: Rect) -> Option<Rect> {
        let style = self.leaf_style().scaled(self.guide_scale);
        let em = style.text_size();
        area.take_top(GAP_ABOVE_GUIDE_EMS * em);
        match self.guide_at {
            GuideAt::Top => {
                let set = guide.set(&style, area.width);
                set.draw(canvas, area.take_top(set.height + GAP_BELOW_GUIDE_EMS * em).top_left());
            }
            GuideAt::Side => {
                // On an upright leaf, most of the column would be empty.
                let is_wide = area.width > area.height;
                let mut column = area.take_right(GUIDE_COLUMN_EMS * em);
                area.take_right(GAP_BESIDE_GUIDE_EMS * em);
                column.take_top(GAP_BELOW_GUIDE_EMS * em);
                let set = guide.set(&style, column.width);
                if !is_wide || set.height > column.height {
                    return None;
                }
                set.draw(canvas, column.top_left());
            }
            GuideAt::Overleaf | GuideAt::Nowhere => {
                area.take_top(GAP_BELOW_GUIDE_EMS * em);
            }
        }
        (area.width > 0.0 && area.height > 0.0).then_some(area)
    }
}
