//! What the ink inside one cell looks like.
//!
//! Lengths and areas are in pixels of a flat cell, 40 to a side. They were tuned on the simulator.

use std::f32::consts::TAU;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::flat::{CELL, Flat};
use super::quantile::quantile;
use super::stroke::{Pixel, PixelExtent, Stroke};
use crate::board::Cell;

/// Ink nearer the sides than this is the printed line, or has spilt from next door.
const INNER: Range<isize> = 6..34;
/// A mark belongs to a cell if it reaches this far in.
const CORE: Range<isize> = 12..28;
const MIDDLE: isize = CELL as isize / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Blank,
    /// Ink near the sides only, on two that face each other.
    Framed,
    /// A dot, or waves.
    Water,
    /// Filled, scribbled or crossed.
    Shaded,
    Circle,
    /// A closed line with corners.
    Box,
    /// Too faint, or of no known form.
    Unclear,
}

impl Look {
    /// Whether a ship or a mine is drawn so.
    pub fn is_piece(self) -> bool {
        matches!(self, Self::Shaded | Self::Box | Self::Circle)
    }
}

/// The ink of one cell.
pub(super) struct CellInk<'a> {
    flat: &'a Flat,
    cell: Cell,
    /// How dark the cell's ink is; 0 if it has none.
    pub strength: f32,
    /// The darkness above which a pixel is ink.
    threshold: f32,
}

/// A clump of ink with a smaller area than this is a speck, and no stroke.
const SMALLEST_STROKE: usize = 4;
/// A stroke with this much of its area in the core is the cell's own.
const LEAST_IN_CORE: usize = 3;
/// Water is drawn with at most this many strokes of the cell's own, and as many long ones in all.
const MOST_WATER_STROKES: usize = 2;
/// A stroke that is wider than this is long.
const LONG_STROKE: usize = 14;
/// The longer side of the biggest dot, and of the biggest that could not be meant for a mine.
const BIGGEST_DOT: usize = 14;
const BIGGEST_DOT_AMONG_MINES: usize = 11;
const TALLEST_WAVE: usize = 15;
/// The most area that a wave has for each pixel of its width.
const THICKEST_WAVE: usize = 7;
/// A stroke runs on over a side if there is ink this far from it, both inside and outside.
const RUN_ON: isize = 4;

impl<'a> CellInk<'a> {
    /// `faintest` is the least darkness that stands out from the photo's noise.
    pub fn new(flat: &'a Flat, cell: Cell, faintest: f32) -> Self {
        let strength = strength(flat, cell, faintest);
        Self { flat, cell, strength, threshold: faintest.max(0.5 * strength) }
    }

    /// The mean darkness of the core, which shows a wash too faint for any one pixel.
    pub fn wash(&self) -> f32 {
        let darkness = square(CORE).map(|pixel| self.flat.in_cell(self.cell, pixel.x, pixel.y));
        darkness.sum::<f32>() / CORE.len().pow(2) as f32
    }

    /// `dots_may_be_mines` makes a big dot doubtful.
    pub fn look(&self, dots_may_be_mines: bool) -> Look {
        if self.strength == 0.0 {
            return Look::Blank;
        }
        if let Some(ring) = self.ring() {
            return ring;
        }
        let ink = square(INNER).filter(|&pixel| self.is_ink(pixel)).collect_vec();
        let mut strokes = Stroke::all_in(&ink);
        strokes.retain(|stroke| stroke.area() >= SMALLEST_STROKE);
        let own = strokes.iter().filter(|stroke| reaches_core(stroke)).collect_vec();
        if own.is_empty() {
            return if is_frame(&ink) { Look::Framed } else { Look::Blank };
        }
        if self.is_water(&strokes, &own, dots_may_be_mines) {
            return Look::Water;
        }
        // Hatching is many strokes, some of which miss the core.
        let drawing = if own.len() > 1 { &ink } else { &own[0].pixels };
        if self.is_shading(drawing) { Look::Shaded } else { Look::Unclear }
    }

    fn is_ink(&self, pixel: Pixel) -> bool {
        self.flat.in_cell(self.cell, pixel.x, pixel.y) > self.threshold
    }

