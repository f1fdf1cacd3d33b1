//! Moves the weights against their slopes, by the method called Muon: momentum, made orthogonal.
//!
//! Every direction in a layer then learns at one pace, which needs few grids.

use itertools::izip;
use ndarray::Array2;

use crate::scan::network::Network;

/// The share of its past that the momentum keeps at each step.
const MOMENTUM: f32 = 0.92;
/// How much each weight shrinks, for a step of length 1.
const DECAY: f32 = 0.03;
/// The polynomial that takes each singular value towards 1, as the method's authors give it, and how
/// often it is applied.
const NEWTON_SCHULZ: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;

pub struct Descent {
    momenta: Vec<Array2<f32>>,
}

impl Descent {
    pub fn new(network: &Network) -> Self {
        let momenta = network.layers.iter().map(|layer| Array2::zeros(layer.weights.dim()));
        Self { momenta: momenta.collect() }
    }

    pub fn step(&mut self, network: &mut Network, slopes: &[Array2<f32>], length: f32) {
        for (layer, momentum, slope) in izip!(&mut network.layers, &mut self.momenta, slopes) {
            *momentum *= MOMENTUM;
            *momentum += slope;
            let ahead = slope + &*momentum * MOMENTUM;
            layer.weights *= 1.0 - length * DECAY;
            layer.weights.scaled_add(-length, &orthogonal(ahead));
        }
    }
}

/// Roughly the nearest matrix whose columns are orthogonal and of length 1.
fn orthogonal(mut matrix: Array2<f32>) -> Array2<f32> {
    let [linear, cubic, quintic] = NEWTON_SCHULZ;
    matrix /= matrix.fold(f32::MIN_POSITIVE, |sum, value| sum + value * value).sqrt();
    for _ in 0..ROUNDS {
        let gram = matrix.t().dot(&matrix);
        let factor = Array2::eye(gram.nrows()) * linear + &gram * cubic + gram.dot(&gram) * quintic;
        matrix = matrix.dot(&factor);
    }
    matrix
}
