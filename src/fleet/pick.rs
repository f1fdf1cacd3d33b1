//! Draws one placement uniformly among those that fit, without listing them.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::board::Bits;
use crate::rules::{Masks, Spot};

/// A placement that was drawn.
pub(super) struct Pick {
    pub spot: Spot,
    /// How many there were to draw from.
    pub choices: u32,
}

impl<const N: usize> Masks<N> {
    /// A placement of this kind in `room`, if there is one.
    #[inline]
    pub(super) fn pick(&self, kind: usize, room: Bits<N>, rng: &mut ChaCha8Rng) -> Option<Pick> {
        // Each form in turn takes over the choice with a chance in proportion to its placements.
        let mut chosen = None;
        let mut choices = 0;
        for form in self.forms_of[kind].clone() {
            let anchors = self.forms[form].fits(room);
            let count = anchors.len() as u32;
            if count == 0 {
                continue;
            }
            choices += count;
            let rank = rng.random_range(0..choices);
            if rank < count {
                chosen = Some((form, anchors, rank));
            }
        }
        let (form, anchors, rank) = chosen?;
        Some(Pick { spot: Spot::new(form, anchors.nth(rank as usize)?), choices })
    }
}
