//! Chooses the design of a sheet, by trying each on a scrap page.

use itertools::iproduct;

use super::contents::{Sheet, SheetLayout, SheetOwner};
use super::design::{Design, GuidePlace};
use super::grids::FleetSize;
use crate::print::checklist::affordable;
use crate::print::guide::Guide;
use crate::print::legibility::{LARGE_PRINT_GROWTH, SMALLEST_CELL};
use crate::print::style::{Style, WayUp};

/// Cells smaller than this come with a note.
pub(super) const COMFORTABLE_CELL: f64 = 8.0;
/// In usual print the guide goes overleaf only if it would leave cells smaller than this, as that
/// takes a printer that prints on both sides, or twice the paper.
const CRAMPED_CELL: f64 = 5.0;

/// Grids side by side are preferred: the cells of grids above one another count as only this share
/// of their size,
const STACKED_WORTH: f64 = 0.8;
/// unless they are smaller than this, when every bit counts.
const SCARCE_CELL: f64 = SMALLEST_CELL * 1.3;

/// A design, and the side of the cells that it gives.
pub(super) struct SheetPlan<'a> {
    pub design: Design<'a>,
    pub pitch: f64,
}

pub(super) struct Planner<'a> {
    pub sheet: &'a Sheet<'a>,
    pub owner: &'a SheetOwner,
    pub guide: &'a Guide,
    /// `None` if there is no QR code.
    pub qr_side: Option<f64>,
}

impl<'a> Planner<'a> {
    /// `None` if the cells would be too small.
    pub fn plan(&self, style: &Style<'a>) -> Option<SheetPlan<'a>> {
        let usual = self.in_usual_print(&style.in_usual_print())?;
        if style.large_print { self.in_large_print(style, usual) } else { Some(usual) }
    }

    fn in_usual_print(&self, style: &Style<'a>) -> Option<SheetPlan<'a>> {
        let together = self.best(style, GuidePlace::WithGrids, COMFORTABLE_CELL);
        if together.pitch >= CRAMPED_CELL {
            return Some(together);
        }
        let apart = self.best(style, GuidePlace::Overleaf, COMFORTABLE_CELL);
        let is_apart_better =
            apart.pitch > together.pitch && apart.design.draw_back(style, self.guide).is_some();
        Some(if is_apart_better { apart } else { together })
            .filter(|plan| plan.pitch >= SMALLEST_CELL)
    }

    /// The cells are never smaller than the `usual` ones. To keep them so, the guide goes overleaf;
    /// and if that is not enough, what stands round the grids keeps its usual size.
    fn in_large_print(&self, style: &Style<'a>, usual: SheetPlan<'a>) -> Option<SheetPlan<'a>> {
        let wanted = LARGE_PRINT_GROWTH * usual.pitch;
        let together = self.best(style, GuidePlace::WithGrids, wanted);
        if together.pitch >= usual.pitch {
            return Some(together);
        }
        let fronts = [*style, style.in_usual_print()].into_iter();
        let mut plans = fronts.map(|front| self.best(&front, GuidePlace::Overleaf, wanted));
        plans.find(|plan| {
            plan.pitch >= usual.pitch && plan.design.draw_back(style, self.guide).is_some()
        })
    }

    /// The best design with the guide in this place. Its cells are as big as `wanted`, if any are.
    fn best(&self, style: &Style<'a>, guide_place: GuidePlace, wanted: f64) -> SheetPlan<'a> {
        let ways_up = match self.sheet.layout {
            SheetLayout::Flat => style.ways_up(),
            // A fold goes across the long side.
            _ => &[style.way_up_or(WayUp::Portrait)],
        };
        let Self { sheet, qr_side, .. } = *self;
        let fleet_size = FleetSize::smallest(sheet);
        let style = *style;
        let mut plans = Vec::new();
        for (&way_up, grids_across) in iproduct!(ways_up, 1..=sheet.rules.play.players) {
            let design =
                Design { sheet, style, way_up, grids_across, guide_place, fleet_size, qr_side };
            plans.push(self.tried(design));
        }
        // The last of equals wins. That is landscape, which keeps the own fleet on the left.
        let merit = |plan: &SheetPlan| (plan.pitch >= wanted, (100.0 * plan.worth()) as usize);
        let best = plans.into_iter().max_by_key(merit).expect("there is a way up");
        let with_fleet = |fleet_size| self.tried(Design { fleet_size, ..best.design });
        let sizes = FleetSize::choices(self.sheet, best.pitch);
        with_fleet(affordable(&sizes, best.pitch, wanted, |size| with_fleet(size).pitch))
    }

    fn tried(&self, design: Design<'a>) -> SheetPlan<'a> {
        let (_, pitch) = design.draw_front(self.guide, std::slice::from_ref(self.owner));
        SheetPlan { design, pitch }
    }
}

impl SheetPlan<'_> {
    fn worth(&self) -> f64 {
        let is_stacked = self.design.grids_across == 1;
        if is_stacked && self.pitch >= SCARCE_CELL {
            self.pitch * STACKED_WORTH
        } else {
            self.pitch
        }
    }
}
