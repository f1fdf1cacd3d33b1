//! An image with several values to each pixel, and the eight ways to turn it.

#[derive(Clone)]
pub(in crate::scan) struct Tensor {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    /// Row by row, with each pixel's channels together.
    pub values: Vec<f32>,
}

impl Tensor {
    pub fn zeros(width: usize, height: usize, channels: usize) -> Self {
        Self { width, height, channels, values: vec![0.0; width * height * channels] }
    }

    #[inline]
    pub fn pixel(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    #[inline]
    pub fn pixel_mut(&mut self, x: usize, y: usize) -> &mut [f32] {
        &mut self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    pub fn pixels(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.channels)
    }

    /// With 0 for each negative value.
    pub fn rectified(&self) -> Self {
        Self { values: self.values.iter().map(|value| value.max(0.0)).collect(), ..*self }
    }

    pub fn add(&mut self, other: &Self) {
        for (value, other) in self.values.iter_mut().zip(&other.values) {
            *value += other;
        }
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let (width, height) = turn.size(self.width, self.height);
        let mut turned = Self::zeros(width, height, self.channels);
        for y in 0..self.height {
            for x in 0..self.width {
                let (to_x, to_y) = turn.place(x, y, self.width, self.height);
                turned.pixel_mut(to_x, to_y).copy_from_slice(self.pixel(x, y));
            }
        }
        turned
    }
}

/// One of the eight symmetries of a square.
#[derive(Clone, Copy)]
pub(in crate::scan) struct Turn {
    pub mirrors_x: bool,
    pub mirrors_y: bool,
    /// After the mirrors.
    pub transposes: bool,
}

impl Turn {
    fn size(self, width: usize, height: usize) -> (usize, usize) {
        if self.transposes { (height, width) } else { (width, height) }
    }

    /// Where it takes a pixel of an image of this width and height.
    #[inline]
    pub fn place(self, x: usize, y: usize, width: usize, height: usize) -> (usize, usize) {
        let x = if self.mirrors_x { width - 1 - x } else { x };
        let y = if self.mirrors_y { height - 1 - y } else { y };
        if self.transposes { (y, x) } else { (x, y) }
    }
}
