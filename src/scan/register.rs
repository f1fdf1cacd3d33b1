//! Chooses a grid's four corner marks from the candidates, and so undoes the perspective.
//!
//! The thresholds and weights were tuned on the simulator.

use itertools::Itertools;

use super::code::Code;
use super::corner_marks::{MarkCandidate, candidates};
use super::photo::Photo;
use super::point::Point;
use super::quantile::quantile;
use super::view::{View, mark_places};
use crate::board::{Axis, Size};
use crate::error::Result;
use crate::formats::Tag;
use crate::limits::Deadline;

/// A view must put each of the code's finder patterns nearer than this to where it is, in modules.
const GREATEST_MISS: f32 = 7.0;
/// A view must find the border darker than its paper by more than this share.
const LEAST_BORDER_CONTRAST: f32 = 0.12;
/// A view's merit is its border's contrast, less so much for each module of miss, and so much more
/// for each unit of its marks' likeness.
const MISS_PENALTY: f32 = 0.03;
const LIKENESS_WEIGHT: f32 = 0.1;

struct RatedView {
    view: View,
    merit: f32,
}

/// The view in which the marks, the code and the grid's border all agree, if there is one.
pub(super) fn register(photo: &Photo, code: &Code, deadline: Deadline) -> Result<Option<View>> {
    let mut corners = Vec::new();
    for place in mark_places(&code.tag) {
        corners.push(candidates(photo, code, place, deadline)?);
    }
    let choices = corners.iter().multi_cartesian_product();
    let views = choices.filter_map(|marks| rate(photo, code, &marks));
    let best = views.max_by(|a, b| a.merit.total_cmp(&b.merit));
    Ok(best.map(|best| best.view))
}

/// The view through one candidate for each corner, unless the code or the border belies it.
fn rate(photo: &Photo, code: &Code, marks: &[&MarkCandidate]) -> Option<RatedView> {
    let view = View::new(&code.tag, marks.iter().map(|mark| mark.pixel).collect_array()?)?;
    let miss = finder_miss(code, &view);
    let fits_code = miss < GREATEST_MISS;
    if !fits_code {
        return None;
    }
    let contrast = border_contrast(photo, &view, &code.tag);
    let likeness: f32 = marks.iter().map(|mark| mark.likeness).sum();
    let merit = contrast - MISS_PENALTY * miss + LIKENESS_WEIGHT * likeness;
    (contrast > LEAST_BORDER_CONTRAST).then_some(RatedView { view, merit })
}

/// How far a view puts a finder pattern from where it is, at the worst, in modules.
fn finder_miss(code: &Code, view: &View) -> f32 {
    let misses = code.finders().map(|finder| view.at(finder).distance(code.nearby.at(finder)));
    misses.into_iter().fold(0.0, f32::max) / code.pixels_per_module()
}

/// How far from a corner the border is probed, in cells. So near it, even a curled page is held by
/// the marks.
const PROBE_DISTANCES: [f32; 4] = [0.1, 0.25, 0.4, 0.6];
/// Where a probe looks for the line, and where for paper, in modules outside the border.
const LINE_OFFSETS: [f32; 3] = [-0.6, 0.0, 0.6];
const PAPER_OFFSETS: [f32; 3] = [1.7, -1.7, 8.0];
/// The quantile of the probes that counts: all but a few must find the border.
const PROBE_QUANTILE: f32 = 0.15;

/// How well the grid's border lies where a view puts it: dark there, and light beside it.
fn border_contrast(photo: &Photo, view: &View, tag: &Tag) -> f32 {
    let cells_per_module = 1.0 / tag.pitch as f32;
    let mut contrasts = Vec::new();
    for along in PROBE_DISTANCES {
        for corner in GridCorner::all(tag.rules().size) {
            for axis in Axis::BOTH {
                let light = |modules_out: f32| {
                    let place = corner.beside_border(axis, along, modules_out * cells_per_module);
                    photo.at(view.in_grid(place))
                };
                let line = LINE_OFFSETS.map(light).into_iter().fold(f32::MAX, f32::min);
                let paper = PAPER_OFFSETS.map(light).into_iter().fold(1.0, f32::max);
                contrasts.push(1.0 - line / paper);
            }
        }
    }
    quantile(contrasts, PROBE_QUANTILE)
}

/// A corner of the grid. Lengths are in cells.
struct GridCorner {
    place: Point,
    /// One cell into the grid, both ways.
    inward: Point,
}

impl GridCorner {
    fn all(size: Size) -> [Self; 4] {
        let width = size.width() as f32;
        let height = size.height() as f32;
        [
            Self { place: Point::new(0.0, 0.0), inward: Point::new(1.0, 1.0) },
            Self { place: Point::new(0.0, height), inward: Point::new(1.0, -1.0) },
            Self { place: Point::new(width, 0.0), inward: Point::new(-1.0, 1.0) },
            Self { place: Point::new(width, height), inward: Point::new(-1.0, -1.0) },
        ]
    }

    /// The place so far `along` the border that runs with `axis`, and so far `out` of the grid.
    fn beside_border(&self, axis: Axis, along: f32, out: f32) -> Point {
        let Self { place, inward } = *self;
        match axis {
            Axis::Row => Point::new(place.x + inward.x * along, place.y - inward.y * out),
            Axis::Col => Point::new(place.x - inward.x * out, place.y + inward.y * along),
        }
    }
}
