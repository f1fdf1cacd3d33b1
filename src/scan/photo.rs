//! A grey photo, which can be asked for its lightness between pixels too.

use image::GrayImage;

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
    #[inline]
    pub(super) fn at(&self, point: Point) -> f32 {
        let width = self.image.width() as usize;
        let height = self.image.height() as usize;
        // A pixel's value belongs to its centre.
        let x = (point.x - 0.5).clamp(0.0, (width - 1) as f32);
        let y = (point.y - 0.5).clamp(0.0, (height - 1) as f32);
        let col = x as usize;
        let row = y as usize;
        let pixel = |row: usize, col: usize| {
            f32::from(self.image.as_raw()[row.min(height - 1) * width + col.min(width - 1)])
        };
        let above = blend(pixel(row, col), pixel(row, col + 1), x - col as f32);
        let below = blend(pixel(row + 1, col), pixel(row + 1, col + 1), x - col as f32);
        blend(above, below, y - row as f32)
    }
}

/// The value that lies this share of the way from one value to another.
#[inline]
pub(super) fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
