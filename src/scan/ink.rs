//! What the ink inside one cell looks like. Lengths are in pixels of a flat cell, 40 to a side.

use itertools::{Itertools, iproduct};

use super::flatten::{CELL, Flat};
use super::plane::quantile;
use crate::board::{Cell, Joined, Ship, clumps};

/// Ink nearer the sides than this is the printed line, or has spilt from next door.
const INNER: std::ops::Range<usize> = 6..34;
/// A mark belongs to a cell if it reaches this far in.
const CORE: std::ops::Range<usize> = 12..28;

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

pub(super) struct Inked<'a> {
    flat: &'a Flat,
    cell: Cell,
    /// How dark the cell's ink is; 0 if it has none.
    pub strength: f32,
    /// The darkness above which a pixel is ink.
    threshold: f32,
}

/// The height and width of some pixels.
fn extent(pixels: &[Cell]) -> (usize, usize) {
    let span = |length: fn(&Cell) -> usize| {
        pixels.iter().map(length).minmax().into_option().map_or(0, |(least, most)| most + 1 - least)
    };
    (span(|pixel| pixel.row), span(|pixel| pixel.col))
}

fn in_core(pixel: &Cell) -> bool {
    CORE.contains(&pixel.row) && CORE.contains(&pixel.col)
}

impl<'a> Inked<'a> {
    /// `faintest` is the least darkness that stands out from the photo's noise.
    pub fn new(flat: &'a Flat, cell: Cell, faintest: f32) -> Self {
        let dark = |zone: std::ops::Range<usize>| {
            iproduct!(zone.clone(), zone)
                .map(|(y, x)| flat.in_cell(cell, x as isize, y as isize))
                .filter(|&dark| dark > faintest)
                .collect_vec()
        };
        // A faint mark in the middle is not measured against a dark one that has spilt in.
        let ink = [CORE, INNER].into_iter().map(dark).find(|ink| ink.len() >= 8);
        let strength = ink.map_or(0.0, |ink| quantile(ink, 0.8));
        Self { flat, cell, strength, threshold: faintest.max(0.5 * strength) }
    }

    fn is_ink(&self, x: isize, y: isize) -> bool {
        self.flat.in_cell(self.cell, x, y) > self.threshold
    }

    /// The mean darkness of the middle, which shows a wash too faint for any one pixel.
    pub fn wash(&self) -> f32 {
        iproduct!(CORE, CORE)
            .map(|(y, x)| self.flat.in_cell(self.cell, x as isize, y as isize))
            .sum::<f32>()
            / CORE.len().pow(2) as f32
    }

    /// A line that closes round an empty middle, told by the first ink along each of 16 rays.
    fn ring(&self) -> Option<Look> {
        let radius = |ray: usize| {
            let (sin, cos) = (ray as f32 * std::f32::consts::TAU / 16.0).sin_cos();
            let points = (0..24).map(|radius| {
                [cos, sin].map(|way| (CELL as f32 / 2.0 + way * radius as f32) as isize)
            });
            points
                .take_while(|point| point.iter().all(|length| (3..37).contains(length)))
                .position(|[x, y]| self.is_ink(x, y))
        };
        let radii: [Option<usize>; 16] = std::array::from_fn(radius);
        if radii.iter().flatten().count() < 14 || radii.iter().flatten().any(|&radius| radius < 5) {
            return None;
        }
        let mean = |first: usize| {
            let found = radii.iter().skip(first).step_by(4).flatten().collect_vec();
            found.iter().map(|&&radius| radius as f32).sum::<f32>() / found.len() as f32
        };
        let (straight, diagonal) = (mean(0), mean(2));
        match diagonal / straight {
            _ if straight < 7.0 => None,
            ..1.13 => Some(Look::Circle),
            1.25.. => Some(Look::Box),
            _ => Some(if straight > 12.0 { Look::Box } else { Look::Unclear }),
        }
    }

    /// Whether a stroke at these rows runs on into the cell to the left or right.
    fn runs_on(&self, stroke: &Ship) -> bool {
        let crosses = |inside: isize, outside: isize| {
            [inside, outside]
                .iter()
                .all(|&x| stroke.cells().iter().any(|pixel| self.is_ink(x, pixel.row as isize)))
        };
        crosses(4, -5) || crosses(35, 44)
    }

    /// `dots_may_be_mines` makes a big dot doubtful.
    pub fn look(&self, dots_may_be_mines: bool) -> Look {
        let pixels = iproduct!(INNER, INNER)
            .filter(|&(y, x)| self.is_ink(x as isize, y as isize))
            .map(|(y, x)| Cell::new(y, x))
            .collect_vec();
        if self.strength == 0.0 {
            return Look::Blank;
        } else if let Some(ring) = self.ring() {
            return ring;
        }
        let strokes = clumps(&pixels, Joined::BySideOrCorner)
            .into_iter()
            .filter(|stroke| stroke.len() >= 4)
            .collect_vec();
        let own = strokes
            .iter()
            .filter(|stroke| stroke.cells().iter().filter(|pixel| in_core(pixel)).count() >= 3)
            .collect_vec();
        if own.is_empty() {
            let lines_side = |side: &dyn Fn(&Cell) -> Option<usize>| {
                pixels.iter().filter_map(side).unique().count() > 20
            };
            let (near, far) = (
                |length: usize| (8..CORE.start).contains(&length),
                |length: usize| (CORE.end..32).contains(&length),
            );
            let rows = lines_side(&|pixel| near(pixel.row).then_some(pixel.col))
                && lines_side(&|pixel| far(pixel.row).then_some(pixel.col));
            let cols = lines_side(&|pixel| near(pixel.col).then_some(pixel.row))
                && lines_side(&|pixel| far(pixel.col).then_some(pixel.row));
            return if rows || cols { Look::Framed } else { Look::Blank };
        }
        let is_dot = |stroke: &&Ship| {
            extent(stroke.cells()).0.max(extent(stroke.cells()).1)
                <= if dots_may_be_mines { 11 } else { 14 }
        };
        let is_wave = |stroke: &&Ship| {
            let (height, width) = extent(stroke.cells());
            height <= 15
                && 2 * width > 3 * height
                && stroke.len() <= 7 * width
                && !self.runs_on(stroke)
        };
        let long_strokes = strokes.iter().filter(|stroke| extent(stroke.cells()).1 > 14).count();
        if own.len() <= 2
            && long_strokes <= 2
            && own.iter().all(|stroke| is_dot(stroke) || is_wave(stroke))
        {
            return Look::Water;
        }
        // Hatching is many strokes, some of which miss the core.
        let ink = if own.len() > 1 { pixels } else { own[0].cells().to_vec() };
        let (height, width) = extent(&ink);
        let corner = |pixel: &Cell| {
            (pixel.row.abs_diff(20) >= 4 && pixel.col.abs_diff(20) >= 4)
                .then_some((pixel.row < 20, pixel.col < 20))
        };
        let corners =
            ink.iter().filter_map(corner).counts().values().filter(|&&count| count >= 4).count();
        // A small ring has ink in every corner too, but only a little way out.
        let is_wide = height.min(width) >= 19 && (height.max(width) >= 23 || self.is_ink(20, 20));
        if is_wide && (corners == 4 || ink.len() >= 280) { Look::Shaded } else { Look::Unclear }
    }
}
