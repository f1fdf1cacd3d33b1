//! Finds a grid's four corner marks, and so undoes the perspective.

use itertools::{Itertools, iproduct};
use rxing::common::{PerspectiveTransform, Quadrilateral};

use super::codes::Code;
use super::photo::{Photo, Point};
use super::plane::quantile;
use crate::formats::Tag;

/// How many likely places of each mark are tried together.
const CANDIDATES: usize = 4;

/// Takes modules, from the top left of a QR code, to pixels anywhere on its page.
pub(super) struct View {
    transform: PerspectiveTransform,
    origin: Point,
    pitch: f32,
}

impl View {
    fn new(tag: &Tag, seen: [Point; 4]) -> Option<Self> {
        let quadrilateral =
            |corners: [Point; 4]| Quadrilateral(corners.map(|[x, y]| rxing::point(x, y)));
        let transform = PerspectiveTransform::quadrilateralToQuadrilateral(
            quadrilateral(mark_places(tag)),
            quadrilateral(seen),
        )
        .ok()?;
        Some(Self {
            transform,
            origin: tag.origin.map(|length| length as f32),
            pitch: tag.pitch as f32,
        })
    }

    #[inline]
    pub fn at(&self, [x, y]: Point) -> Point {
        let point = self.transform.transform_point(rxing::point(x, y));
        [point.x, point.y]
    }

    /// The pixel at a place given in cells from the grid's top left corner.
    #[inline]
    pub fn in_grid(&self, [across, down]: Point) -> Point {
        self.at([self.origin[0] + across * self.pitch, self.origin[1] + down * self.pitch])
    }

    /// Pixels to the cell, at a place in the grid, in the direction that has the fewest.
    pub fn resolution(&self, [across, down]: Point) -> f32 {
        let step = |to| distance(self.in_grid([across, down]), self.in_grid(to));
        step([across + 1.0, down]).min(step([across, down + 1.0]))
    }
}

fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Where the marks are printed, clockwise from the top left.
fn mark_places(tag: &Tag) -> [Point; 4] {
    let ([left, top], size) = (tag.origin.map(|start| start - Tag::MARK_OFFSET), tag.rules().size);
    let far = |near: f64, cells: usize| near + cells as f64 * tag.pitch + 2.0 * Tag::MARK_OFFSET;
    let (right, bottom) = (far(left, size.width()), far(top, size.height()));
    [[left, top], [right, top], [right, bottom], [left, bottom]]
        .map(|corner| corner.map(|length| length as f32))
}

/// How much a place looks like a mark of this scale: a dot, a light gap, a ring and light around it.
fn likeness(light: impl Fn(Point) -> f32, scale: f32) -> f32 {
    const D: f32 = std::f32::consts::FRAC_1_SQRT_2;
    const WAYS: [Point; 8] =
        [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [D, D], [-D, D], [D, -D], [-D, -D]];
    let [dot, inside, outside] = Tag::MARK_RADII.map(|radius| radius as f32 * scale);
    let centre = light([0.0, 0.0]);
    let (mut weakest, mut sum) = (f32::MAX, 0.0);
    for way in WAYS {
        let at = |radius: f32| light(way.map(|step| step * radius));
        let around = at(outside + scale);
        if centre > 0.85 * around {
            return 0.0;
        }
        let (gap, ring) = (at(dot.midpoint(inside)), at(inside.midpoint(outside)));
        let contrast = (around - ring).min(2.0 * (gap - centre) + 0.15 * around) / around.max(1.0);
        (weakest, sum) = (weakest.min(contrast), sum + contrast + (gap - ring) / around.max(1.0));
    }
    if weakest > 0.08 { sum / 8.0 + weakest } else { 0.0 }
}

