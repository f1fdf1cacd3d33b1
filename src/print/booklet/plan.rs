//! Chooses the design for the pages of puzzles that are alike, by trying each on a scrap page.

use itertools::iproduct;

use super::block::{Makings, Panel, PanelPlace};
use super::design::{Design, GuideAt, PageWords, Sharing};
use crate::print::checklist::affordable;
use crate::print::geometry::Rect;
use crate::print::guide::Guide;
use crate::print::legibility::{LARGE_PRINT_GROWTH, SMALLEST_CELL};
use crate::print::style::{Style, WayUp};
use crate::rules::Variant;
use crate::words::{Reader, say};

/// Cells smaller than this come with a note.
pub(super) const COMFORTABLE_CELL: f64 = 6.0;
/// Large print aims at cells of this size, and a book at these, unless they are asked to share a page.
const LARGE_CELL: f64 = 9.6;
const BOOK_CELL: f64 = 7.0;
/// So does a variant with a digit or a piece in every cell, which must leave room for a pupil's mark.
const PRINTED_CELL: f64 = 7.0;
/// Cells of this size can spare some room for a guide in bigger letters.
const ROOMY_CELL: f64 = 11.0;
/// The numbers to a page that are tried, in this order, before each puzzle gets a page of its own.
const USUAL_COUNTS: [usize; 2] = [4, 2];

/// The bigger sizes of a guide: 12 points for one or two puzzles, and up to 16 for the youngest.
const ROOMY_GUIDE_SCALES: [f64; 1] = [1.2];
const BEGINNERS_GUIDE_SCALES: [f64; 2] = [1.6, 1.3];

/// The sides that the cells of the fleet may have, the best first.
const FLEET_CELLS: [f64; 8] = [11.0, 8.5, 7.0, 5.8, 4.8, 4.0, 3.4, 2.9];
/// They are no bigger than this share of the grid's cells, unless the smallest are.
const BIGGEST_FLEET_SHARE: f64 = 0.7;
const PANEL_PLACES: [PanelPlace; 3] =
    [PanelPlace::BothBelow, PanelPlace::BothBeside, PanelPlace::Split];
/// A page number with as many digits as any.
const ANY_PAGE: usize = 4999;

/// A design, and the smallest cells that it gives.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub design: Design<'a>,
    pub pitch: f64,
}

/// What makes one plan better than another, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_big_enough: bool,
    /// The page is turned only if upright cells would be too small.
    is_upright_and_big_enough: bool,
    pitch_in_hundredths: usize,
    is_upright: bool,
    has_guide_on_top: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub guide: &'a Guide,
    pub reader: Reader,
    /// For each board, the puzzle that needs the most room.
    pub samples: &'a [Makings<'a>],
    /// The most puzzles that could share pages.
    pub longest_run: usize,
    /// Whether each of the puzzles on a page is another pupil's.
    pub has_many_owners: bool,
    /// No cell of the fleet is smaller.
    pub least_fleet_cell: f64,
}

