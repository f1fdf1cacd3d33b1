//! A grey photo, which can be asked for its lightness between pixels too.

use image::GrayImage;
use itertools::izip;

use super::plane::Plane;
use super::point::Point;

/// The lightness of white. That of black is 0.
pub(super) const WHITE: f32 = 255.0;

/// How light each pixel is. Ink of any colour is dark.
pub(crate) struct Photo {
    pub(super) image: GrayImage,
}

impl Photo {
    pub(super) fn corners(&self) -> [Point; 4] {
        let width = self.image.width() as f32;
        let height = self.image.height() as f32;
        [Point::ZERO, Point::new(width, 0.0), Point::new(0.0, height), Point::new(width, height)]
    }

    /// Whether a point is at least `margin` pixels inside the photo.
    pub(super) fn holds(&self, point: Point, margin: f32) -> bool {
        point.x >= margin
            && point.y >= margin
            && point.x <= self.image.width() as f32 - margin
            && point.y <= self.image.height() as f32 - margin
    }

    /// The lightness at a point, from the four pixels around it. Past an edge, that of the edge.
    #[inline(always)]
    pub(super) fn at(&self, point: Point) -> f32 {
        let across = Between::of(point.x, self.image.width());
        let down = Between::of(point.y, self.image.height());
        blend(across.in_row(self.row(down.before)), across.in_row(self.row(down.after)), down.share)
    }

    #[inline]
    fn row(&self, row: usize) -> &[u8] {
        let width = self.image.width() as usize;
        &self.image.as_raw()[row * width..][..width]
    }

    /// As [`Plane::sampled`] of the photo at a scale. Rows are blended first, and columns then, which
    /// gives the same for a fraction of the work.
    pub(super) fn scaled(&self, width: usize, height: usize, detail: usize, scale: f32) -> Plane {
        let samples = |pixels: usize, side: u32| -> Vec<Between> {
            let place = |sample: usize| (sample as f32 + 0.5) / detail as f32 / scale;
            (0..pixels * detail).map(|sample| Between::of(place(sample), side)).collect()
        };
        let across = samples(width, self.image.width());
        let mut sums = vec![0.0; self.image.width() as usize];
        let mut values = Vec::with_capacity(width * height);
        for rows in samples(height, self.image.height()).chunks(detail) {
            sums.fill(0.0);
            for down in rows {
                for (sum, &above, &below) in
                    izip!(&mut sums, self.row(down.before), self.row(down.after))
                {
                    *sum += blend(above.into(), below.into(), down.share);
                }
            }
            let pixel = |cols: &[Between]| cols.iter().map(|col| col.in_row(&sums)).sum::<f32>();
            values.extend(across.chunks(detail).map(|cols| pixel(cols) / (detail * detail) as f32));
        }
        Plane { width, height, values }
    }

    /// As [`Plane::sampled`] of the photo through a smooth map. The map is asked only at the corners of
    /// pixels, as it costs more than the samples do.
    pub(super) fn warped(
        &self,
        width: usize,
        height: usize,
        detail: usize,
        to_photo: impl Fn(Point) -> Point,
    ) -> Plane {
        let corners = |y: usize| -> Vec<Point> {
            (0..=width).map(|x| to_photo(Point::new(x as f32, y as f32))).collect()
        };
        let mut values = Vec::with_capacity(width * height);
        let mut above = corners(0);
        for y in 0..height {
            let below = corners(y + 1);
            for (top, &below) in above.windows(2).zip(&below) {
                values.push(self.mean_in(top[0], top[1] - top[0], below - top[0], detail));
            }
            above = below;
        }
        Plane { width, height, values }
    }

    /// The mean of `detail` by `detail` samples of the parallelogram with these sides at a corner.
    #[inline]
    fn mean_in(&self, corner: Point, right: Point, down: Point, detail: usize) -> f32 {
        let step = 1.0 / detail as f32;
        let mut start = corner + (right + down) * (step / 2.0);
        let mut sum = 0.0;
        for _ in 0..detail {
            let mut point = start;
            for _ in 0..detail {
                sum += self.at(point);
                point = point + right * step;
            }
            start = start + down * step;
        }
        sum * step * step
    }
}

/// Where a place lies along one side of a photo: between two pixels.
#[derive(Clone, Copy)]
struct Between {
    before: usize,
    after: usize,
    /// How far it is from the first to the second.
    share: f32,
}

impl Between {
    /// Past either end, it is at that end.
    #[inline(always)]
    fn of(place: f32, pixels: u32) -> Self {
        // Floats and `i32` convert in one step, and unsigned numbers do not.
        let last = pixels as i32 - 1;
        // A pixel's value belongs to its centre.
        let place = (place - 0.5).max(0.0).min(last as f32);
        let before = (place as i32).min(last);
        Self {
            before: before as usize,
            after: (before + 1).min(last) as usize,
            share: place - before as f32,
        }
    }

    #[inline(always)]
    fn in_row<T: Copy + Into<f32>>(self, row: &[T]) -> f32 {
        blend(row[self.before].into(), row[self.after].into(), self.share)
    }
}

/// The value that lies this share of the way from one value to another.
#[inline]
pub(super) fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

#[cfg(test)]
mod tests {
    use super::*;

    fn speckled() -> Photo {
        let pixel = |x: u32, y: u32| image::Luma([((x * 97 + y * y * 31) % 256) as u8]);
        Photo { image: GrayImage::from_fn(40, 30, pixel) }
    }

    fn assert_alike(quick: &Plane, plain: &Plane) {
        assert_eq!(quick.values.len(), plain.values.len());
        for (quick, plain) in quick.values.iter().zip(&plain.values) {
            assert!((quick - plain).abs() < 0.01, "{quick} for {plain}");
        }
    }

    #[test]
    fn the_quick_ways_to_sample_give_what_the_plain_one_does() {
        let photo = speckled();
        for (detail, scale) in [(1, 1.5), (2, 0.6), (3, 0.9)] {
            let plain = Plane::sampled(30, 25, detail, |point| photo.at(point / scale));
            assert_alike(&photo.scaled(30, 25, detail, scale), &plain);
            let skewed = |at: Point| Point::new(at.x * scale - 0.3 * at.y, at.y + 0.2 * at.x - 3.0);
            let plain = Plane::sampled(30, 25, detail, |point| photo.at(skewed(point)));
            assert_alike(&photo.warped(30, 25, detail, skewed), &plain);
        }
    }
}
