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

/// What a design is chosen for.
#[derive(Clone, Copy)]
struct Aim<'a> {
    style: Style<'a>,
    /// The cells are this big, if any design allows.
    pitch: f64,
    least_fleet: FleetSize,
    is_partly_large: bool,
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
        let least_fleet = FleetSize::smallest(self.sheet);
        let aim =
            Aim { style: *style, pitch: COMFORTABLE_CELL, least_fleet, is_partly_large: false };
        let together = self.best(aim, GuidePlace::WithGrids);
        if together.pitch >= CRAMPED_CELL {
            return Some(together);
        }
        let apart = self.best(aim, GuidePlace::Overleaf);
        let is_apart_better =
            apart.pitch > together.pitch && apart.design.draw_back(self.guide).is_some();
        Some(if is_apart_better { apart } else { together })
            .filter(|plan| plan.pitch >= SMALLEST_CELL)
    }

    /// Neither the cells nor the fleet are smaller than the `usual` ones. To keep them so, the guide
    /// goes overleaf; and if that is not enough, what stands round the grids keeps its usual size.
    fn in_large_print(&self, style: &Style<'a>, usual: SheetPlan<'a>) -> Option<SheetPlan<'a>> {
        let pitch = LARGE_PRINT_GROWTH * usual.pitch;
        let least_fleet = usual.design.fleet_size.plain(self.sheet);
        let wholly = Aim { style: *style, pitch, least_fleet, is_partly_large: false };
        let partly = Aim { is_partly_large: true, ..wholly };
        let mut tries = vec![(wholly, GuidePlace::WithGrids), (wholly, GuidePlace::Overleaf)];
        if self.sheet.layout == SheetLayout::Screen {
            // Its guide is on the tent, where it costs the grids nothing.
            tries.push((partly, GuidePlace::WithGrids));
        }
        tries.push((partly, GuidePlace::Overleaf));
        tries.into_iter().map(|(aim, place)| self.best(aim, place)).find(
            |SheetPlan { design, pitch }| {
                let has_guide = design.guide_place == GuidePlace::WithGrids
                    || design.draw_back(self.guide).is_some();
                *pitch >= usual.pitch && has_guide
            },
        )
    }

    /// The best design with the guide in this place.
    fn best(&self, aim: Aim<'a>, guide_place: GuidePlace) -> SheetPlan<'a> {
        let Aim { style, pitch: wanted, least_fleet: fleet_size, is_partly_large } = aim;
        let ways_up = match self.sheet.layout {
            SheetLayout::Flat => style.ways_up(),
            // A fold goes across the long side.
            _ => &[style.way_up_or(WayUp::Portrait)],
        };
        let Self { sheet, qr_side, .. } = *self;
        let mut plans = Vec::new();
        for (&way_up, grids_across) in iproduct!(ways_up, 1..=sheet.rules.play.players) {
            let design = Design {
                sheet,
                style,
                is_partly_large,
                is_squeezed: false,
                way_up,
                grids_across,
                guide_place,
                fleet_size,
                qr_side,
            };
            plans.push(self.tried(design));
        }
        // The last of equals wins. That is landscape, which keeps the own fleet on the left.
        let merit = |plan: &SheetPlan| (plan.pitch >= wanted, (100.0 * plan.worth()) as usize);
        let mut best = plans.into_iter().max_by_key(merit).expect("there is a way up");
        if best.pitch < wanted {
            best = self.tried(Design { is_squeezed: true, ..best.design });
        }
        let with_fleet = |fleet_size| self.tried(Design { fleet_size, ..best.design });
        let sizes = fleet_size.and_bigger(sheet, best.pitch);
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
