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
    /// A variant's own clue cannot hold.
    Variant(VariantClash),
}

/// A clash that no classic puzzle has. Sums are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VariantClash {
    /// The sum is passed, or out of reach.
    Sum(usize),
    /// No choice of its open cells makes the sum.
    NoWay(usize),
    /// The first number cannot get its ship cells without giving the second too many.
    NumberPair { first: usize, second: usize },
    /// There are more ship cells than the fleet has.
    TooManyCells,
    /// The piece of this ship cell is part of no whole ship.
    Stray(Cell),
    /// The pieces show too few whole ships of this kind.
    FewWholeShips(usize),
}

impl From<VariantClash> for Clash {
    fn from(clash: VariantClash) -> Self {
        Self::Variant(clash)
    }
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

    /// Adds what another clue shows. Where the two ask opposite things of a cell, it is water, and
    /// the clue that wanted a ship there then clashes.
    #[inline]
    pub fn add(&mut self, other: Self) {
        self.water |= other.water;
        self.ship = (self.ship | other.ship) - self.water;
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
