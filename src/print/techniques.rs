//! The pages of a lesson that show each technique: a diagram, and beside it the technique's name,
//! its idea, and the step that the diagram shows.

use super::board::Board;
use super::canvas::Canvas;
use super::checklist::{Checklist, FleetLook};
use super::diagram::Diagram;
use super::geometry::Rect;
use super::lettering::Lettering;
use super::page::{Sink, THIN};
use super::page_frame::{FramedPage, PageFrame};
use super::style::Style;
use super::worded_step::WordedStep;
use super::worked::Worked;
use crate::error::Result;
use crate::logic::Level;
use crate::words::say;

/// These lengths are in ems of running text. A diagram's cells hold the numbers of a supposition.
const CELL_EMS: f64 = 1.7;
const FLEET_CELL_EMS: f64 = 1.15;
const GAP_EMS: f64 = 1.3;
const PARAGRAPH_GAP_EMS: f64 = 0.45;
const LEVEL_HEADING_EMS: f64 = 1.3;
/// The words go below the diagram if they would have less than this to a line beside it,
const NARROWEST_WORDS_EMS: f64 = 15.0;
/// and they never have more than this, which is about 65 letters.
const WIDEST_WORDS_EMS: f64 = 33.0;
/// A technique that is too long for a whole page shrinks by this factor until it fits,
const SHRINK_FACTOR: f64 = 0.93;
/// but no more often than this.
const MOST_SHRINKS: usize = 24;
/// Pages are evened out by trying them lower, in steps of this size.
const EVENING_STEP: f64 = 2.0;

/// One technique, and where it is used.
pub(crate) struct Technique {
    pub level: Level,
    /// The end of the ids of its messages.
    pub topic: &'static str,
    /// Its last step is the example.
    pub example: Worked,
}

pub(super) struct TechniquePages<'a> {
    pub techniques: &'a [Technique],
    pub title: &'a str,
}

impl TechniquePages<'_> {
    /// Lays them out on pages numbered from `first_page`. Returns the page on which each level starts.
    pub fn print(
        &self,
        style: &Style,
        first_page: usize,
        sink: Sink,
    ) -> Result<Vec<(Level, usize)>> {
        let mut levels = Vec::new();
        for (cards, number) in self.cards_by_page(style).into_iter().zip(first_page..) {
            let FramedPage { mut canvas, mut area, .. } =
                self.framed_page(style, number, number == first_page);
            for card in cards {
                if card.opens_level {
                    levels.push((card.technique.level, number));
                }
                card.draw(&mut canvas, &mut area);
            }
            sink(canvas.finish()?)?;
        }
        Ok(levels)
    }

    /// The cards on the fewest pages, and as evenly as they can be, so that none is left alone.
    fn cards_by_page<'s>(&'s self, style: &Style<'s>) -> Vec<Vec<Card<'s>>> {
        if self.techniques.is_empty() {
            return Vec::new();
        }
        // The first page has the least room.
        let area = self.framed_page(style, 1, true).area;
        let mut cards = Vec::new();
        for of_level in self.techniques.chunk_by(|a, b| a.level == b.level) {
            for (index, technique) in of_level.iter().enumerate() {
                let card = Card { technique, style: *style, opens_level: index == 0 }.within(area);
                cards.push((card, card.height(area)));
            }
        }
        let mut pages = fill_pages(&cards, area.height);
        let mut height = area.height - EVENING_STEP;
        while height > 0.0 && fill_pages(&cards, height).len() == pages.len() {
            pages = fill_pages(&cards, height);
            height -= EVENING_STEP;
        }
        pages
    }

    /// Every page shows the fleet, which the examples count on.
    fn framed_page<'s>(
        &self,
        style: &Style<'s>,
        number: usize,
        opens_part: bool,
    ) -> FramedPage<'s> {
        let note = say!(style.language, "page-new-cells");
        let frame =
            PageFrame { note: &note, opens_part, ..PageFrame::opening(style, number, self.title) };
        let mut page = frame.draw(style);
        page.canvas.page.bookmark = opens_part.then(|| self.title.to_owned());
        let em = style.text_size();
        let area = &mut page.area;
        area.take_top(PARAGRAPH_GAP_EMS * em);
        let caption = say!(style.language, "technique-fleet");
        page.canvas.paragraph(&caption, area, Lettering::regular(em));
        area.take_top(PARAGRAPH_GAP_EMS * em);
        let rules = &self.techniques[0].example.clues.rules;
        let fleet = Checklist::new(
            style.fonts,
            rules,
            FleetLook::IN_PUZZLE,
            FLEET_CELL_EMS * em,
            area.width,
        );
        fleet.draw(&mut page.canvas, area.take_top(fleet.height).top_left());
        page
    }
}

