//! Where each place of a flat page lies in its photo, given where four corner marks do.

use super::perspective::Perspective;
use super::point::Point;
use crate::formats::Tag;

/// Takes modules, from the top left of a QR code, to pixels anywhere on its page.
pub(super) struct View {
    perspective: Perspective,
    /// The grid's top left corner, in modules.
    origin: Point,
    /// The side of a cell, in modules.
    pitch: f32,
}

impl View {
    /// `seen` are the pixels of the corner marks, in the order of [`mark_places`].
    pub fn new(tag: &Tag, seen: [Point; 4]) -> Option<Self> {
        Some(Self {
            perspective: Perspective::between(mark_places(tag), seen)?,
            origin: Point::from_lengths(tag.origin),
            pitch: tag.pitch as f32,
        })
    }

    /// The pixel at a place given in modules from the code's top left corner.
    #[inline]
    pub fn at(&self, place: Point) -> Point {
        self.perspective.at(place)
    }

    /// The pixel at a place given in cells from the grid's top left corner.
    #[inline]
    pub fn in_grid(&self, place: Point) -> Point {
        self.at(self.origin + place * self.pitch)
    }

    /// At a place in the grid, in the direction that has the fewest.
    pub fn pixels_per_cell(&self, place: Point) -> f32 {
        let here = self.in_grid(place);
        let right = self.in_grid(Point::new(place.x + 1.0, place.y));
        let below = self.in_grid(Point::new(place.x, place.y + 1.0));
        here.distance(right).min(here.distance(below))
    }
}

/// Where the corner marks are printed, in modules, clockwise from the top left.
pub(super) fn mark_places(tag: &Tag) -> [Point; 4] {
    let size = tag.rules().size;
    let [left, top] = tag.origin.map(|start| start - Tag::NEAR_MARKS);
    let far =
        |near: f64, cells: usize| near + Tag::NEAR_MARKS + cells as f64 * tag.pitch + tag.far_marks;
    let right = far(left, size.width());
    let bottom = far(top, size.height());
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(Point::from_lengths)
}
