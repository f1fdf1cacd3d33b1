//! Searches a photo for one of the round marks at a grid's corners.
//!
//! Lengths are in modules. The thresholds and weights were tuned on the simulator.

use std::f32::consts::FRAC_1_SQRT_2;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::code::Code;
use super::photo::Photo;
use super::point::Point;
use crate::error::Result;
use crate::formats::Tag;
use crate::limits::Deadline;

/// A place in the photo at which a mark may be.
pub(super) struct MarkCandidate {
    pub pixel: Point,
    /// How much it looks like a mark; above 0.
    pub likeness: f32,
}

/// A place that looks like a mark, in modules from the code's corner.
struct LikelySpot {
    place: Point,
    likeness: f32,
}

/// How many likely places of each mark are tried together.
const CANDIDATES: usize = 4;
/// How many are chosen by their looks alone, before their distance counts too.
const SHORTLIST: usize = 2 * CANDIDATES;
/// Spots that are no further apart than this are the same mark.
const SAME_MARK: f32 = 4.0;
/// The likeness that a spot loses for each module that it is off, divided by the search's steps.
const DISTANCE_PENALTY: f32 = 0.5;

/// The likeliest places of the mark that is printed at `expected`.
pub(super) fn candidates(
    photo: &Photo,
    code: &Code,
    expected: Point,
    deadline: Deadline,
) -> Result<Vec<MarkCandidate>> {
    let search = SearchDisc::new(code, expected);
    let shortlist = best_apart(search.spots(photo, deadline)?);
    // Of two that look alike, the nearer is the likelier; the other may be the next grid's.
    let merit = |spot: &LikelySpot| {
        spot.likeness - DISTANCE_PENALTY * spot.place.distance(expected) / search.steps as f32
    };
    Ok(shortlist
        .into_iter()
        .k_largest_by(CANDIDATES, |a, b| merit(a).total_cmp(&merit(b)))
        .map(|spot| MarkCandidate { pixel: code.nearby.at(spot.place), likeness: spot.likeness })
        .collect())
}

/// The spots that look most like a mark, of which no two are the same mark.
fn best_apart(mut spots: Vec<LikelySpot>) -> Vec<LikelySpot> {
    spots.sort_by(|a, b| b.likeness.total_cmp(&a.likeness));
    let mut best: Vec<LikelySpot> = Vec::new();
    for spot in spots {
        if best.len() == SHORTLIST {
            break;
        }
        if best.iter().all(|other| spot.place.distance(other.place) > SAME_MARK) {
            best.push(spot);
        }
    }
    best
}

/// The code's map is the less right the further it is taken. So the radius of a search is a least
/// one, and a share of the distance from the code, which share itself grows with each module.
const LEAST_RADIUS: f32 = 5.0;
const RADIUS_SHARE: f32 = 0.14;
const RADIUS_SHARE_GROWTH: f32 = 0.0008;
const STEPS_PER_MODULE: f32 = 2.0;
/// From this far from the code, perspective may have made a mark smaller or bigger, so each of
/// `FAR_SCALES` is tried.
const FAR_FROM_CODE: f32 = 60.0;
const FAR_SCALES: [f32; 3] = [1.0, 0.82, 1.2];
/// No mark is looked for this near to the code, or this near to the photo's edge.
const CODE_MARGIN: f32 = 1.0;
const EDGE_MARGIN: f32 = 2.0;

/// The disc in which one mark is looked for.
struct SearchDisc<'a> {
    code: &'a Code,
    centre: Point,
    /// The radius, in steps. Its square need not fit in 32 bits.
    steps: i64,
    /// The sizes of mark that are tried, as multiples of the printed one.
    scales: &'static [f32],
}

impl<'a> SearchDisc<'a> {
    fn new(code: &'a Code, centre: Point) -> Self {
        let from_code = centre.distance(code.centre());
        let radius = LEAST_RADIUS + (RADIUS_SHARE + RADIUS_SHARE_GROWTH * from_code) * from_code;
        let scales: &[f32] = if from_code < FAR_FROM_CODE { &[1.0] } else { &FAR_SCALES };
        Self { code, centre, steps: (STEPS_PER_MODULE * radius) as i64, scales }
    }