/// The likeliest places of one mark. The further it is from the code, the wider the search.
fn candidates(photo: &Photo, code: &Code, place: Point) -> Vec<(f32, Point)> {
    let from_code = distance(place, [code.side / 2.0; 2]);
    let reach = (2.0 * (5.0 + (0.14 + 0.0008 * from_code) * from_code)) as i32;
    let score = |[x, y]: Point| {
        let light = |[right, down]: Point| photo.at(code.near.at([x + right, y + down]));
        let scales: &[f32] = if from_code < 60.0 { &[1.0] } else { &[1.0, 0.82, 1.2] };
        scales.iter().map(|&scale| likeness(light, scale)).fold(0.0, f32::max)
    };
    let steps = iproduct!(-reach..=reach, -reach..=reach)
        .filter(|(right, down)| right * right + down * down <= reach * reach);
    let points =
        steps.map(|(right, down)| [place[0] + right as f32 / 2.0, place[1] + down as f32 / 2.0]);
    let outside_code =
        |point: &Point| point.iter().any(|&length| length < -1.0 || length > code.side + 1.0);
    let points = points.filter(|point| {
        outside_code(point) && photo.holds(code.near.at(*point), 2.0 * code.near.scale())
    });
    let scored = points
        .map(|point| (score(point), point))
        .filter(|(score, _)| *score > 0.0)
        .sorted_by(|a, b| b.0.total_cmp(&a.0));
    let mut best: Vec<(f32, Point)> = Vec::new();
    for (score, point) in scored {
        if best.len() < 2 * CANDIDATES
            && best.iter().all(|&(_, other)| distance(point, other) > 4.0)
        {
            best.push((score, point));
        }
    }
    // Of two that look alike, the nearer is the likelier; the other may be the next grid's.
    let merit =
        |&(score, point): &(f32, Point)| score - 0.5 * distance(point, place) / reach as f32;
    best.into_iter()
        .k_largest_by(CANDIDATES, |a, b| merit(a).total_cmp(&merit(b)))
        .map(|(score, point)| (score, code.near.at(point)))
        .collect()
}

/// How well the grid's border lies where a view puts it: dark there, and light just outside.
fn border_contrast(photo: &Photo, view: &View, tag: &Tag) -> f32 {
    let (width, height, module) =
        (tag.rules().size.width() as f32, tag.rules().size.height() as f32, 1.0 / tag.pitch as f32);
    // Near the corners, where even a curled page is held by the marks.
    let probes = iproduct!([0.1, 0.25, 0.4, 0.6], [false, true], [false, true], [false, true]).map(
        |(along, right, bottom, across): (f32, _, _, _)| {
            let (x, y) = (if right { width } else { 0.0 }, if bottom { height } else { 0.0 });
            let (inward_x, inward_y) =
                (if right { -1.0 } else { 1.0 }, if bottom { -1.0 } else { 1.0 });
            let light = |out: f32| {
                photo.at(view.in_grid(if across {
                    [x + inward_x * along, y - inward_y * out * module]
                } else {
                    [x - inward_x * out * module, y + inward_y * along]
                }))
            };
            1.0 - [-0.6, 0.0, 0.6].map(light).into_iter().fold(f32::MAX, f32::min)
                / light(1.7).max(light(-1.7)).max(light(8.0)).max(1.0)
        },
    );
    quantile(probes, 0.15)
}

/// The view in which the marks, the code and the grid's border all agree, if there is one.
pub(super) fn register(photo: &Photo, code: &Code) -> Option<View> {
    let marks = mark_places(&code.tag).map(|place| candidates(photo, code, place));
    let views = marks.iter().multi_cartesian_product().filter_map(|marks| {
        let view = View::new(&code.tag, [0, 1, 2, 3].map(|corner| marks[corner].1))?;
        let miss = code
            .finders()
            .into_iter()
            .map(|finder| distance(view.at(finder), code.near.at(finder)))
            .fold(0.0, f32::max)
            / code.near.scale();
        let contrast = (miss < 7.0)
            .then(|| border_contrast(photo, &view, &code.tag))
            .filter(|&contrast| contrast > 0.12)?;
        Some((contrast - 0.03 * miss + 0.1 * marks.iter().map(|mark| mark.0).sum::<f32>(), view))
    });
    views.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, view)| view)
}
