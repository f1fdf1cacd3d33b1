//! A small image in floating point, and the filters that even out its light.

use super::photo::Point;
use crate::print::Picture;

#[derive(Clone)]
pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

/// The value that this share of the values lie below; 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let rank = ((values.len() as f32 * share) as usize).min(values.len().saturating_sub(1));
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(rank, f32::total_cmp).1 }
}

impl Plane {
    /// Each pixel is the mean of `detail` by `detail` values, taken at points in pixel units.
    pub fn sampled(
        width: usize,
        height: usize,
        detail: usize,
        value: impl Fn(Point) -> f32,
    ) -> Self {
        let offset = |step: usize| (step as f32 + 0.5) / detail as f32;
        let pixel = |index: usize| {
            let (x, y) = ((index % width) as f32, (index / width) as f32);
            (0..detail * detail)
                .map(|step| value([x + offset(step % detail), y + offset(step / detail)]))
                .sum::<f32>()
                / (detail * detail) as f32
        };
        Self { width, height, values: (0..width * height).map(pixel).collect() }
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// Combines the two pixels that lie `reach` to either side of each, and itself, across and then down.
    fn spread(&self, reach: usize, combine: impl Fn(f32, f32, f32) -> f32) -> Self {
        let Self { width, height, .. } = *self;
        let mut across = Vec::with_capacity(self.values.len());
        for row in self.values.chunks(width) {
            across.extend((0..width).map(|x| {
                combine(row[x.saturating_sub(reach)], row[x], row[(x + reach).min(width - 1)])
            }));
        }
        let (row, mut values) = (
            |y: usize| &across[y.min(height - 1) * width..][..width],
            Vec::with_capacity(across.len()),
        );
        for y in 0..height {
            values.extend(
                itertools::izip!(row(y.saturating_sub(reach)), row(y), row(y + reach))
                    .map(|(&above, &here, &below)| combine(above, here, below)),
            );
        }
        Self { width, height, values }
    }

    /// The part that starts `from` pixels in, both ways; past an edge, the edge repeats.
    fn window(&self, width: usize, height: usize, from: isize) -> Self {
        let row = |y: usize| {
            (0..width)
                .map(move |x| self.at(x.saturating_add_signed(from), y.saturating_add_signed(from)))
        };
        Self { width, height, values: (0..height).flat_map(row).collect() }
    }

    pub fn smoothed(&self) -> Self {
        self.spread(1, |before, here, after| (before + here + after) / 3.0)
    }

    /// The greatest or least value within `radius` of each pixel, in a few passes of growing reach.
    fn extreme(&self, radius: usize, pick: impl Fn(f32, f32) -> f32) -> Self {
        let (mut plane, mut done) = (self.clone(), 0);
        while done < radius {
            let reach = (2 * done + 1).min(radius - done);
            plane = plane.spread(reach, |before, here, after| pick(pick(before, here), after));
            done += reach;
        }
        plane
    }

    /// How dark each pixel is against the paper around it, from 0 to 1. The paper is the image with
    /// everything dark and narrower than twice `radius` closed over, which keeps a shadow's edge.
    pub fn darkness(&self, radius: usize) -> Self {
        // The edges are drawn out first, or a shadow that enters at one would be closed over too.
        let padded = self.smoothed().window(
            self.width + 2 * radius,
            self.height + 2 * radius,
            -(radius as isize),
        );
        let paper = padded.extreme(radius, f32::max).extreme(radius, f32::min).window(
            self.width,
            self.height,
            radius as isize,
        );
        // No shadow is as dark as ink.
        let floor = 0.3 * quantile(paper.values.iter().step_by(7).copied(), 0.9) + 1.0;
        let mut values: Vec<f32> = self
            .values
            .iter()
            .zip(&paper.values)
            .map(|(value, paper)| 1.0 - value / paper.max(floor))
            .collect();
        // Noise lifts the paper a little, and so darkens everything alike.
        let bias = quantile(values.iter().step_by(7).copied(), 0.3);
        values.iter_mut().for_each(|value| *value -= bias);
        Self { values, ..*self }
    }

    /// A plane of darkness as a picture in 16 greys, which compress well.
    pub fn picture(&self) -> Picture {
        Picture {
            width: self.width,
            pixels: self
                .values
                .iter()
                .map(|dark| 17 * (15.0 * (1.06 - 1.1 * dark).clamp(0.0, 1.0)).round() as u8)
                .collect(),
        }
    }
}
