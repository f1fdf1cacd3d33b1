//! Takes a variant's digits, numbers and faint pieces out of a grid's ink.
//!
//! The QR code says what each cell shows. How that looks depends on the printer and the lens, so it
//! is measured: on the cells that show the same, most of which are bare there. The numbers were set
//! on composed photos and black-and-white scans.

mod bridge;
mod covered;
mod places;

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::ops::Range;

use super::darkness::without_print;
use super::ink_scale::CELL;
use super::plane::Plane;
use super::quantile::quantile;
use crate::board::{Cell, Grid, Mark};
use crate::rules::Backdrop;
use bridge::bridged;
pub(super) use covered::covered_numbers;
use places::{Print, Printed, printed_pixels};

/// The quantile of alike pixels that stands for bare print, and that for its palest copies.
const BARE_QUANTILE: f32 = 0.5;
const PALEST_QUANTILE: f32 = 0.1;
/// The same for the tint of the pieces, on which most marks lie. A tint that measures more than
/// twice what was printed is the pupil's shading.
const TINT_QUANTILE: f32 = 0.3;
const DARKEST_TINT: f32 = 0.2;

/// Print is uneven if its palest copies lack this share of its darkness. Photos measure 0.15 to 0.25,
/// and black-and-white scans, whose lines are now one dot wide and now two, 0.35 to 0.5.
const UNEVEN: Range<f32> = 0.3..0.45;
/// What is allowed for in even print, and in uneven print. More would rub out pencil that runs beside
/// the print, and less leaves specks that put a blank grid in doubt.
const GAIN: Range<f32> = 1.15..2.15;
const SHIFT_IN_PIXELS: Range<f32> = 0.5..1.0;
/// Near print, so much darkness is the grain of the photo.
const GRAIN: f32 = 0.02;
/// Print that may be darker than this may hide a stroke of pencil.
const HIDING: f32 = 0.18;

/// An outline is gone over if three in four of its sectors are darker than usual by this much, which
/// is half of what a stroke of pencil adds. A cross darkens half of the sectors at the most.
const GONE_OVER: f32 = 0.06;
const SECTOR_QUANTILE: f32 = 0.25;
const SECTORS: usize = 16;

/// The print of one grid, as it looks in one photo.
pub(super) struct KnownPrint {
    pixels: Vec<Printed>,
    is_near: Vec<bool>,
    /// How dark it makes each pixel of a bare cell.
    usual: Plane,
    /// The share of that darkness which its palest copies lack.
    unevenness: f32,
}

impl KnownPrint {
    /// `dark` is a grid with its margin, and without its lines.
    pub fn measure(dark: &Plane, backdrop: &Backdrop, givens: &Grid<Mark>) -> Self {
        let pixels = printed_pixels(dark.width, backdrop, givens);
        let mut is_near = vec![false; dark.values.len()];
        for pixel in &pixels {
            is_near[pixel.index] = true;
        }
        let usual = among_alike(dark, &pixels, BARE_QUANTILE);
        let palest = among_alike(dark, &pixels, PALEST_QUANTILE);
        let total = |plane: &Plane| -> f32 {
            let lines = pixels.iter().filter(|pixel| pixel.print != Print::Tint);
            lines.map(|pixel| plane.values[pixel.index]).sum()
        };
        let unevenness = 1.0 - total(&palest) / total(&usual).max(f32::EPSILON);
        Self { pixels, is_near, usual, unevenness }
    }

    /// Whether a pixel has print on it or near it.
    pub fn is_near(&self, x: usize, y: usize) -> bool {
        self.is_near[y * self.usual.width + x]
    }

    /// What is left of `dark` once the print is taken away.
    pub fn erased_from(&self, dark: &Plane) -> Plane {
        let share =
            ((self.unevenness - UNEVEN.start) / (UNEVEN.end - UNEVEN.start)).clamp(0.0, 1.0);
        let [gain, shift] =
            [GAIN, SHIFT_IN_PIXELS].map(|Range { start, end }| start + share * (end - start));
        let nearby = self.usual.greatest_within(1);
        let mut ink = dark.clone();
        let mut is_hidden = vec![false; dark.values.len()];
        for &Printed { print, index, .. } in &self.pixels {
            let seen = dark.values[index];
            let usual = self.usual.values[index];
            if print == Print::Tint {
                ink.values[index] = without_print(seen, usual);
                continue;
            }
            let darkest = gain * (usual + shift * (nearby.values[index] - usual)) + GRAIN;
            ink.values[index] = without_print(seen, darkest).max(0.0);
            is_hidden[index] = darkest > HIDING;
        }
        bridged(&ink, &is_hidden, dark)
    }

    /// The cells in which most of a piece's outline is darker than print alone makes it.
    pub fn gone_over(&self, dark: &Plane) -> Vec<Cell> {
        let is_gone_over = |pixels: &&[Printed]| {
            let mut sectors: [Vec<f32>; SECTORS] = Default::default();
            for &Printed { print, in_cell, index, .. } in *pixels {
                if matches!(print, Print::RoundOutline | Print::SquareOutline) {
                    sectors[sector(in_cell)].push(dark.values[index] - self.usual.values[index]);
                }
            }
            let mean = |values: &Vec<f32>| values.iter().sum::<f32>() / values.len().max(1) as f32;
            quantile(sectors.iter().map(mean), SECTOR_QUANTILE) > GONE_OVER
        };
        let cells = self.pixels.chunk_by(|a, b| a.cell == b.cell);
        cells.filter(is_gone_over).map(|pixels| pixels[0].cell).collect()
    }
}

/// The sector of its cell that a pixel lies in.
fn sector(in_cell: [usize; 2]) -> usize {
    let [x, y] = in_cell.map(|pixel| pixel as f32 + 0.5 - CELL as f32 / 2.0);
    (SECTORS as f32 * (0.5 + y.atan2(x) / TAU)) as usize % SECTORS
}

/// For each printed pixel, a quantile of the darkness of all those that have the same print at the
/// same place in their cells.
fn among_alike(dark: &Plane, pixels: &[Printed], share: f32) -> Plane {
    // Dots lie in the middle of most cells, so the tint is measured over all its pixels together.
    let alike =
        |pixel: &Printed| (pixel.print, (pixel.print != Print::Tint).then_some(pixel.in_cell));
    let mut seen: HashMap<_, Vec<f32>> = HashMap::new();
    for pixel in pixels {
        seen.entry(alike(pixel)).or_default().push(dark.values[pixel.index]);
    }
    let bare = |(key @ (print, _), values)| match print {
        Print::Tint => (key, quantile(values, TINT_QUANTILE).clamp(0.0, DARKEST_TINT)),
        _ => (key, quantile(values, share).max(0.0)),
    };
    let bare: HashMap<_, f32> = seen.into_iter().map(bare).collect();
    let mut plane = Plane { values: vec![0.0; dark.values.len()], ..*dark };
    for pixel in pixels {
        plane.values[pixel.index] = bare[&alike(pixel)];
    }
    plane
}