    /// `own` are those of the `strokes` that reach the core.
    fn is_water(&self, strokes: &[Stroke], own: &[&Stroke], dots_may_be_mines: bool) -> bool {
        let biggest_dot = if dots_may_be_mines { BIGGEST_DOT_AMONG_MINES } else { BIGGEST_DOT };
        let is_dot = |stroke: &Stroke| stroke.extent().longer_side() <= biggest_dot;
        let long = strokes.iter().filter(|stroke| stroke.extent().width > LONG_STROKE);
        own.len() <= MOST_WATER_STROKES
            && long.count() <= MOST_WATER_STROKES
            && own.iter().all(|stroke| is_dot(stroke) || self.is_wave(stroke))
    }

    fn is_wave(&self, stroke: &Stroke) -> bool {
        let PixelExtent { width, height } = stroke.extent();
        let is_half_as_wide_again = 2 * width > 3 * height;
        height <= TALLEST_WAVE
            && is_half_as_wide_again
            && stroke.area() <= THICKEST_WAVE * width
            && !self.runs_on(stroke)
    }

    /// Whether a stroke at these rows runs on into the cell to the left or right.
    fn runs_on(&self, stroke: &Stroke) -> bool {
        let has_ink_at =
            |x: isize| stroke.pixels.iter().any(|pixel| self.is_ink(Pixel { x, y: pixel.y }));
        let crosses = |side: isize| has_ink_at(side - 1 - RUN_ON) && has_ink_at(side + RUN_ON);
        crosses(0) || crosses(CELL as isize)
    }
}

/// The pixels whose two coordinates are both in `span`, row by row.
fn square(span: Range<isize>) -> impl Iterator<Item = Pixel> {
    iproduct!(span.clone(), span).map(|(y, x)| Pixel { x, y })
}

fn reaches_core(stroke: &Stroke) -> bool {
    let is_in_core = |pixel: &&Pixel| CORE.contains(&pixel.x) && CORE.contains(&pixel.y);
    stroke.pixels.iter().filter(is_in_core).count() >= LEAST_IN_CORE
}

/// A smaller area of dark pixels than this is no ink.
const LEAST_INK: usize = 8;
/// The quantile of the dark pixels that stands for the ink's strength.
const STRENGTH_QUANTILE: f32 = 0.8;

fn strength(flat: &Flat, cell: Cell, faintest: f32) -> f32 {
    // A faint mark in the middle is not measured against a dark one that has spilt in.
    for zone in [CORE, INNER] {
        let darkness = square(zone).map(|pixel| flat.in_cell(cell, pixel.x, pixel.y));
        let ink = darkness.filter(|&dark| dark > faintest).collect_vec();
        if ink.len() >= LEAST_INK {
            return quantile(ink, STRENGTH_QUANTILE);
        }
    }
    0.0
}

/// The two bands, just outside the core, in which the lines of a frame run.
const FRAME_BANDS: [Range<isize>; 2] = [8..CORE.start, CORE.end..32];
/// Each line of a frame is longer than this.
const FRAME_LENGTH: usize = 20;

/// Whether the ink has a line on each of two facing sides of the core.
fn is_frame(ink: &[Pixel]) -> bool {
    let has_line_across = |band: &Range<isize>| {
        let in_band = ink.iter().filter(|pixel| band.contains(&pixel.y));
        in_band.unique_by(|pixel| pixel.x).count() > FRAME_LENGTH
    };
    let has_line_down = |band: &Range<isize>| {
        let in_band = ink.iter().filter(|pixel| band.contains(&pixel.x));
        in_band.unique_by(|pixel| pixel.y).count() > FRAME_LENGTH
    };
    FRAME_BANDS.iter().all(has_line_across) || FRAME_BANDS.iter().all(has_line_down)
}

/// The least that shading measures either way; and the longer way, if its middle is bare.
const NARROWEST_SHADING: usize = 19;
const SHORTEST_HOLLOW_SHADING: usize = 23;
/// With this area, shading need not reach every corner.
const DENSE_SHADING: usize = 280;
/// A corner starts this far from the middle, both ways.
const CORNER_START: usize = 4;
/// The area of ink with which a corner counts as reached.
const LEAST_IN_CORNER: usize = 4;

