//! The map between a flat page and the same page seen at an angle.

use rxing::common::{PerspectiveTransform, Quadrilateral};

use super::point::Point;

pub(super) struct Perspective(PerspectiveTransform);

impl Perspective {
    /// The map that takes each corner of `from` to the same corner of `to`, if there is one.
    pub fn between(from: [Point; 4], to: [Point; 4]) -> Option<Self> {
        let from = quadrilateral(from);
        let to = quadrilateral(to);
        PerspectiveTransform::quadrilateralToQuadrilateral(from, to).ok().map(Self)
    }

    #[inline]
    pub fn at(&self, point: Point) -> Point {
        let mapped = self.0.transform_point(rxing::point(point.x, point.y));
        Point::new(mapped.x, mapped.y)
    }
}

fn quadrilateral(corners: [Point; 4]) -> Quadrilateral {
    Quadrilateral(corners.map(|corner| rxing::point(corner.x, corner.y)))
}
