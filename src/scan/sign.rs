//! What a pupil may have drawn in a cell, before it is known what they meant by it.

use std::ops::Index;

/// The order is that of the network's outputs, so a change here needs new weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// Bare paper, a rubbed-out trace, or ink that has strayed in from next door.
    Nothing,
    Dot,
    /// A dash, waves, or a line through a row or column.
    Line,
    /// One slanting stroke, or a tick.
    Slash,
    Cross,
    /// A round line that is smaller than a ship would be, or one of many.
    Ring,
    /// A round line of the size of a ship or a mine.
    Circle,
    /// A letter, a digit or a star.
    Letter,
    /// Filled, scribbled, hatched or under a zigzag, with or without a hit.
    Shading,
    /// Inside a box or a capsule, whatever else is in it.
    Outline,
    /// Part of a ship that has strokes across it and beyond it.
    Cancelled,
    /// A question mark, or a ship that is half rubbed out.
    Unclear,
}

impl Sign {
    pub const ALL: [Self; 12] = {
        use Sign::*;
        [
            Nothing, Dot, Line, Slash, Cross, Ring, Circle, Letter, Shading, Outline, Cancelled,
            Unclear,
        ]
    };
}

/// Round lines of any size.
pub(super) const ROUND: &[Sign] = &[Sign::Ring, Sign::Circle];

/// How likely each sign is in one cell. They add up to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances(pub [f32; Sign::ALL.len()]);

impl Chances {
    /// From the network's scores, which are logarithms of chances but for a constant.
    pub fn from_scores(scores: &[f32]) -> Self {
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; _] = std::array::from_fn(|sign| (scores[sign] - best).exp());
        let total: f32 = odds.iter().sum();
        Self(odds.map(|odds| odds / total))
    }

    pub fn likeliest(&self) -> Sign {
        let signs = Sign::ALL.into_iter();
        signs.max_by(|&a, &b| self[a].total_cmp(&self[b])).unwrap_or(Sign::Nothing)
    }
}

impl Index<Sign> for Chances {
    type Output = f32;

    fn index(&self, sign: Sign) -> &f32 {
        &self.0[sign as usize]
    }
}
