//! The simulator's random draws.

use std::ops::{Range, RangeInclusive};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::fleet::stream;
use crate::scan::photo::blend;
use crate::scan::point::Point;

pub struct Dice(pub ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, item: u64) -> Self {
        Self(stream(seed, item))
    }

    pub fn between(&mut self, range: Range<f32>) -> f32 {
        blend(range.start, range.end, self.0.random())
    }

    /// With each doubling as likely as the next.
    pub fn scale(&mut self, range: Range<f32>) -> f32 {
        self.between(range.start.ln()..range.end.ln()).exp()
    }

    /// Up to `most`, either way.
    pub fn within(&mut self, most: f32) -> f32 {
        self.between(-most..most)
    }

    /// Around 0, with this standard deviation.
    pub fn bell(&mut self, deviation: f32) -> f32 {
        self.within(deviation) + self.within(deviation) + self.within(deviation)
    }

    /// A miss in any direction, with this standard deviation along each axis.
    pub fn miss(&mut self, deviation: f32) -> Point {
        Point::new(self.bell(deviation), self.bell(deviation))
    }

    pub fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0..1.0) < share
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.0).unwrap()
    }

    /// Each option comes with how often it is picked.
    pub fn weighted<T: Copy>(&mut self, options: &[(T, u32)]) -> T {
        options.choose_weighted(&mut self.0, |option| option.1).unwrap().0
    }

    /// A value from -1 to 1 that drifts along a `length`, and takes a new course at each `period`.
    pub fn wander(&mut self, length: f32, period: f32) -> impl Fn(f32) -> f32 + use<> {
        let start = self.between(0.0..1.0);
        let knots: Vec<f32> =
            (0..(length / period) as usize + 4).map(|_| self.within(1.0)).collect();
        move |along| {
            let place = start + along.clamp(0.0, length) / period;
            let knot = place as usize;
            blend(knots[knot], knots[knot + 1], eased(place - knot as f32))
        }
    }
}

/// From 0 to 1 as `share` is, but slow at both ends.
#[inline]
pub fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
