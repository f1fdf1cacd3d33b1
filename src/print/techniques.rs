//! The pages of a lesson that show each technique, under the fleet that their examples hide.

use super::checklist::{Checklist, FleetLook};
use super::geometry::Rect;
use super::lettering::Lettering;
use super::page::Sink;
use super::page_frame::{FramedPage, PageFrame};
use super::style::Style;
use super::technique_card::{Card, Technique};
use crate::error::Result;
use crate::logic::Level;
use crate::words::say;

/// The cells of the diagrams, in ems of running text. The first that takes the fewest pages is used,
const CELL_EMS: [f64; 4] = [1.7, 1.5, 1.3, 1.1];
/// but none under this size, which the numbers of a supposition need.
const SMALLEST_CELL: f64 = 4.8;
const FLEET_CELL_EMS: f64 = 1.1;
const FLEET_GAP_EMS: f64 = 0.45;

pub(super) struct TechniquePages<'a> {
    pub techniques: &'a [Technique],
    pub title: &'a str,
}

impl<'a> TechniquePages<'a> {
    /// Lays them out on pages numbered from `first_page`. Returns the page on which each level starts.
    pub fn print(
        &self,
        style: &Style<'a>,
        first_page: usize,
        sink: Sink,
    ) -> Result<Vec<(Level, usize)>> {
        let mut levels = Vec::new();
        if self.techniques.is_empty() {
            return Ok(levels);
        }
        let cells = CELL_EMS.map(|ems| (ems * style.text_size()).max(SMALLEST_CELL));
        let settings = cells.into_iter().map(|cell| self.cards_by_page(style, cell));
        for (cards, number) in settings.min_by_key(Vec::len).into_iter().flatten().zip(first_page..)
        {
            let FramedPage { mut canvas, mut area, .. } =
                self.framed_page(style, number, number == first_page);
            for card in cards {
                levels.extend(card.opened_level.map(|level| (level, number)));
                card.draw(&mut canvas, &mut area);
            }
            sink.take(canvas.finish()?)?;
        }
        Ok(levels)
    }

    fn cards_by_page(&self, style: &Style<'a>, cell: f64) -> Vec<Vec<Card<'a>>> {
        let first = self.framed_page(style, 1, true).area;
        let later = self.framed_page(style, 1, false).area;
        let mut pages: Vec<Vec<Card>> = vec![Vec::new()];
        let mut height_left = first.height;
        for card in self.cards(style, cell, first) {
            let height = card.height(first.width);
            if height > height_left && !pages[0].is_empty() {
                pages.push(Vec::new());
                height_left = later.height;
            }
            height_left -= height;
            pages.last_mut().expect("there is a page").push(card);
        }
        // A lone card on the last page gets the one before it for company.
        if let [.., before, last] = &mut pages[..]
            && let ([_, _, .., card], [_]) = (&before[..], &last[..])
            && card.height(first.width) <= height_left
        {
            last.splice(..0, before.pop());
        }
        pages
    }

    /// None is too long for `area`.
    fn cards(&self, style: &Style<'a>, cell: f64, area: Rect) -> Vec<Card<'a>> {
        let mut cards = Vec::new();
        let mut has_key = false;
        for of_level in self.techniques.chunk_by(|a, b| a.level == b.level) {
            for (index, technique) in of_level.iter().enumerate() {
                let mut card = Card::new(style, technique, cell);
                card.opened_level = (index == 0).then_some(technique.level);
                if technique.is_supposition() && !has_key {
                    card.add_paragraph(say!(style.language, "page-supposition-key"));
                    has_key = true;
                }
                cards.extend(card.into_parts(area));
            }
        }
        cards
    }

    /// Every page shows the fleet, which the examples count on.
    fn framed_page<'s>(
        &self,
        style: &Style<'s>,
        number: usize,
        opens_part: bool,
    ) -> FramedPage<'s> {
        let note = say!(style.language, "page-new-cells");
        let opening = PageFrame::opening(style, number, self.title);
        let mut page = PageFrame { note: &note, opens_part, ..opening }.draw(style);
        page.canvas.page.bookmark = opens_part.then(|| self.title.to_owned());
        let em = style.text_size();
        let area = &mut page.area;
        area.take_top(FLEET_GAP_EMS * em);
        let caption = say!(style.language, "technique-fleet");
        page.canvas.paragraph(&caption, area, Lettering::regular(em));
        area.take_top(FLEET_GAP_EMS * em);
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
