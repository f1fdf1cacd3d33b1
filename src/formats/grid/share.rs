//! Shares of a count, for the tests that go by most of a row or a grid.

#[derive(Clone, Copy)]
pub struct Share {
    part: usize,
    of: usize,
}

pub const QUARTER: Share = Share { part: 1, of: 4 };
pub const THIRD: Share = Share { part: 1, of: 3 };
pub const HALF: Share = Share { part: 1, of: 2 };
pub const THREE_FIFTHS: Share = Share { part: 3, of: 5 };
pub const TWO_THIRDS: Share = Share { part: 2, of: 3 };
pub const THREE_QUARTERS: Share = Share { part: 3, of: 4 };

impl Share {
    /// Whether `count` is at least this share of `whole`.
    pub fn is_reached(self, count: usize, whole: usize) -> bool {
        self.of * count >= self.part * whole
    }

    /// Whether `count` is more than this share of `whole`.
    pub fn is_passed(self, count: usize, whole: usize) -> bool {
        self.of * count > self.part * whole
    }
}
