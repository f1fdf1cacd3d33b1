//! Evens out the light: from how light each pixel is to how dark it is against its paper.
//!
//! The shares here were tuned on the simulator.

use super::plane::Plane;
use super::quantile::quantile;

/// A quantile is taken from one pixel in this many.
const STRIDE: usize = 7;
/// The quantile of the paper's lightness that stands for paper in full light.
const LIT_PAPER_QUANTILE: f32 = 0.9;
/// The share of full light that the deepest shadow leaves. What is darker is ink, however wide.
const DEEPEST_SHADOW: f32 = 0.3;
/// The quantile of darkness that stands for bare paper.
const BARE_PAPER_QUANTILE: f32 = 0.3;

/// How dark each pixel is against the paper around it, from about 0 to 1. Dark things that are
/// narrower than twice `radius` count as ink, and wider ones as shadow.
pub(super) fn darkness(light: &Plane, radius: usize) -> Plane {
    let paper = bare_paper(light, radius);
    // One more, so that a black photo is not divided by zero.
    let darkest_paper = DEEPEST_SHADOW * quantile(paper.every(STRIDE), LIT_PAPER_QUANTILE) + 1.0;
    let pixels = light.values.iter().zip(&paper.values);
    let values = pixels.map(|(light, paper)| 1.0 - light / paper.max(darkest_paper)).collect();
    let mut dark = Plane { values, ..*light };
    // Noise lifts the paper a little, and so darkens everything alike.
    let bias = quantile(dark.every(STRIDE), BARE_PAPER_QUANTILE);
    for value in &mut dark.values {
        *value -= bias;
    }
    dark
}

/// The image with everything dark and narrower than twice `radius` closed over, which keeps a
/// shadow's edge.
fn bare_paper(light: &Plane, radius: usize) -> Plane {
    // The edges are drawn out first, or a shadow that enters at one would be closed over too.
    let padded = light.smoothed().padded(radius);
    padded.greatest_within(radius).least_within(radius).trimmed(radius)
}

/// Under a line that leaves less of the light than this, ink cannot be told from noise.
const LEAST_LIGHT_ON_LINE: f32 = 0.4;

/// Ink takes its share of the light that the print leaves.
pub(super) fn without_print(dark: f32, printed: f32) -> f32 {
    (dark - printed) / (1.0 - printed).max(LEAST_LIGHT_ON_LINE)
}
