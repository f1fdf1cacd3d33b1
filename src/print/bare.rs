//! A page that is cropped to one grid and its fleet, for an editor to place.

use super::board::Board;
use super::canvas::Canvas;
use super::checklist::{Checklist, FleetLook};
use super::geometry::Rect;
use super::placed_grid::PlacedGrid;
use super::style::Style;
use crate::rules::Rules;

/// The side of a cell, and of one in large print.
const PITCH: f64 = 8.0;
const LARGE_PITCH: f64 = 12.0;
/// The cells of the fleet and the gap above it, as shares of that.
const FLEET_SHARE: f64 = 0.6;
const GAP_SHARE: f64 = 0.3;
/// The blank edge of the page.
const MARGIN: f64 = 1.5;

/// The page with the fleet drawn on it, and the place for the grid above that.
pub(super) fn bare_page<'a>(
    style: &Style<'a>,
    board: &Board,
    rules: &Rules,
    look: FleetLook,
) -> (Canvas<'a>, PlacedGrid) {
    let pitch = if style.large_print { LARGE_PITCH } else { PITCH };
    let extent = board.extent(pitch);
    let room = extent.width - board.insets(pitch).left;
    let fleet = Checklist::new(style.fonts, rules, look, FLEET_SHARE * pitch, room);
    let fleet_top = MARGIN + extent.height + GAP_SHARE * pitch;
    let width = extent.width + 2.0 * MARGIN;
    let mut canvas = Canvas::new(style.fonts, width, fleet_top + fleet.height + MARGIN);
    let grid = board.place(Rect::new(MARGIN, MARGIN, extent.width, extent.height), pitch);
    fleet.draw(&mut canvas, [grid.area.x, fleet_top]);
    (canvas, grid)
}
