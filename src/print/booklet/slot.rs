//! Draws one puzzle in its slot of a page, once its block has been measured.

use super::block::{Block, caption_lettering, code_lettering};
use super::printed_puzzle::PrintedPuzzle;
use crate::formats::TagContent;
use crate::print::backdrop::draw_unsolved;
use crate::print::canvas::{Canvas, Radii};
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink};
use crate::print::photo_marks::PhotoMarks;
use crate::print::style::Style;
use crate::words::say;

/// How much wider the black badge is than the number on it.
const BADGE_PADDING: f64 = 2.4;
const BADGE_RADIUS: f64 = 1.0;
/// The gaps to the left and right of the puzzle's level.
const GAP_BEFORE_LEVEL: f64 = 2.0;
const GAP_AFTER_LEVEL: f64 = 3.0;
/// The size of the page of the answer, as a share of that of running text.
const REFERENCE_SCALE: f64 = 0.9;

/// Where the name of a puzzle's pupil stands.
#[derive(Clone, Copy)]
pub(super) enum NamePlace {
    /// On this name line, in a heading.
    Heading(Rect),
    /// In the puzzle's own caption, as several pupils share the heading.
    Caption,
}

pub(super) struct Slot<'a> {
    pub printed: &'a PrintedPuzzle,
    pub block: Block,
    pub name_place: NamePlace,
    pub shows_level: bool,
}

impl Slot<'_> {
    /// Draws all but the marks for a photo, with cells of `pitch`, and returns where those go.
    pub fn draw(&self, canvas: &mut Canvas, style: &Style, pitch: f64) -> PhotoMarks {
        let Block { board, fleet, code_lines, .. } = &self.block;
        let clues = &self.printed.puzzle.clues;
        let places = self.block.places(pitch);
        board.draw_with_tallies(canvas, places.grid, clues);
        draw_unsolved(canvas, places.grid, clues);
        self.draw_caption(canvas, style, places.caption);
        fleet.draw(canvas, places.fleet);
        canvas.lines(code_lines, places.code, code_lettering(style));
        PhotoMarks {
            content: TagContent::Puzzle(clues.clone()),
            labels: self.printed.labels.clone(),
            grid: places.grid,
            far_marks: board.far_marks(pitch),
            qr_corner: places.qr,
            number: self.printed.number,
            pack: self.printed.pack,
            name_line: match self.name_place {
                NamePlace::Heading(name_line) => name_line,
                NamePlace::Caption => places.caption,
            },
        }
    }

    /// The puzzle's number on a badge, perhaps its level, and its pupil or the page of its answer.
    fn draw_caption(&self, canvas: &mut Canvas, style: &Style, mut area: Rect) {
        let bold = caption_lettering(style);
        let number = self.printed.shown_number();
        let badge =
            area.take_left((bold.width(style.fonts, &number) + BADGE_PADDING).max(area.height));
        canvas.rounded_rect(Ink::Fill(BLACK), badge, Radii::all(BADGE_RADIUS));
        canvas.text(&number, badge.centre(), Lettering { white: true, ..bold.centred() });
        area.take_left(GAP_BEFORE_LEVEL);

        if let Some(level) = self.printed.puzzle.level.filter(|_| self.shows_level) {
            let level = style.language.level(level);
            let regular = Lettering::regular(style.text_size());
            let lettering = regular.within(style.fonts, &level, area.width / 2.0);
            canvas.text(&level, [area.x, area.centre_y()], lettering);
            area.take_left(lettering.width(style.fonts, &level) + GAP_AFTER_LEVEL);
        }

        let (text, lettering) =
            match (self.name_place, &self.printed.pupil, self.printed.answer_page) {
                (NamePlace::Caption, Some(pupil), _) => (pupil.clone(), bold),
                (_, _, Some(page)) => {
                    let small = Lettering::regular(REFERENCE_SCALE * style.text_size());
                    (say!(style.language, "book-answer-page", page = page), small)
                }
                _ => return,
            };
        let lettering = lettering.flush_right().within(style.fonts, &text, area.width);
        canvas.text(&text, [area.right(), area.centre_y()], lettering);
    }
}