impl Planner<'_> {
    /// `None` if the cells would be too small.
    pub fn plan<'s>(&self, style: &Style<'s>, per_page: Option<usize>) -> Option<Plan<'s>> {
        let usual = self.in_usual_print(&style.in_usual_print(), per_page)?;
        if style.large_print {
            let least_fleet_cell = usual.design.panel.fleet_cell;
            Self { least_fleet_cell, ..*self }.in_large_print(style, per_page, usual.pitch)
        } else {
            Some(usual)
        }
    }

    fn in_usual_print<'s>(&self, style: &Style<'s>, per_page: Option<usize>) -> Option<Plan<'s>> {
        let wanted = match self.samples[0].printed.puzzle.clues.variant() {
            _ if style.binding.is_book => BOOK_CELL,
            Variant::Digital | Variant::Retrograde => PRINTED_CELL,
            Variant::Classic | Variant::Minesweeper => COMFORTABLE_CELL,
        };
        if let Some(shared) = self.shared_unasked(style, per_page, wanted) {
            return Some(shared);
        }
        let count = per_page.unwrap_or(1);
        let together = self.best(style, count, usual_places(style), wanted);
        if together.pitch >= SMALLEST_CELL {
            return Some(self.with_bigger_guide(together, wanted));
        }
        self.overleaf(style, style, count, wanted).filter(|plan| plan.pitch >= SMALLEST_CELL)
    }

    /// The cells are never smaller than the `usual` ones, and the guide goes overleaf if that lets them
    /// grow. As a last resort, what stands round the grids keeps its usual size.
    fn in_large_print<'s>(
        &self,
        style: &Style<'s>,
        per_page: Option<usize>,
        usual: f64,
    ) -> Option<Plan<'s>> {
        let wanted = (LARGE_PRINT_GROWTH * usual).max(LARGE_CELL);
        if let Some(shared) = self.shared_unasked(style, per_page, wanted) {
            return Some(shared);
        }
        let count = per_page.unwrap_or(1);
        let together = self.best(style, count, usual_places(style), wanted);
        if together.pitch >= wanted {
            return Some(together);
        }
        let overleaf = |front: Style<'s>| self.overleaf(&front, style, count, wanted);
        let plans = [overleaf(*style), Some(together), overleaf(style.in_usual_print())];
        plans.into_iter().flatten().find(|plan| plan.pitch >= usual)
    }

    /// Several to a page, if the number was left open and their cells are then as `wanted`.
    fn shared_unasked<'s>(
        &self,
        style: &Style<'s>,
        per_page: Option<usize>,
        wanted: f64,
    ) -> Option<Plan<'s>> {
        let fills_over_half = |count: &usize| per_page.is_none() && self.longest_run > count / 2;
        let counts = USUAL_COUNTS.into_iter().filter(fills_over_half);
        let mut plans = counts.map(|count| self.best(style, count, usual_places(style), wanted));
        let plan = plans.find(|plan| plan.pitch >= wanted)?;
        Some(self.with_bigger_guide(plan, wanted))
    }

    /// The best plan whose guide is not with the puzzles. `None` if it does not fit the `back`.
    fn overleaf<'s>(
        &self,
        front: &Style<'s>,
        back: &Style,
        count: usize,
        wanted: f64,
    ) -> Option<Plan<'s>> {
        if front.binding.is_book {
            return Some(self.best(front, count, &[GuideAt::Nowhere], wanted));
        }
        let mut plan = self.best(front, count, &[GuideAt::Overleaf], wanted);
        if plan.design.sharing == Sharing::Cut && plan.design.back(back, self.guide, 1).is_none() {
            plan = self.best_shared(front, count, &[GuideAt::Overleaf], Sharing::Crowded, wanted);
        }
        plan.design.back(back, self.guide, ANY_PAGE).map(|_| plan)
    }

    /// The best plan with `count` to a page, and the guide in one of these places.
    fn best<'s>(&self, style: &Style<'s>, count: usize, at: &[GuideAt], wanted: f64) -> Plan<'s> {
        if count == 1 || !self.has_many_owners {
            return self.best_shared(style, count, at, Sharing::Whole, wanted);
        }
        let cut = self.best_shared(style, count, at, Sharing::Cut, wanted);
        // More than two pupils share a guide sooner than have cells that are small.
        if cut.pitch >= if count == 2 { SMALLEST_CELL } else { COMFORTABLE_CELL } {
            return cut;
        }
        let crowded = self.best_shared(style, count, at, Sharing::Crowded, wanted);
        if crowded.pitch > cut.pitch { crowded } else { cut }
    }

    fn best_shared<'s>(
        &self,
        style: &Style<'s>,
        count: usize,
        places: &[GuideAt],
        sharing: Sharing,
        wanted: f64,
    ) -> Plan<'s> {
        let mut plans = Vec::new();
        let all_cols = (1..=count).filter(|&cols| count.is_multiple_of(cols));
        for (&way_up, cols, &guide_at) in iproduct!(style.ways_up(), all_cols, places) {
            let panel = self.smallest_panels()[0];
            let rows = count / cols;
            let guide_scale = 1.0;
            let design =
                Design { style: *style, way_up, cols, rows, sharing, guide_at, guide_scale, panel };
            plans.push(Plan { design, pitch: self.biggest_pitch(&design) });
        }
        let best = plans.into_iter().max_by_key(|plan| plan.merit(wanted));
        self.with_best_panel(best.expect("there is a way up").design, wanted)
    }

    /// With bigger letters in its guide, if the cells can spare the room.
    fn with_bigger_guide<'s>(&self, plan: Plan<'s>, wanted: f64) -> Plan<'s> {
        let scales: &[f64] = match self.reader {
            _ if plan.design.style.large_print => &[],
            Reader::Beginner => &BEGINNERS_GUIDE_SCALES,
            Reader::Anyone if plan.design.per_page() <= 2 => &ROOMY_GUIDE_SCALES,
            Reader::Anyone => &[],
        };
        let scaled =
            |&guide_scale| self.with_best_panel(Design { guide_scale, ..plan.design }, wanted);
        let enough = ROOMY_CELL.min(plan.pitch);
        scales.iter().map(scaled).find(|bigger| bigger.pitch >= enough).unwrap_or(plan)
    }

    /// With the biggest fleet that costs the cells little.
    fn with_best_panel<'s>(&self, design: Design<'s>, wanted: f64) -> Plan<'s> {
        let Some(slot) = self.slot(&design) else { return Plan { design, pitch: 0.0 } };
        let smallest = self.smallest_panels()[0].fleet_cell;
        let biggest_pitch = self.biggest_pitch(&design);
        let biggest = (BIGGEST_FLEET_SHARE * biggest_pitch).max(smallest);
        let cells = FLEET_CELLS.into_iter().filter(|cell| (smallest..=biggest).contains(cell));
        let panel = |(fleet_cell, place)| Panel { place, fleet_cell };
        let panels: Vec<Panel> = iproduct!(cells, PANEL_PLACES).map(panel).collect();
        let panel =
            affordable(&panels, biggest_pitch, wanted, |panel| self.pitch_in(slot, &design, panel));
        Plan { design: Design { panel, ..design }, pitch: self.pitch_in(slot, &design, panel) }
    }

    /// With whichever panel leaves the most.
    fn biggest_pitch(&self, design: &Design) -> f64 {
        let Some(slot) = self.slot(design) else { return 0.0 };
        self.smallest_panels()
            .map(|panel| self.pitch_in(slot, design, panel))
            .into_iter()
            .fold(0.0, f64::max)
    }

    fn smallest_panels(&self) -> [Panel; 3] {
        let fleet_cell = FLEET_CELLS[FLEET_CELLS.len() - 1].max(self.least_fleet_cell);
        PANEL_PLACES.map(|place| Panel { place, fleet_cell })
    }

    fn pitch_in(&self, slot: Rect, design: &Design, panel: Panel) -> f64 {
        let style = design.leaf_style();
        let pitches = self.samples.iter().map(|sample| sample.fit(&style, slot, panel).pitch);
        pitches.fold(f64::MAX, f64::min)
    }

    /// The first slot of a page, which has the size of any. `None` if there is none.
    pub fn slot(&self, design: &Design) -> Option<Rect> {
        let style = &design.style;
        let note = rules_note(design, ANY_PAGE);
        let title = style.title_or("page-title");
        let words = PageWords { number: ANY_PAGE, title: &title, note: &note, pupils: &[None] };
        design.front(self.guide, &words).slots.first().map(|&(slot, _)| slot)
    }
}

impl Plan<'_> {
    fn merit(&self, wanted: f64) -> Merit {
        let is_upright = self.design.way_up == WayUp::Portrait;
        let is_big_enough = self.pitch >= wanted;
        Merit {
            is_big_enough,
            is_upright_and_big_enough: is_upright && is_big_enough,
            pitch_in_hundredths: (self.pitch * 100.0) as usize,
            is_upright,
            has_guide_on_top: self.design.guide_at == GuideAt::Top,
        }
    }
}

/// What a page says of rules that are on the page with this number; nothing if it has its own.
pub(super) fn rules_note(design: &Design, page: usize) -> String {
    if design.guide_at != GuideAt::Overleaf {
        return String::new();
    }
    say!(design.style.language, "page-rules-on", page = page)
}

fn usual_places(style: &Style) -> &'static [GuideAt] {
    if style.binding.is_book { &[GuideAt::Nowhere] } else { &[GuideAt::Top, GuideAt::Side] }
}
