//! One way to put a sheet on paper, and the pages that it gives: whole, halved or folded.

use super::contents::{Sheet, SheetLayout, SheetOwner};
use super::grids::FleetSize;
use super::player::Player;
use super::screen::draw_screen;
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::guide::Guide;
use crate::print::overleaf::draw_overleaf;
use crate::print::page::FOLD_LINE;
use crate::print::style::{Style, WayUp};
use crate::words::Reader;

/// The gap between the two halves of a page.
const HALVES_GAP: f64 = 7.0;
const NARROW_HALVES_GAP: f64 = 2.0;
/// On half a page, the youngest get words of this many times the usual size.
const BEGINNERS_HALF_PAGE_SCALE: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GuidePlace {
    WithGrids,
    Overleaf,
}

#[derive(Clone, Copy)]
pub(super) struct Design<'a> {
    pub sheet: &'a Sheet<'a>,
    pub style: Style<'a>,
    /// Whether what stands round the grids keeps its usual size, though the guide is in large print.
    pub is_partly_large: bool,
    /// Whether two halves are as close as can be, to leave their cells more room.
    pub is_squeezed: bool,
    pub way_up: WayUp,
    /// How many grids stand side by side.
    pub grids_across: usize,
    pub guide_place: GuidePlace,
    pub fleet_size: FleetSize,
    /// `None` if there is no QR code.
    pub qr_side: Option<f64>,
}

impl<'a> Design<'a> {
    /// The page for one owner, or for up to two if it is to be cut in halves, and the side of its
    /// cells. That is 0 if something does not fit.
    pub fn draw_front(&self, guide: &Guide, owners: &[SheetOwner]) -> (Canvas<'a>, f64) {
        let (mut canvas, area) = self.style.empty_page(self.way_up);
        let mut guide = Some(guide).filter(|_| self.guide_place == GuidePlace::WithGrids);
        let mut player_areas = self.leaves(&mut canvas, area);
        if self.sheet.layout == SheetLayout::Screen {
            if !draw_screen(&mut canvas, &self.style, area, guide.take()) {
                return (canvas, 0.0);
            }
            player_areas = vec![self.halves(area)[1]];
        }
        let round_grids =
            if self.is_partly_large { self.style.in_usual_print() } else { self.style };
        let style = &self.players_style(&round_grids);
        let Self { sheet, grids_across, fleet_size, qr_side, .. } = *self;
        let mut pitch = f64::MAX;
        for (owner, area) in owners.iter().zip(player_areas) {
            let player = Player { style, sheet, owner, guide, grids_across, fleet_size, qr_side };
            pitch = pitch.min(player.draw(&mut canvas, area));
        }
        (canvas, pitch)
    }

    /// The page that has the guide for each player of a front. `None` if that does not fit.
    pub fn draw_back(&self, guide: &Guide) -> Option<Canvas<'a>> {
        let (mut canvas, area) = self.style.empty_page(self.way_up);
        let style = self.players_style(&self.style);
        for leaf in self.leaves(&mut canvas, area) {
            if !draw_overleaf(&mut canvas, &style, guide, leaf) {
                return None;
            }
        }
        Some(canvas)
    }

    /// The parts that a page is cut into. Draws the line between them.
    fn leaves(&self, canvas: &mut Canvas, area: Rect) -> Vec<Rect> {
        if self.sheet.layout != SheetLayout::Halves {
            return vec![area];
        }
        canvas.line_across(FOLD_LINE, area, area.centre_y());
        self.halves(area)
    }

    /// The upper half of a page's area, and the lower.
    fn halves(&self, area: Rect) -> Vec<Rect> {
        area.tiles(1, 2, if self.is_squeezed { NARROW_HALVES_GAP } else { HALVES_GAP })
    }

    /// The style within one player's part of a page.
    fn players_style<'s>(&self, style: &Style<'s>) -> Style<'s> {
        match (self.sheet.reader(), self.sheet.layout) {
            _ if style.large_print => *style,
            (Reader::Anyone, SheetLayout::Flat) => *style,
            (Reader::Anyone, _) => style.on_half_page(),
            (Reader::Beginner, SheetLayout::Flat) => style.for_beginners(),
            (Reader::Beginner, _) => style.scaled(BEGINNERS_HALF_PAGE_SCALE),
        }
    }
}
