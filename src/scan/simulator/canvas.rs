//! Ink on a flat grid and its margin, and the filters that the simulator needs.

use std::f32::consts::PI;

use itertools::Itertools;

use super::dice::Dice;
use super::path::{Path, bounds};
use crate::board::Size;
use crate::scan::flat::{CELL, MARGIN};
use crate::scan::photo::blend;
use crate::scan::plane::Plane;
use crate::scan::point::Point;

pub const PIXELS_PER_CELL: f32 = CELL as f32;

/// How much ink lies on each pixel. Strokes that cross add up.
pub struct Canvas(pub Plane);

pub fn pixel_of(place: Point) -> Point {
    (place + Point::diagonal(MARGIN as f32)) * PIXELS_PER_CELL
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        let [width, height] =
            [size.width(), size.height()].map(|cells| (cells + 2 * MARGIN) * CELL);
        Self(Plane { width, height, values: vec![0.0; width * height] })
    }

    /// Spreads an `amount` of ink, in square cells of thickness 1, over a disc.
    pub fn dab(&mut self, place: Point, radius: f32, amount: f32) {
        let centre = pixel_of(place) - Point::diagonal(0.5);
        // A smaller disc would fall between the pixels.
        let radius = (radius * PIXELS_PER_CELL).max(0.7);
        let thickness = amount * PIXELS_PER_CELL.powi(2) / (PI * radius * radius);
        let span = |middle: f32, length: usize| {
            (middle - radius + 0.5) as usize..((middle + radius + 1.5) as usize).min(length)
        };
        for y in span(centre.y, self.0.height) {
            for x in span(centre.x, self.0.width) {
                let distance =
                    ((x as f32 - centre.x).powi(2) + (y as f32 - centre.y).powi(2)).sqrt();
                self.0.values[y * self.0.width + x] +=
                    thickness * (radius + 0.5 - distance).clamp(0.0, 1.0);
            }
        }
    }

    /// Lays even ink inside contours. One inside another is a hole.
    pub fn fill(&mut self, contours: &[Path], thickness: f32) {
        const LINES_PER_PIXEL: usize = 3;
        let contours = contours
            .iter()
            .map(|path| path.iter().map(|&place| pixel_of(place)).collect_vec())
            .collect_vec();
        let (least, most) = bounds(contours.iter().flatten());
        let rows = least.y as usize..(most.y as usize + 1).min(self.0.height);
        for (row, line) in rows.cartesian_product(0..LINES_PER_PIXEL) {
            let y = row as f32 + (line as f32 + 0.5) / LINES_PER_PIXEL as f32;
            let edges = contours.iter().flat_map(|path| path.iter().circular_tuple_windows());
            let crossings = edges
                .filter(|(a, b): &(&Point, &Point)| (a.y <= y) != (b.y <= y))
                .map(|(a, b)| blend(a.x, b.x, (y - a.y) / (b.y - a.y)));
            for (left, right) in crossings.sorted_by(f32::total_cmp).tuples() {
                for x in left as usize..(right as usize + 1).min(self.0.width) {
                    let cover = (right.min(x as f32 + 1.0) - left.max(x as f32)).max(0.0);
                    self.0.values[row * self.0.width + x] +=
                        thickness * cover / LINES_PER_PIXEL as f32;
                }
            }
        }
    }
}

/// The value at a point given in pixels, from the four pixels around it.
#[inline]
pub fn between_pixels(plane: &Plane, point: Point) -> f32 {
    let x = (point.x - 0.5).max(0.0);
    let y = (point.y - 0.5).max(0.0);
    let col = x as usize;
    let row = y as usize;
    let along = |row| blend(plane.at(col, row), plane.at(col + 1, row), x - col as f32);
    blend(along(row), along(row + 1), y - row as f32)
}

/// At a bigger size, with smooth slopes between the old pixels.
pub fn enlarged(plane: &Plane, width: usize, height: usize) -> Plane {
    let across = plane.width as f32 / width as f32;
    let down = plane.height as f32 / height as f32;
    Plane::sampled(width, height, 1, |pixel| {
        between_pixels(plane, Point::new(pixel.x * across, pixel.y * down))
    })
}

/// Blurred with this standard deviation, in pixels.
pub fn blurred(mut plane: Plane, deviation: f32) -> Plane {
    /// The variance that one smoothing adds.
    const PER_PASS: f32 = 2.0 / 3.0;
    let mut passes = deviation * deviation / PER_PASS;
    while passes > 0.0 {
        let smooth = plane.smoothed();
        combine(&mut plane, &smooth, |sharp, smooth| blend(sharp, smooth, passes.min(1.0)));
        passes -= 1.0;
    }
    plane
}

#[inline]
pub fn combine(plane: &mut Plane, other: &Plane, mut change: impl FnMut(f32, f32) -> f32) {
    for (value, &other) in plane.values.iter_mut().zip(&other.values) {
        *value = change(*value, other);
    }
}

/// Noise from -1 to 1, as big as `like`, in specks of about this many pixels across.
pub fn noise(like: &Plane, speck: f32, dice: &mut Dice) -> Plane {
    let [width, height] =
        [like.width, like.height].map(|pixels| (pixels as f32 / speck).ceil() as usize);
    let specks =
        Plane { width, height, values: (0..width * height).map(|_| dice.within(1.0)).collect() };
    if speck > 1.0 { enlarged(&specks, like.width, like.height) } else { specks }
}
