//! Finds the printed lines in a flat grid, and says whether enough of them show.
//!
//! The thresholds were tuned on the simulator.

use std::ops::Range;

use itertools::Itertools;

use super::flat::{CELL, Flat};
use super::side::Side;
use crate::rules::Variant;

/// What was seen of the printed line along one side.
pub(super) struct Sighting {
    pub side: Side,
    /// How far below or right of its place the line is, in cells; `None` if none shows.
    pub offset: Option<f32>,
}

/// Looks for the line of every side, within `reach` pixels of its place.
pub(super) fn sightings(flat: &Flat, reach: usize) -> Vec<Sighting> {
    Side::all(flat.size)
        .map(|side| Sighting { side, offset: line_offset(flat, side, reach) })
        .collect()
}

/// The pixels along a side at which its line is looked for: the middle half, clear of crossings.
const MIDDLE: Range<isize> = CELL as isize / 4..3 * CELL as isize / 4;
/// Among Retrograde pieces it is looked for along all of the side. Their outlines are as dark as the
/// line, but two thirds as long at the most.
const WHOLE_SIDE: Range<isize> = 0..CELL as isize;
/// Among Digital's digits it is looked for past them. In a big cell, the stem of a 1 outweighs the line.
const PAST_DIGIT: Range<isize> = CELL as isize / 2..9 * CELL as isize / 10;
/// A line is taken to be two pixels wide, and to have paper this many pixels from each of them.
const TO_PAPER: usize = 3;
/// A line is darker than that paper by more than this.
const FAINTEST_LINE: f32 = 0.025;
/// Keeps a division by the contrast away from zero.
const LEAST_DIVISOR: f32 = 0.01;

fn line_offset(flat: &Flat, side: Side, reach: usize) -> Option<f32> {
    let half_width = (reach + 1 + TO_PAPER) as isize;
    let profile =
        (-half_width..half_width).map(|across| mean_darkness(flat, side, across)).collect_vec();
    // A line has paper on both sides, which the edge of a filled ship has not.
    let contrast = |first: usize| {
        let second = first + 1;
        let paper = profile[first - TO_PAPER].max(profile[second + TO_PAPER]);
        profile[first].midpoint(profile[second]) - paper
    };
    let firsts = TO_PAPER..profile.len() - 1 - TO_PAPER;
    let best = firsts.max_by(|&a, &b| contrast(a).total_cmp(&contrast(b)))?;
    let between_pixels = (best + 1) as isize - half_width;
    // The line's middle lies towards the darker of its two pixels.
    let lean = (profile[best + 1] - profile[best]) / (2.0 * contrast(best)).max(LEAST_DIVISOR);
    let pixels = between_pixels as f32 + lean.clamp(-0.5, 0.5);
    (contrast(best) > FAINTEST_LINE).then_some(pixels / CELL as f32)
}

/// The darkness `across` pixels from a side's line.
fn mean_darkness(flat: &Flat, side: Side, across: isize) -> f32 {
    let pixels = match flat.variant {
        Variant::Retrograde => WHOLE_SIDE,
        Variant::Digital => PAST_DIGIT,
        Variant::Classic | Variant::Minesweeper => MIDDLE,
    };
    pixels.clone().map(|along| flat.on_side(side, along, across)).sum::<f32>() / pixels.len() as f32
}

/// How far from its place a line is looked for in a grid that should be straight, in pixels.
const CHECK_REACH: usize = 8;
/// A line that is nearer to its place than this is in place, in cells.
const IN_PLACE: f32 = 0.07;
/// A part of the grid is the sides of one axis within this many cells of a central one.
const PART_RADIUS: usize = 2;
/// The cells from the centre of one part to that of the next.
const PART_SPACING: usize = 3;
/// A part that the border cuts down to fewer sides than this is not judged.
const FEWEST_PART_SIDES: usize = 16;

/// Whether the lines are in place, in the whole grid and in each part. Ships hide some of them.
pub(super) fn shows_its_lines(flat: &Flat) -> bool {
    let sightings = sightings(flat, CHECK_REACH);
    let mut centres = Side::all(flat.size).filter(|&side| is_centre_of_part(side));
    SideCount::of(&sightings).is_enough_for_grid()
        && centres.all(|centre| {
            let part = sightings.iter().filter(|sighting| is_in_part(sighting.side, centre));
            SideCount::of(part).is_enough_for_part()
        })
}

fn is_centre_of_part(side: Side) -> bool {
    side.line % PART_SPACING == PART_RADIUS && side.along % PART_SPACING == PART_RADIUS
}

fn is_in_part(side: Side, centre: Side) -> bool {
    side.axis == centre.axis
        && side.line.abs_diff(centre.line) <= PART_RADIUS
        && side.along.abs_diff(centre.along) <= PART_RADIUS
}

/// How many sides there are, and how many of them have their line in place.
struct SideCount {
    sides: usize,
    in_place: usize,
}

impl SideCount {
    fn of<'a>(sightings: impl IntoIterator<Item = &'a Sighting>) -> Self {
        let mut count = Self { sides: 0, in_place: 0 };
        for sighting in sightings {
            count.sides += 1;
            if sighting.offset.is_some_and(|offset| offset.abs() < IN_PLACE) {
                count.in_place += 1;
            }
        }
        count
    }

    /// Two in five.
    fn is_enough_for_grid(&self) -> bool {
        5 * self.in_place >= 2 * self.sides
    }

    /// One in six.
    fn is_enough_for_part(&self) -> bool {
        self.sides < FEWEST_PART_SIDES || 6 * self.in_place >= self.sides
    }
}
