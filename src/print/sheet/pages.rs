//! Lays out the sheets of all their owners, each in the print that they need.

use itertools::Itertools;

use super::contents::{Sheet, SheetLayout, SheetOwner};
use super::design::GuidePlace;
use super::plan::{COMFORTABLE_CELL, Planner, SheetPlan};
use crate::error::{Note, Remedy, Result, message};
use crate::print::bare::bare_page;
use crate::print::checklist::FleetLook;
use crate::print::legibility::{does_not_fit, partly_large_note, small_cells_note};
use crate::print::overleaf::overleaf_note;
use crate::print::page::Sink;
use crate::print::style::Style;

impl Sheet<'_> {
    /// Lays out a sheet for each owner. Returns what the user should know about them.
    pub fn print(&self, style: &Style, owners: &[SheetOwner], sink: Sink) -> Result<Vec<Note>> {
        if self.layout == SheetLayout::Bare {
            self.print_bare(style, owners, sink)?;
            return Ok(Vec::new());
        }
        let guide = self.guide(style, &owners[0]);
        let qr_side = self.qr_side(style, &owners[0]);
        let planner = Planner { sheet: self, owner: &owners[0], guide: &guide, qr_side };
        let is_large = |owner: &SheetOwner| style.large_print || owner.wants_large_print();
        let mut plans = Vec::new();
        for large_print in owners.iter().map(is_large).unique() {
            plans.push(planner.plan_or_refuse(&Style { large_print, ..*style })?);
        }
        for alike in owners.chunk_by(|a, b| is_large(a) == is_large(b)) {
            let is_theirs =
                |plan: &&SheetPlan| plan.design.style.large_print == is_large(&alike[0]);
            let design = &plans.iter().find(is_theirs).expect("each print has a plan").design;
            for on_page in alike.chunks(self.layout.players_per_page()) {
                let (mut front, _) = design.draw_front(&guide, on_page);
                front.page.bookmark = on_page[0].name().map(str::to_owned);
                sink.take(front.finish()?)?;
                if design.guide_place == GuidePlace::Overleaf {
                    let back = design.draw_back(&guide).expect("the plan has tried it");
                    sink.take(back.finish()?)?;
                }
            }
        }
        Ok(notes(&plans))
    }

    fn print_bare(&self, style: &Style, owners: &[SheetOwner], sink: Sink) -> Result<()> {
        let board = self.board(style);
        let look = FleetLook { ships: self.ship_look(), names: None };
        for owner in owners {
            let (mut canvas, grid) = bare_page(style, &board, self.rules, look);
            self.draw_grid(&mut canvas, &board, grid, owner.fleet.as_ref());
            sink.take(canvas.finish()?)?;
        }
        Ok(())
    }
}

impl<'a> Planner<'a> {
    fn plan_or_refuse(&self, style: &Style<'a>) -> Result<SheetPlan<'a>> {
        self.plan(style).ok_or_else(|| {
            let size = self.sheet.rules.size.to_string();
            let paper = style.paper.to_string();
            let cause = message!("error-sheet-does-not-fit", size = size, paper = paper);
            let remedies = [Remedy::SmallerBoard, Remedy::FewerExtras];
            let fits = |other: &Style| self.plan(&Style { paper: other.paper, ..*style }).is_some();
            does_not_fit(style, cause, &remedies, fits)
        })
    }
}

fn notes(plans: &[SheetPlan]) -> Vec<Note> {
    let smallest = plans.iter().map(|plan| plan.pitch).fold(f64::MAX, f64::min);
    let mut notes = Vec::from_iter(small_cells_note(smallest, COMFORTABLE_CELL));
    let has_back = |plan: &SheetPlan| plan.design.guide_place == GuidePlace::Overleaf;
    if plans.iter().any(has_back) {
        notes.push(overleaf_note(plans.iter().all(has_back)));
    }
    if plans.iter().any(|plan| plan.design.is_partly_large) {
        notes.push(partly_large_note());
    }
    notes
}
