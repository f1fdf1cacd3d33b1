//! The pupil's ink in a flat grid: what is left once the light and the known print are taken away.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::backdrop::{KnownPrint, covered_numbers};
use super::darkness::{darkness, without_print};
use super::flat::{self, ink_radius};
use super::ink_scale::{CELL, MARGIN};
use super::network::Tensor;
use super::plane::Plane;
use super::quantile::quantile;
use super::side::Side;
use crate::board::{Axis, Cell, Grid, Mark, Size};
use crate::rules::Backdrop;

/// The pixels around the grid while the light is evened out.
const FLAT_MARGIN: usize = flat::MARGIN * CELL;

/// All that is dark but not printed; the strokes alone; and the givens.
pub(super) const CHANNELS: usize = 3;
/// What is dark and up to twice as wide as this is a stroke, in pixels. No shadow is so narrow.
const STROKE_RADIUS: usize = 3;
/// The rows and columns of a cell's pixels that a printed ship covers, and those that printed waves
/// cover. Above and below the waves, it shows if a pupil has drawn a ship over them.
const GIVEN_SHIP: [Range<usize>; 2] = [2..CELL - 2, 2..CELL - 2];
const GIVEN_WATER: [Range<usize>; 2] = [7..CELL - 7, 3..CELL - 3];

/// What a pupil has put on a grid.
pub(super) struct Ink {
    /// What the network sees.
    pub tensor: Tensor,
    /// The cells whose Retrograde piece or Minesweeper number has been gone over with a pen.
    pub gone_over: Vec<Cell>,
}

/// `light` is a flat grid with its margin, and `widest_ink` is the most cells
/// across that a block of ink may be.
pub(super) fn ink(
    light: &Plane,
    givens: &Grid<Mark>,
    backdrop: &Backdrop,
    widest_ink: usize,
) -> Ink {
    let size = givens.size();
    let light = light
        .resized(size.width() * CELL + 2 * FLAT_MARGIN, size.height() * CELL + 2 * FLAT_MARGIN);
    let dark = darkness(&light, ink_radius(widest_ink, CELL)).trimmed(FLAT_MARGIN - MARGIN);
    let strokes = darkness(&light.trimmed(FLAT_MARGIN - MARGIN), STROKE_RADIUS);
    let [rows, cols] = Axis::BOTH.map(|axis| printed_lines(&dark, size, axis));

    let mut unlined = dark.clone();
    for (value, (y, x)) in unlined.values.iter_mut().zip(iproduct!(0..dark.height, 0..dark.width)) {
        *value = without_print(*value, rows[y].max(cols[x]));
    }
    let print = KnownPrint::measure(&unlined, backdrop, givens);
    let unprinted = print.erased_from(&unlined);

    let mut ink = Tensor::zeros(dark.width, dark.height, CHANNELS);
    for (y, x) in iproduct!(0..dark.height, 0..dark.width) {
        let mut stroke = strokes.at(x, y);
        if print.is_near(x, y) {
            // The network knows the lines among the strokes, but no digit or piece.
            stroke = stroke.clamp(0.0, unprinted.at(x, y).max(0.0) + rows[y].max(cols[x]));
        }
        let pixel = ink.pixel_mut(x, y);
        pixel[0] = with_faint_ink_lifted(unprinted.at(x, y));
        pixel[1] = with_faint_ink_lifted(stroke);
    }
    flag_givens(&mut ink, givens);
    let mut gone_over = print.gone_over(&unlined);
    gone_over.extend(covered_numbers(&unlined, backdrop, size));
    Ink { tensor: ink, gone_over }
}

/// Blanks what is printed of each given, and says in the last channel what it is.
fn flag_givens(ink: &mut Tensor, givens: &Grid<Mark>) {
    for (cell, given) in givens.iter().filter(|&(_, &given)| given != Mark::Unknown) {
        let (flag, [rows, cols]) =
            if given.is_ship() { (1.0, GIVEN_SHIP) } else { (-1.0, GIVEN_WATER) };
        for (y, x) in iproduct!(rows, cols) {
            let pixel = ink.pixel_mut(MARGIN + cell.col * CELL + x, MARGIN + cell.row * CELL + y);
            pixel.copy_from_slice(&[0.0, 0.0, flag]);
        }
    }
}

/// A typed X in the corner of the biggest cell is this dark, and a rubbed-out trace or the grain of a
/// photo is not.
const INKED_DARKNESS: f32 = 0.25;
/// The pixels along each side of a cell that are left to its line. With two, a typed x of 11 points in
/// a corner is missed.
const LINE_CORE: usize = 1;

/// The share of each cell that the box round the pupil's dark strokes takes.
pub(super) fn mark_sizes(ink: &Tensor, size: Size) -> Grid<f32> {
    let inside = MARGIN + LINE_CORE..MARGIN + CELL - LINE_CORE;
    let dark = with_faint_ink_lifted(INKED_DARKNESS);
    Grid::from_fn(size, |cell| {
        let is_dark = |&(x, y): &(usize, usize)| {
            let pixel = ink.pixel(cell.col * CELL + x, cell.row * CELL + y);
            // The first channel alone has shadows in it, and the second the printed lines.
            pixel[0].min(pixel[1]) >= dark
        };
        let (xs, ys): (Vec<_>, Vec<_>) =
            iproduct!(inside.clone(), inside.clone()).filter(is_dark).unzip();
        let span = |places: &[usize]| {
            places.iter().minmax().into_option().map_or(0, |(first, last)| last - first + 1)
        };
        (span(&xs) * span(&ys)) as f32 / inside.len().pow(2) as f32
    })
}

/// A square root, so that pencil counts nearly as much as a felt pen does. It starts from this
/// darkness, that of noise, and is scaled so that strokes come out at about 1.
const NOISE: f32 = 0.02;
const GAIN: f32 = 2.5;

fn with_faint_ink_lifted(dark: f32) -> f32 {
    (GAIN * ((dark.abs() + NOISE).sqrt() - NOISE.sqrt())).copysign(dark)
}

/// A blurred line reaches this many pixels to either side.
const LINE_REACH: usize = 3;
/// The pixels along a side that are clear of the lines that cross it.
const MIDDLE: Range<usize> = CELL / 4..3 * CELL / 4;
/// The quantile of the sides that stands for one with nothing drawn on it.
const BARE_SIDE_QUANTILE: f32 = 0.35;

/// How dark the lines of `axis` make each row or column of pixels. It is measured, as it depends on
/// the printer and the lens, and apart for the border, which is thicker.
fn printed_lines(dark: &Plane, size: Size, axis: Axis) -> Vec<f32> {
    let mut printed = vec![0.0; size.count(axis) * CELL + 2 * MARGIN];
    let (border, inner): (Vec<_>, Vec<_>) =
        Side::all(size).filter(|side| side.axis == axis).partition(|side| side.is_on_border(size));
    for (sides, offset) in iproduct!([&border, &inner], 0..2 * LINE_REACH) {
        let across = |side: &Side| MARGIN + side.line * CELL + offset - LINE_REACH;
        let mean_darkness = |side: &Side| {
            let pixels = MIDDLE.map(|along| MARGIN + side.along * CELL + along);
            let values = pixels.map(|along| match axis {
                Axis::Row => dark.at(along, across(side)),
                Axis::Col => dark.at(across(side), along),
            });
            values.sum::<f32>() / MIDDLE.len() as f32
        };
        let bare = quantile(sides.iter().map(mean_darkness), BARE_SIDE_QUANTILE).max(0.0);
        for pixel in sides.iter().map(across).dedup() {
            printed[pixel] = bare;
        }
    }
    printed
}
