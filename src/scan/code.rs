//! A QR code as it lies in a photo, which gives a first guess at where its grid is.

use super::point::Point;
use crate::formats::Tag;

/// From a code's edge to the centre of a finder pattern, which is seven modules wide.
const FINDER_INSET: f32 = 3.5;

pub(super) struct Code {
    pub tag: Tag,
    pub text: String,
    /// The modules along one side.
    pub side: f32,
    /// Takes modules, from the code's top left, to pixels; right only near the code.
    pub nearby: Affine,
}

impl Code {
    /// The pixel at the top left corner.
    pub fn corner(&self) -> Point {
        self.nearby.at(Point::ZERO)
    }

    /// In modules.
    pub fn centre(&self) -> Point {
        Point::diagonal(self.side / 2.0)
    }

    /// The centres of the finder patterns, in modules.
    pub fn finders(&self) -> [Point; 3] {
        let near = FINDER_INSET;
        let far = self.side - FINDER_INSET;
        [Point::new(near, far), Point::new(near, near), Point::new(far, near)]
    }

    pub fn pixels_per_module(&self) -> f32 {
        let Affine { right, down, .. } = self.nearby;
        let area = (right.x * down.y - right.y * down.x).abs();
        area.sqrt()
    }
}

/// A map from modules to pixels that knows nothing of perspective.
#[derive(Clone, Copy)]
pub(super) struct Affine {
    origin: Point,
    /// One module to the right, in pixels.
    right: Point,
    /// One module down, in pixels.
    down: Point,
}

impl Affine {
    /// Through three corners of a code that has `side` modules. The fourth has no finder pattern,
    /// and is less sure.
    pub fn through([top_left, top_right, bottom_left]: [Point; 3], side: f32) -> Self {
        Self {
            origin: top_left,
            right: (top_right - top_left) / side,
            down: (bottom_left - top_left) / side,
        }
    }

    /// The place, in modules, that this map takes to a pixel.
    pub fn place_of(&self, pixel: Point) -> Point {
        let Self { origin, right, down } = *self;
        let way = pixel - origin;
        let area = right.x * down.y - right.y * down.x;
        Point::new(way.x * down.y - way.y * down.x, right.x * way.y - right.y * way.x) / area
    }

    #[inline]
    pub fn at(&self, point: Point) -> Point {
        self.origin + self.right * point.x + self.down * point.y
    }
}
