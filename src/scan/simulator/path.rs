//! The way that a pen takes, as points joined by straight lines, and the frames that it is put in.

use itertools::Itertools;

use crate::board::Cell;
use crate::scan::point::Point;

pub type Path = Vec<Point>;

pub fn centre_of(cell: Cell) -> Point {
    Point::new(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

/// By an angle in radians, about the origin.
pub fn turned(point: Point, angle: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    Point::new(point.x * cos - point.y * sin, point.x * sin + point.y * cos)
}

pub fn length_of(path: &[Point]) -> f32 {
    path.iter().tuple_windows().map(|(from, &to)| from.distance(to)).sum()
}

/// The top left and bottom right of the box around some points.
pub fn bounds<'a>(points: impl IntoIterator<Item = &'a Point>) -> (Point, Point) {
    let nowhere = (Point::diagonal(f32::MAX), Point::diagonal(f32::MIN));
    points.into_iter().fold(nowhere, |(least, most), point| {
        (
            Point::new(least.x.min(point.x), least.y.min(point.y)),
            Point::new(most.x.max(point.x), most.y.max(point.y)),
        )
    })
}

/// With a point at every `step` along it, and at its start.
pub fn stepped(path: &[Point], step: f32) -> Path {
    let mut points = Vec::new();
    let mut along = 0.0;
    for (&from, &to) in path.iter().tuple_windows() {
        let length = from.distance(to).max(f32::EPSILON);
        while along < length {
            points.push(from + (to - from) * (along / length));
            along += step;
        }
        along -= length;
    }
    points
}

/// With every corner cut twice, which makes a curve of it.
pub fn rounded(path: &[Point]) -> Path {
    let cut = |path: &[Point]| {
        let mut points = vec![path[0]];
        for (&from, &to) in path.iter().tuple_windows() {
            points.extend([from + (to - from) * 0.25, from + (to - from) * 0.75]);
        }
        points.extend(path.last());
        points
    };
    cut(&cut(path))
}

/// A straight run of cells. In it, x goes along and y across, both from its middle.
#[derive(Clone, Copy)]
pub struct Run {
    pub middle: Point,
    pub angle: f32,
    /// From the middle to the centre of the last cell.
    pub reach: f32,
}

impl Run {
    pub fn of_cell(cell: Cell) -> Self {
        Self { middle: centre_of(cell), angle: 0.0, reach: 0.0 }
    }

    /// `None` if the cells, which are in order, are not in one line.
    pub fn through(cells: &[Cell]) -> Option<Self> {
        let steps = cells.iter().tuple_windows().map(|(&a, &b)| centre_of(b) - centre_of(a));
        let first = centre_of(cells[0]);
        let way = centre_of(*cells.last()?) - first;
        let reach = way.distance(Point::ZERO) / 2.0;
        steps.collect_vec().iter().all_equal().then(|| Self {
            middle: first + way / 2.0,
            angle: way.y.atan2(way.x),
            reach,
        })
    }

    pub fn place(&self, path: &[Point]) -> Path {
        path.iter().map(|&point| self.middle + turned(point, self.angle)).collect()
    }
}
