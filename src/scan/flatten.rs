//! Straightens a grid and evens its light. The printed lines show how the paper is bent.
//!
//! The reaches were tuned on the simulator.

use itertools::{Itertools, iproduct};

use super::darkness::darkness;
use super::flat::{CELL, Flat, MARGIN, ink_radius};
use super::lines::{Sighting, shows_its_lines, sightings};
use super::photo::Photo;
use super::point::Point;
use super::quantile::median;
use super::side::Side;
use super::view::View;
use crate::board::{Axis, Cell, Size};
use crate::rules::Variant;

/// How far from its place each round looks for a line, in pixels: widely, then closely.
const ROUND_REACHES: [usize; 2] = [14, 6];
/// The most samples of the photo along each side of a flat pixel.
const MOST_DETAIL: f32 = 3.0;

/// `None` if the printed lines do not show where they should. `widest_ink` is the most cells across
/// that a block of ink may be, and still not be taken for a shadow.
pub(super) fn flatten(
    photo: &Photo,
    view: &View,
    size: Size,
    widest_ink: usize,
    variant: Variant,
) -> Option<Flat> {
    let mut bend = Bend::none(size);
    for reach in ROUND_REACHES {
        let flat = unbent(photo, view, &bend, widest_ink, variant);
        bend.follow(&sightings(&flat, reach));
    }
    let flat = unbent(photo, view, &bend, widest_ink, variant);
    shows_its_lines(&flat).then_some(flat)
}

/// The grid, straightened as far as its bend is known.
fn unbent(photo: &Photo, view: &View, bend: &Bend, widest_ink: usize, variant: Variant) -> Flat {
    let size = bend.size;
    let width = (size.width() + 2 * MARGIN) * CELL;
    let height = (size.height() + 2 * MARGIN) * CELL;
    let photo_pixels_per_pixel = view.pixels_per_cell(Point::ZERO) / CELL as f32;
    let detail = photo_pixels_per_pixel.round().clamp(1.0, MOST_DETAIL) as usize;
    let light = photo.warped(width, height, detail, |pixel| {
        let place = pixel / CELL as f32 - Point::diagonal(MARGIN as f32);
        view.in_grid(bend.at(place))
    });
    Flat { size, dark: darkness(&light, ink_radius(widest_ink, CELL)), light, variant }
}

/// How far each crossing of the grid is from where the view puts it, in cells. A crossing is known
/// by the cell whose top left corner it is.
struct Bend {
    size: Size,
    /// Row by row.
    shifts: Vec<Point>,
}

impl Bend {
    fn none(size: Size) -> Self {
        Self { size, shifts: vec![Point::ZERO; (size.width() + 1) * (size.height() + 1)] }
    }

    /// Where a place of the grid truly is, by the shifts of the four crossings around it.
    #[inline]
    fn at(&self, place: Point) -> Point {
        let col = (place.x.max(0.0) as usize).min(self.size.width() - 1);
        let row = (place.y.max(0.0) as usize).min(self.size.height() - 1);
        let right = (place.x - col as f32).clamp(0.0, 1.0);
        let down = (place.y - row as f32).clamp(0.0, 1.0);
        let shift_on_line = |row: usize| {
            let left = row * (self.size.width() + 1) + col;
            self.shifts[left] * (1.0 - right) + self.shifts[left + 1] * right
        };
        let shift = shift_on_line(row) * (1.0 - down) + shift_on_line(row + 1) * down;
        place + shift
    }

    /// Moves each crossing to where the lines near it were seen.
    fn follow(&mut self, sightings: &[Sighting]) {
        let crossings = iproduct!(0..=self.size.height(), 0..=self.size.width());
        for (shift, (row, col)) in self.shifts.iter_mut().zip(crossings) {
            let crossing = Cell::new(row, col);
            shift.x += offset_near(crossing, Axis::Col, sightings);
            shift.y += offset_near(crossing, Axis::Row, sightings);
        }
    }
}

/// A side is near a crossing if its line is within so many lines of it, and its middle within so
/// many half cells along that line.
const NEAR_LINES: usize = 3;
const NEAR_HALF_CELLS: usize = 3;
/// A crossing with fewer lines seen near it than this stays where it is.
const FEWEST_SIGHTINGS: usize = 3;

/// How far off the lines of `axis` are around a crossing: the median, so that pen strokes count for
/// little.
fn offset_near(crossing: Cell, axis: Axis, sightings: &[Sighting]) -> f32 {
    let offsets = sightings
        .iter()
        .filter(|sighting| sighting.side.axis == axis && is_near(sighting.side, crossing))
        .filter_map(|sighting| sighting.offset)
        .collect_vec();
    if offsets.len() < FEWEST_SIGHTINGS { 0.0 } else { median(offsets) }
}

fn is_near(side: Side, crossing: Cell) -> bool {
    let lines = side.line.abs_diff(side.axis.of(crossing));
    let half_cells = (2 * side.along + 1).abs_diff(2 * side.axis.other().of(crossing));
    lines <= NEAR_LINES && half_cells <= NEAR_HALF_CELLS
}
