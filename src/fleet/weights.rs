//! The statistics of weighted draws.

/// Sums of weights, from which follow their mean and how much they vary.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights {
    pub draws: u64,
    pub sum: f64,
    squares: f64,
}

impl Weights {
    pub fn add(&mut self, weight: f64) {
        self.draws += 1;
        self.sum += weight;
        self.squares += weight * weight;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.draws as f64
    }

    /// The number of uniform draws that would be as informative.
    pub fn effective_draws(&self) -> f64 {
        if self.squares > 0.0 { self.sum * self.sum / self.squares } else { 0.0 }
    }

    /// The standard error of the mean, as a share of the mean.
    pub fn relative_error(&self) -> f64 {
        (1.0 / self.effective_draws() - 1.0 / self.draws as f64).max(0.0).sqrt()
    }
}
