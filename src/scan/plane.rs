//! A small image in floating point, and the filters that work on it.

use std::iter::repeat_n;

use itertools::izip;

use super::point::Point;

/// Its values are lightnesses or darknesses, row by row.
#[derive(Clone)]
pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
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
        let pixel = |corner: Point| {
            let mut sum = 0.0;
            for down in 0..detail {
                for right in 0..detail {
                    sum += value(corner + Point::new(offset(right), offset(down)));
                }
            }
            sum / (detail * detail) as f32
        };
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            for x in 0..width {
                values.push(pixel(Point::new(x as f32, y as f32)));
            }
        }
        Self { width, height, values }
    }

    /// Past an edge, the value at the edge.
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// Every `stride`th value: enough for a quantile, and quicker than all.
    pub fn every(&self, stride: usize) -> impl Iterator<Item = f32> {
        self.values.iter().step_by(stride).copied()
    }

    /// With `margin` more pixels on every side, in which the edge repeats.
    pub fn padded(&self, margin: usize) -> Self {
        self.window(self.width + 2 * margin, self.height + 2 * margin, -(margin as isize))
    }

    /// With `margin` fewer pixels on every side.
    pub fn trimmed(&self, margin: usize) -> Self {
        self.window(self.width - 2 * margin, self.height - 2 * margin, margin as isize)
    }

    /// The part that starts `from` pixels in, both ways; past an edge, the edge repeats.
    fn window(&self, width: usize, height: usize, from: isize) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = y.saturating_add_signed(from);
            values.extend((0..width).map(|x| self.at(x.saturating_add_signed(from), row)));
        }
        Self { width, height, values }
    }

    /// At another size. Each new pixel is the mean of the area that it covers.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        self.with_height(height).transposed().with_height(width).transposed()
    }

    fn with_height(&self, height: usize) -> Self {
        let scale = self.height as f32 / height as f32;
        let mut values = vec![0.0; self.width * height];
        for (y, new_row) in values.chunks_mut(self.width).enumerate() {
            let top = y as f32 * scale;
            let bottom = top + scale;
            for old_y in top as usize..(bottom.ceil() as usize).min(self.height) {
                let share = (bottom.min(old_y as f32 + 1.0) - top.max(old_y as f32)) / scale;
                for (new, old) in new_row.iter_mut().zip(&self.values[old_y * self.width..]) {
                    *new += share * old;
                }
            }
        }
        Self { width: self.width, height, values }
    }

    fn transposed(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for x in 0..self.width {
            values.extend(self.values[x..].iter().step_by(self.width));
        }
        Self { width: self.height, height: self.width, values }
    }

    /// Each pixel is the mean of the three by three around it.
    pub fn smoothed(&self) -> Self {
        self.combined(1, |before, here, after| (before + here + after) / 3.0)
    }

    /// Each pixel is the greatest within `radius` of it.
    pub fn greatest_within(&self, radius: usize) -> Self {
        self.extreme_within(radius, f32::max)
    }

    /// Each pixel is the least within `radius` of it.
    pub fn least_within(&self, radius: usize) -> Self {
        self.extreme_within(radius, f32::min)
    }

    /// Takes only a few passes, as each reaches as far as it can without leaving a gap.
    fn extreme_within(&self, radius: usize, pick: impl Fn(f32, f32) -> f32) -> Self {
        let mut plane = self.clone();
        let mut covered = 0;
        while covered < radius {
            let reach = (2 * covered + 1).min(radius - covered);
            plane = plane.combined(reach, |before, here, after| pick(pick(before, here), after));
            covered += reach;
        }
        plane
    }

    /// Combines each pixel with the two that lie `reach` to either side, across and then down.
    fn combined(&self, reach: usize, combine: impl Fn(f32, f32, f32) -> f32) -> Self {
        let Self { width, height, .. } = *self;
        let mut across = Vec::with_capacity(self.values.len());
        let mut padded = Vec::new();
        for row in self.values.chunks(width) {
            padded.clear();
            padded.extend(repeat_n(row[0], reach));
            padded.extend(row);
            padded.extend(repeat_n(row[width - 1], reach));
            let pixels = izip!(&padded, row, &padded[2 * reach..]);
            across.extend(pixels.map(|(&left, &here, &right)| combine(left, here, right)));
        }
        let row = |y: usize| &across[y.min(height - 1) * width..][..width];
        let mut values = Vec::with_capacity(across.len());
        for y in 0..height {
            let columns = izip!(row(y.saturating_sub(reach)), row(y), row(y + reach));
            values.extend(columns.map(|(&above, &here, &below)| combine(above, here, below)));
        }
        Self { width, height, values }
    }
}