impl CellInk<'_> {
    fn is_shading(&self, ink: &[Pixel]) -> bool {
        let extent = PixelExtent::of(ink);
        let has_inked_middle = self.is_ink(Pixel { x: MIDDLE, y: MIDDLE });
        // A small ring has ink in every corner too, but only a little way out.
        let is_wide = extent.shorter_side() >= NARROWEST_SHADING
            && (extent.longer_side() >= SHORTEST_HOLLOW_SHADING || has_inked_middle);
        is_wide && (reaches_every_corner(ink) || ink.len() >= DENSE_SHADING)
    }
}

fn reaches_every_corner(ink: &[Pixel]) -> bool {
    const HALVES: [Range<isize>; 2] = [0..MIDDLE, MIDDLE..CELL as isize];
    let is_out_in = |half: &Range<isize>, position: isize| {
        half.contains(&position) && position.abs_diff(MIDDLE) >= CORNER_START
    };
    iproduct!(&HALVES, &HALVES).all(|(across, down)| {
        let in_corner = |pixel: &&Pixel| is_out_in(across, pixel.x) && is_out_in(down, pixel.y);
        ink.iter().filter(in_corner).count() >= LEAST_IN_CORNER
    })
}

/// A ring is told by the first ink along this many rays from the middle. The first points right.
const RAYS: usize = 16;
const RAY_LENGTH: usize = 24;
/// A ray stops short of the printed lines.
const RAY_BOUNDS: Range<isize> = 3..37;
/// A ring may have gaps, but this many rays must meet it.
const FEWEST_HITS: usize = 14;
/// A ring's middle is bare to this radius.
const BARE_RADIUS: usize = 5;
/// The least radius of a ring, straight across or down.
const SMALLEST_RING: f32 = 7.0;
/// The diagonal radius over the straight one is 1 for a true circle, and 1.41 for a true square.
/// Below the first of these a ring is a circle, and from the second a box.
const ROUND_RATIO: f32 = 1.13;
const SQUARE_RATIO: f32 = 1.25;
/// A ring between the two is a box if its straight radius is over this.
const ROUNDED_BOX_RADIUS: f32 = 12.0;

impl CellInk<'_> {
    /// The look of a line that closes round a bare middle, if the cell has one.
    fn ring(&self) -> Option<Look> {
        let radii: [Option<usize>; RAYS] = std::array::from_fn(|ray| self.first_ink_along(ray));
        let hits = radii.iter().flatten();
        if hits.clone().count() < FEWEST_HITS || hits.clone().any(|&radius| radius < BARE_RADIUS) {
            return None;
        }
        let straight = mean_of_cross(&radii, 0);
        let diagonal = mean_of_cross(&radii, RAYS / 8);
        let ratio = diagonal / straight;
        if straight < SMALLEST_RING {
            None
        } else if ratio < ROUND_RATIO {
            Some(Look::Circle)
        } else if ratio >= SQUARE_RATIO || straight > ROUNDED_BOX_RADIUS {
            Some(Look::Box)
        } else {
            Some(Look::Unclear)
        }
    }

    /// The radius at which a ray meets ink.
    fn first_ink_along(&self, ray: usize) -> Option<usize> {
        let (sin, cos) = (ray as f32 * TAU / RAYS as f32).sin_cos();
        for radius in 0..RAY_LENGTH {
            let x = (MIDDLE as f32 + cos * radius as f32) as isize;
            let y = (MIDDLE as f32 + sin * radius as f32) as isize;
            if !RAY_BOUNDS.contains(&x) || !RAY_BOUNDS.contains(&y) {
                break;
            }
            if self.is_ink(Pixel { x, y }) {
                return Some(radius);
            }
        }
        None
    }
}

/// The mean radius along the ray `first` and the three at quarter turns from it.
fn mean_of_cross(radii: &[Option<usize>; RAYS], first: usize) -> f32 {
    let hits = radii.iter().skip(first).step_by(RAYS / 4).flatten().collect_vec();
    hits.iter().map(|&&radius| radius as f32).sum::<f32>() / hits.len() as f32
}
