//! Puts game sheets on paper: chooses the way up and the arrangement of the grids, and folds or
//! halves each page.

use super::contents::{Sheet, SheetLayout, SheetOwner};
use super::player::draw_player;
use super::screen::{FOLD_LINE, draw_screen};
use crate::error::{Error, Note, Remedy, Result, message};
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::legibility::{SMALLEST_CELL, does_not_fit, small_cells_note};
use crate::print::page::Sink;
use crate::print::style::{Style, WayUp};

/// Cells smaller than this come with a note. A bare grid has cells of this size.
const COMFORTABLE_CELL: f64 = 8.0;

/// Grids side by side are preferred: the cells of grids above one another count as only this share
/// of their size,
const STACKED_WORTH: f64 = 0.8;
/// unless they are smaller than this, when every bit counts.
const SCARCE_CELL: f64 = SMALLEST_CELL * 1.3;

/// The gap between the two halves of a page.
const HALVES_GAP: f64 = 2.0;
/// The gap is wider where there is more than `TALL_AREA` between the margins, as on upright A4.
const WIDE_HALVES_GAP: f64 = 6.0;
const TALL_AREA: f64 = 270.0;

#[derive(Clone, Copy)]
struct GridArrangement {
    way_up: WayUp,
    /// How many grids stand side by side.
    grids_across: usize,
}

/// An arrangement, and the side of the cells that it gives.
struct SheetPlan {
    arrangement: GridArrangement,
    pitch: f64,
}

impl SheetPlan {
    fn merit(&self) -> f64 {
        let is_stacked = self.arrangement.grids_across == 1;
        if is_stacked && self.pitch >= SCARCE_CELL {
            self.pitch * STACKED_WORTH
        } else {
            self.pitch
        }
    }
}

/// A page that has been drawn, and the side of its cells.
struct DrawnPage<'a> {
    canvas: Canvas<'a>,
    pitch: f64,
}

impl Sheet<'_> {
    /// Lays out a sheet for each owner. Returns a note if the cells are small.
    pub fn print(&self, style: &Style, owners: &[SheetOwner], sink: Sink) -> Result<Option<Note>> {
        if self.layout == SheetLayout::Bare {
            self.print_bare(style, owners, sink)?;
            return Ok(None);
        }
        let Some(plan) = self.plan(style, &owners[0]) else {
            return Err(self.refusal(style, &owners[0]));
        };
        for on_page in owners.chunks(self.layout.players_per_page()) {
            let mut canvas = self.draw_page(style, plan.arrangement, on_page).canvas;
            canvas.page.bookmark = on_page[0].name().map(str::to_owned);
            sink(canvas.finish()?)?;
        }
        Ok(small_cells_note(plan.pitch, COMFORTABLE_CELL))
    }

    fn print_bare(&self, style: &Style, owners: &[SheetOwner], sink: Sink) -> Result<()> {
        let board = self.board(style);
        for owner in owners {
            let (mut canvas, grid) = board.cropped_page(style, COMFORTABLE_CELL);
            self.draw_grid(&mut canvas, &board, grid, owner.fleet.as_ref());
            sink(canvas.finish()?)?;
        }
        Ok(())
    }

    fn refusal(&self, style: &Style, owner: &SheetOwner) -> Error {
        let size = self.rules.size.to_string();
        let cause =
            message!("error-sheet-does-not-fit", size = size, paper = style.paper.to_string());
        let remedies = [Remedy::SmallerBoard, Remedy::FewerExtras];
        does_not_fit(style, cause, &remedies, |style| self.plan(style, owner).is_some())
    }

    /// Tries each arrangement on a scrap page, and keeps the best. `None` if its cells are too
    /// small.
    fn plan(&self, style: &Style, owner: &SheetOwner) -> Option<SheetPlan> {
        let ways_up = match self.layout {
            SheetLayout::Flat => style.ways_up(),
            // A fold goes across the long side.
            _ => &[style.way_up_or(WayUp::Portrait)],
        };
        let mut plans = Vec::new();
        for &way_up in ways_up {
            for grids_across in 1..=self.rules.play.players {
                let arrangement = GridArrangement { way_up, grids_across };
                let scrap = self.draw_page(style, arrangement, std::slice::from_ref(owner));
                plans.push(SheetPlan { arrangement, pitch: scrap.pitch });
            }
        }
        // The last of equals wins. That is landscape, which keeps the own fleet on the left.
        let best = plans.into_iter().max_by(|a, b| a.merit().total_cmp(&b.merit()));
        best.filter(|plan| plan.pitch >= SMALLEST_CELL)
    }

    /// A page for one owner, or for up to two if it is to be cut in halves.
    fn draw_page<'s>(
        &self,
        style: &Style<'s>,
        arrangement: GridArrangement,
        owners: &[SheetOwner],
    ) -> DrawnPage<'s> {
        let GridArrangement { way_up, grids_across } = arrangement;
        let (mut canvas, area) = style.empty_page(way_up);
        let [upper, lower] = halves(area);
        let player_areas = match self.layout {
            SheetLayout::Flat | SheetLayout::Bare => vec![area],
            SheetLayout::Halves => {
                canvas.line_across(FOLD_LINE, area, canvas.page.height / 2.0);
                vec![upper, lower]
            }
            SheetLayout::Screen => {
                let rules = self.rules_text(style, &owners[0]);
                let rules_fit = draw_screen(&mut canvas, style, area, &rules);
                if !rules_fit {
                    return DrawnPage { canvas, pitch: 0.0 };
                }
                vec![lower]
            }
        };
        let mut pitch: f64 = 0.0;
        for (owner, area) in owners.iter().zip(player_areas) {
            pitch = pitch.max(draw_player(&mut canvas, style, self, owner, area, grids_across));
        }
        DrawnPage { canvas, pitch }
    }
}

/// The upper half of a page's area, and the lower.
fn halves(area: Rect) -> [Rect; 2] {
    let gap = if area.height > TALL_AREA { WIDE_HALVES_GAP } else { HALVES_GAP };
    let halves = area.tiles(1, 2, gap);
    [halves[0], halves[1]]
}
