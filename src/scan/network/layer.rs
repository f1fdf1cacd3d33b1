//! One convolution, worked as a product of matrices: patches of the input by weights.

use std::ops::Range;

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayViewMut2};

use super::tensor::Tensor;

/// About so many patches are gathered at once, so that they stay in the processor's cache.
const PATCHES_PER_BAND: usize = 256;

/// How a layer is joined to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::scan) enum Role {
    /// It takes the picture as it is. All others take only what is positive.
    First,
    /// Its output replaces its input.
    Replacing,
    /// Its output is added to its input.
    Refining,
    /// The same, and it sees the mean and the greatest of each channel over the whole grid too. So
    /// a mark is judged by the pen and the habits of all the others.
    Comparing,
}

/// A cell's own channels, their means, and their greatest values.
pub(in crate::scan) const COMPARED_PARTS: usize = 3;

#[derive(Clone, Copy)]
pub(in crate::scan) struct Design {
    pub role: Role,
    /// The side of a patch, and the step from one to the next, in pixels.
    pub side: usize,
    pub stride: usize,
    /// The zeros around the input, in pixels.
    pub padding: usize,
    pub outputs: usize,
}

impl Design {
    /// The rows of its weights, after a layer with so many outputs: the last is for the bias.
    pub fn weight_rows(&self, channels: usize) -> usize {
        let parts = if self.role == Role::Comparing { COMPARED_PARTS } else { 1 };
        self.side * self.side * channels * parts + 1
    }

    pub fn adds_to_input(&self) -> bool {
        matches!(self.role, Role::Refining | Role::Comparing)
    }

    /// The width or height of the output.
    pub fn length_after(&self, length: usize) -> usize {
        (length + 2 * self.padding - self.side) / self.stride + 1
    }

    /// The output's rows, in the bands that are worked at once.
    pub fn bands(&self, seen: &Tensor) -> impl Iterator<Item = Range<usize>> + use<> {
        let height = self.length_after(seen.height);
        let rows = PATCHES_PER_BAND.div_ceil(self.length_after(seen.width));
        (0..height).step_by(rows).map(move |first| first..height.min(first + rows))
    }

    /// Gives each run of values that lies both in a patch of this band and in the input: the
    /// patch's number, where in it the run starts, and the run's place in the input's values.
    #[inline]
    pub fn each_run(
        &self,
        seen: &Tensor,
        band: Range<usize>,
        mut visit: impl FnMut(usize, usize, Range<usize>),
    ) {
        let Self { side, stride, padding, .. } = *self;
        let width = self.length_after(seen.width);
        // The offsets into a patch that lie inside an input of this length.
        let inside = |start: usize, length: usize| {
            padding.saturating_sub(start)..side.min(length + padding - start)
        };
        for (row, y) in band.enumerate() {
            for x in 0..width {
                let across = inside(x * stride, seen.width);
                let left = x * stride + across.start - padding;
                for down in inside(y * stride, seen.height) {
                    let from = ((y * stride + down - padding) * seen.width + left) * seen.channels;
                    let start = (down * side + across.start) * seen.channels;
                    visit(row * width + x, start, from..from + across.len() * seen.channels);
                }
            }
        }
    }

    /// A row for each patch of the band, with a 1 at its end for the bias.
    pub fn patches(&self, seen: &Tensor, band: Range<usize>) -> Array2<f32> {
        let count = band.len() * self.length_after(seen.width);
        let length = self.side * self.side * seen.channels + 1;
        let mut values = vec![0.0; count * length];
        self.each_run(seen, band, |patch, start, run| {
            values[patch * length + start..][..run.len()].copy_from_slice(&seen.values[run]);
        });
        let mut patches =
            Array2::from_shape_vec((count, length), values).expect("it has that size");
        patches.column_mut(length - 1).fill(1.0);
        patches
    }
}

#[derive(Clone)]
pub(in crate::scan) struct Layer {
    pub design: Design,
    /// A column for each output.
    pub weights: Array2<f32>,
}

impl Layer {
    /// What the convolution sees of the layer before.
    pub fn view(&self, input: &Tensor) -> Tensor {
        match self.design.role {
            Role::First => input.clone(),
            Role::Replacing | Role::Refining => input.rectified(),
            Role::Comparing => beside_whole_grid(&input.rectified()),
        }
    }

    /// `seen` is the [`Layer::view`] of `input`.
    pub fn output(&self, input: &Tensor, seen: &Tensor) -> Tensor {
        let design = &self.design;
        let width = design.length_after(seen.width);
        let mut output = Tensor::zeros(width, design.length_after(seen.height), design.outputs);
        for band in design.bands(seen) {
            let values = &mut output.values[band.start * width * design.outputs..];
            let shape = (band.len() * width, design.outputs);
            let mut part = ArrayViewMut2::from_shape(shape, values).expect("the band is inside");
            general_mat_mul(1.0, &design.patches(seen, band), &self.weights, 0.0, &mut part);
        }
        if design.adds_to_input() {
            output.add(input);
        }
        output
    }
}

/// Each pixel, followed by the mean and the greatest of each channel.
fn beside_whole_grid(cells: &Tensor) -> Tensor {
    let count = (cells.width * cells.height) as f32;
    let mut means = vec![0.0; cells.channels];
    let mut greatest = vec![0.0_f32; cells.channels];
    for pixel in cells.pixels() {
        for (channel, &value) in pixel.iter().enumerate() {
            means[channel] += value / count;
            greatest[channel] = greatest[channel].max(value);
        }
    }
    let values = cells.pixels().flat_map(|pixel| [pixel, &means, &greatest]).flatten();
    Tensor {
        channels: COMPARED_PARTS * cells.channels,
        values: values.copied().collect(),
        ..*cells
    }
}
