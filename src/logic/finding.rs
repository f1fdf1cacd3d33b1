//! What a technique returns: a deduction, or a contradiction.

use crate::board::{Bits, Cell, Line};

/// Why a state has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    /// The line has more ship cells than its tally.
    Overfull(Line),
    /// The line can no longer reach its tally.
    Starved(Line),
    /// The ship at this cell touches another at a corner.
    Touching(Cell),
    /// The given piece at this cell cannot have its shape.
    Piece(Cell),
    /// The ship at this cell is bigger than the biggest.
    TooLong(Cell),
    /// The finished ship at this cell is not among those still to find.
    Surplus(Cell),
    /// The finished ship at this cell lies at a place that is struck out.
    Struck(Cell),
    /// No remaining ship can cover this ship cell.
    Stranded(Cell),
    /// The remaining ships of this kind no longer fit.
    NoPlace(usize),
    /// This line and the next cannot both reach their tallies.
    Pair(Line),
    /// The lines cannot hold all of these ships.
    Capacity(LongShips),
}

/// The remaining ships of the kinds up to `shortest_kind`. Kinds go from long to short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LongShips {
    pub(super) shortest_kind: usize,
}

/// Cells whose values a technique has shown. Some of them may be decided already.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding<const N: usize> {
    pub ship: Bits<N>,
    pub water: Bits<N>,
}

/// A technique's result, which is [`Finding::NOTHING`] where it does not apply.
pub(super) type Found<const N: usize> = Result<Finding<N>, Clash>;

impl<const N: usize> Finding<N> {
    pub const NOTHING: Self = Self { ship: Bits::EMPTY, water: Bits::EMPTY };

    #[inline]
    pub fn ship(ship: Bits<N>) -> Self {
        Self { ship, water: Bits::EMPTY }
    }

    #[inline]
    pub fn water(water: Bits<N>) -> Self {
        Self { ship: Bits::EMPTY, water }
    }

    #[inline]
    pub fn cells(self) -> Bits<N> {
        self.ship | self.water
    }

    /// Whether it shows the value of any of these cells.
    #[inline]
    pub fn decides_any_of(self, cells: Bits<N>) -> bool {
        self.cells().meets(cells)
    }

    /// Whether it shows all that the other does.
    pub fn includes(self, other: Self) -> bool {
        ((other.ship - self.ship) | (other.water - self.water)).is_empty()
    }

    /// What it shows about these cells.
    #[inline]
    pub fn within(self, cells: Bits<N>) -> Self {
        Self { ship: self.ship & cells, water: self.water & cells }
    }
}
