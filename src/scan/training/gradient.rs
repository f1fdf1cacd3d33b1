//! How each weight should change for the network to read one grid better: back-propagation.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2};

use crate::board::Grid;
use crate::scan::network::{COMPARED_PARTS, Layer, Network, Role, Tensor};
use crate::scan::sign::{Chances, Sign};

/// What one or more grids teach.
pub struct Gradient {
    /// The cross-entropy, summed over the cells.
    pub loss: f32,
    /// Its slope against the weights of each layer.
    pub slopes: Vec<Array2<f32>>,
}

impl Gradient {
    /// `truth` has no sign where a cell is printed.
    pub fn of(network: &Network, ink: Tensor, truth: &Grid<Option<Sign>>) -> Self {
        let mut views = Vec::new();
        let mut scores = ink;
        for layer in &network.layers {
            let seen = layer.view(&scores);
            scores = layer.output(&scores, &seen);
            views.push(seen);
        }
        let (loss, mut slope) = loss_and_slope(&scores, truth);
        let mut slopes = Vec::new();
        for (layer, seen) in network.layers.iter().zip(&views).rev() {
            let (of_weights, of_seen) = through_convolution(layer, seen, &slope);
            slopes.push(of_weights);
            let mut of_input = through_view(layer, seen, of_seen);
            if layer.design.adds_to_input() {
                of_input.add(&slope);
            }
            slope = of_input;
        }
        slopes.reverse();
        Self { loss, slopes }
    }

    pub fn plus(mut self, other: Self) -> Self {
        self.loss += other.loss;
        for (slope, other) in self.slopes.iter_mut().zip(&other.slopes) {
            *slope += other;
        }
        self
    }
}

fn loss_and_slope(scores: &Tensor, truth: &Grid<Option<Sign>>) -> (f32, Tensor) {
    let mut loss = 0.0;
    let mut slope = Tensor::zeros(scores.width, scores.height, scores.channels);
    for (cell, &sign) in truth.iter() {
        let Some(sign) = sign else { continue };
        let chances = Chances::from_scores(scores.pixel(cell.col, cell.row));
        loss -= chances[sign].max(f32::MIN_POSITIVE).ln();
        let pixel = slope.pixel_mut(cell.col, cell.row);
        pixel.copy_from_slice(&chances.0.map(without_dust));
        pixel[sign as usize] -= 1.0;
    }
    (loss, slope)
}

/// A tiny chance teaches nothing, and its products would be subnormal, which is slow.
fn without_dust(chance: f32) -> f32 {
    const DUST: f32 = 1e-9;
    if chance < DUST { 0.0 } else { chance }
}

/// From the slope against a layer's output, those against its weights and against what it saw.
fn through_convolution(layer: &Layer, seen: &Tensor, slope: &Tensor) -> (Array2<f32>, Tensor) {
    let design = &layer.design;
    let mut of_weights = Array2::zeros(layer.weights.dim());
    let mut of_seen = Tensor::zeros(seen.width, seen.height, seen.channels);
    for band in design.bands(seen) {
        let values = &slope.values[band.start * slope.width * slope.channels..];
        let part =
            ArrayView2::from_shape((band.len() * slope.width, slope.channels), values).unwrap();
        let mut patches = design.patches(seen, band.clone());
        general_mat_mul(1.0, &patches.t(), &part, 1.0, &mut of_weights);
        if design.role == Role::First {
            continue;
        }
        general_mat_mul(1.0, &part, &layer.weights.t(), 0.0, &mut patches);
        let length = patches.ncols();
        let of_patches = patches.as_slice().unwrap();
        design.each_run(seen, band, |patch, start, run| {
            let of_run = &of_patches[patch * length + start..];
            for (sum, slope) in of_seen.values[run].iter_mut().zip(of_run) {
                *sum += slope;
            }
        });
    }
    (of_weights, of_seen)
}

/// From the slope against what a layer saw, that against its input.
fn through_view(layer: &Layer, seen: &Tensor, mut slope: Tensor) -> Tensor {
    if layer.design.role == Role::Comparing {
        return through_comparison(seen, &slope);
    }
    for (slope, &value) in slope.values.iter_mut().zip(&seen.values) {
        *slope = if value > 0.0 { *slope } else { 0.0 };
    }
    slope
}

/// Every cell has its share in a mean, and one cell makes the greatest value.
fn through_comparison(seen: &Tensor, slope: &Tensor) -> Tensor {
    let channels = seen.channels / COMPARED_PARTS;
    let cells = (seen.width * seen.height) as f32;
    let totals: Vec<f32> = (0..seen.channels)
        .map(|channel| slope.pixels().map(|pixel| pixel[channel]).sum())
        .collect();
    let mut values = Vec::new();
    for (pixel, slope) in seen.pixels().zip(slope.pixels()) {
        for own in 0..channels {
            let mean = own + channels;
            let greatest = mean + channels;
            let as_greatest = if pixel[own] == pixel[greatest] { totals[greatest] } else { 0.0 };
            let in_all = slope[own] + totals[mean] / cells + as_greatest;
            values.push(if pixel[own] > 0.0 { in_all } else { 0.0 });
        }
    }
    Tensor { channels, values, ..*seen }
}