/// Cards, each with its height, on pages of this height.
fn fill_pages<'a>(cards: &[(Card<'a>, f64)], page_height: f64) -> Vec<Vec<Card<'a>>> {
    let mut pages: Vec<Vec<Card>> = Vec::new();
    let mut height_left = 0.0;
    for &(card, height) in cards {
        match pages.last_mut() {
            Some(page) if height <= height_left => page.push(card),
            _ => {
                pages.push(vec![card]);
                height_left = page_height;
            }
        }
        height_left -= height;
    }
    pages
}

/// One technique on a page.
#[derive(Clone, Copy)]
struct Card<'a> {
    technique: &'a Technique,
    style: Style<'a>,
    /// Whether the name of its level stands above it.
    opens_level: bool,
}

impl Card<'_> {
    /// Made smaller, if it is too long for `area`.
    fn within(mut self, area: Rect) -> Self {
        for _ in 0..MOST_SHRINKS {
            if self.height(area) <= area.height {
                break;
            }
            self.style = self.style.scaled(SHRINK_FACTOR);
        }
        self
    }

    /// The height that it would take at the top of `area`.
    fn height(&self, area: Rect) -> f64 {
        let mut left = area;
        self.draw(&mut Canvas::new(self.style.fonts, 0.0, 0.0), &mut left);
        left.y - area.y
    }

    /// Cuts the card, with a gap above it, off the top of `area`.
    fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        let style = &self.style;
        let em = style.text_size();
        area.take_top(GAP_EMS * em);
        if self.opens_level {
            let heading = style.language.level_title(self.technique.level);
            canvas.single_line(&heading, area, Lettering::bold(LEVEL_HEADING_EMS * em));
            canvas.line_across(THIN, *area, area.y);
            area.take_top(2.0 * PARAGRAPH_GAP_EMS * em);
        }
        let Worked { clues, solution, labels, steps } = &self.technique.example;
        let (step, earlier) = steps.split_last().expect("an example has a step");
        let board = Board::of_puzzle(style, clues, labels);
        let pitch = board.biggest_pitch(area.width, f64::MAX, CELL_EMS * em);
        let extent = board.extent(pitch);
        let mut diagram = Diagram::new(clues, solution);
        for step in earlier {
            diagram.take(step);
        }
        let grid = board.place(Rect { width: extent.width, ..*area }, pitch);
        diagram.draw_step(canvas, &board, grid, step);

        let mut words = *area;
        if area.width - extent.width - GAP_EMS * em >= NARROWEST_WORDS_EMS * em {
            words.take_left(extent.width + GAP_EMS * em);
        } else {
            words.take_top(extent.height);
        }
        words.width = words.width.min(WIDEST_WORDS_EMS * em);
        self.draw_words(canvas, &mut words);
        area.take_top(extent.height.max(words.y - area.y));
    }

    fn draw_words(&self, canvas: &mut Canvas, area: &mut Rect) {
        let Self { technique, style, .. } = self;
        let Technique { topic, example, .. } = technique;
        let regular = Lettering::regular(style.text_size());
        let name = say!(style.language, &format!("technique-{topic}"));
        canvas.paragraph(&name, area, Lettering::bold(regular.size));
        canvas.paragraph(&say!(style.language, &format!("idea-{topic}")), area, regular);
        area.take_top(PARAGRAPH_GAP_EMS * regular.size);

        let step = example.steps.last().expect("an example has a step");
        let mut paragraphs = example.voice(style).paragraphs(&example.clues, step);
        paragraphs[0].text = say!(style.language, "technique-example", step = &*paragraphs[0].text);
        let worded = WordedStep { step, paragraphs, goes_on: false };
        let height = worded.words_height(style.fonts, regular, area.width);
        worded.draw_words(canvas, area.take_top(height), regular);
        // That is the first technique to be pencilled in.
        if *topic == "supposition" {
            area.take_top(PARAGRAPH_GAP_EMS * regular.size);
            canvas.paragraph(&say!(style.language, "page-supposition-key"), area, regular);
        }
    }
}