    /// Every place in the disc that looks at all like a mark.
    fn spots(&self, photo: &Photo, deadline: Deadline) -> Result<Vec<LikelySpot>> {
        let steps = self.steps;
        let edge_margin = EDGE_MARGIN * self.code.pixels_per_module();
        let steps_down = self.steps_within(photo, |way| way.y);
        let mut spots = Vec::new();
        for right in self.steps_within(photo, |way| way.x) {
            deadline.check()?;
            for down in steps_down.clone() {
                if right * right + down * down > steps * steps {
                    continue;
                }
                let place = self.centre + Point::new(right as f32, down as f32) / STEPS_PER_MODULE;
                if self.is_on_code(place) || !photo.holds(self.code.nearby.at(place), edge_margin) {
                    continue;
                }
                let likeness = self.likeness_at(photo, place);
                if likeness > 0.0 {
                    spots.push(LikelySpot { place, likeness });
                }
            }
        }
        Ok(spots)
    }

    /// The steps from the centre, along one axis, that are in the disc and may be in the photo. A
    /// code can claim a grid of any size, so it is the photo that bounds the work.
    fn steps_within(&self, photo: &Photo, along: impl Fn(Point) -> f32) -> RangeInclusive<i64> {
        let steps_to =
            |pixel| along(self.code.nearby.place_of(pixel) - self.centre) * STEPS_PER_MODULE;
        let to_corners = photo.corners().map(steps_to);
        let first = to_corners.into_iter().fold(f32::MAX, f32::min).floor() as i64;
        let last = to_corners.into_iter().fold(f32::MIN, f32::max).ceil() as i64;
        first.max(-self.steps)..=last.min(self.steps)
    }

    fn is_on_code(&self, place: Point) -> bool {
        let span = -CODE_MARGIN..=self.code.side + CODE_MARGIN;
        span.contains(&place.x) && span.contains(&place.y)
    }

    /// At the scale that fits best.
    fn likeness_at(&self, photo: &Photo, place: Point) -> f32 {
        let light = |offset: Point| photo.at(self.code.nearby.at(place + offset));
        self.scales.iter().map(|&scale| likeness(light, scale)).fold(0.0, f32::max)
    }
}

/// The ways out from its centre along which a mark is probed.
const RAYS: [Point; 8] = [
    Point::new(1.0, 0.0),
    Point::new(0.0, 1.0),
    Point::new(-1.0, 0.0),
    Point::new(0.0, -1.0),
    Point::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Point::new(-FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Point::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
    Point::new(-FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
];
/// A dot has at most this share of the paper's light.
const LIGHTEST_DOT: f32 = 0.85;
/// Blur fills the narrow gap between dot and ring. So the gap's contrast counts this many times,
/// and it is granted this share of the paper's light besides.
const GAP_WEIGHT: f32 = 2.0;
const GAP_ALLOWANCE: f32 = 0.15;
/// Along every ray, a mark has more contrast than this share of the paper's light.
const LEAST_CONTRAST: f32 = 0.08;

/// How much a place looks like a mark of this scale: a dot, a light gap, a ring and paper around
/// it. 0 if not at all. `light` takes a way from the place.
fn likeness(light: impl Fn(Point) -> f32, scale: f32) -> f32 {
    let [dot, inside, outside] = Tag::MARK_RADII.map(|radius| radius as f32 * scale);
    let centre = light(Point::ZERO);
    let mut weakest = f32::MAX;
    let mut sum = 0.0;
    for ray in RAYS {
        // One module outside the ring.
        let paper = light(ray * (outside + scale));
        if centre > LIGHTEST_DOT * paper {
            return 0.0;
        }
        let gap = light(ray * dot.midpoint(inside));
        let ring = light(ray * inside.midpoint(outside));
        let dot_contrast = GAP_WEIGHT * (gap - centre) + GAP_ALLOWANCE * paper;
        let contrast = (paper - ring).min(dot_contrast) / paper.max(1.0);
        weakest = weakest.min(contrast);
        sum += contrast;
        sum += (gap - ring) / paper.max(1.0);
    }
    if weakest > LEAST_CONTRAST { sum / RAYS.len() as f32 + weakest } else { 0.0 }
}
