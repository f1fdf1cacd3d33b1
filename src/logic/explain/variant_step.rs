//! The reasons and the contradictions that only Digital, Minesweeper and Retrograde puzzles have.

use crate::board::{Cell, Line, Ship};
use crate::logic::SumOf;

/// A sum of digits or a number, as it stands before a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenSum {
    pub of: SumOf,
    /// What its open cells must still add.
    pub need: usize,
    /// By how much all of them together would pass that.
    pub spare: usize,
    /// How many they are.
    pub open: usize,
}

/// Why a step of a variant's own technique holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum VariantReason {
    /// The sum needs nothing more.
    Full(SumOf),
    /// The sum needs every cell that is still open.
    Tight(OpenSum),
    /// These digits are more than their line still needs.
    BigDigit(OpenSum),
    /// These digits are more than their line can spare.
    NeededDigit(OpenSum),
    /// The sum can be made only in these ways, which are listed if they are few.
    Ways { sum: OpenSum, ways: Vec<Ship> },
    /// The first number gets no more from the cells that they share than the second needs, and so
    /// needs all its `own` other cells.
    NumberPair { first: OpenSum, second: OpenSum, own: usize },
    /// The ship cells are as many as the fleet has.
    AllFound,
    /// A ship cell's piece is part only of these whole ships.
    WholeShip { places: Vec<Ship> },
    /// These pieces of the line are part of no whole ship.
    StrayPiece(Line),
    /// The pieces show no more whole ships of a kind than the fleet has.
    JustEnough { kind: usize, places: Vec<Ship> },
}

/// What cannot be, by a variant's own clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum VariantContradiction {
    /// The ship cells make so much, which is more than the sum.
    Passed { of: SumOf, made: usize },
    /// With every open cell they would make so much, which is less than the sum.
    Short { of: SumOf, most: usize },
    /// No choice of the open cells makes the sum.
    NoWay(OpenSum),
    /// The first number cannot get its ship cells without giving the second too many.
    NumberPair { first: OpenSum, second: SumOf },
    /// There are so many ship cells, which is more than the fleet has.
    TooManyCells(usize),
    /// A ship cell's piece is part of no whole ship, as its run is broken or crosses water.
    StrayPiece,
    /// A ship cell's piece is part only of these places, and each has one of `cells` just past an end.
    WouldTouch { places: Vec<Ship>, cells: Vec<Cell> },
    /// The pieces show only these whole ships of a kind, and the fleet has more.
    FewWholeShips { kind: usize, places: Vec<Ship> },
}

impl VariantReason {
    /// The technique's name in JSON and in the manual.
    pub(super) fn technique(&self) -> &'static str {
        match self {
            Self::Full(SumOf::Line(_)) => "full-line",
            Self::Full(SumOf::Number(_)) => "full-number",
            Self::Tight(OpenSum { of: SumOf::Line(_), .. }) => "tight-line",
            Self::Tight(_) => "tight-number",
            Self::BigDigit(_) => "big-digit",
            Self::NeededDigit(_) => "needed-digit",
            Self::Ways { sum: OpenSum { of: SumOf::Line(_), .. }, .. } => "sum",
            Self::Ways { .. } => "number-ways",
            Self::NumberPair { .. } => "number-pair",
            Self::AllFound => "all-found",
            Self::WholeShip { .. } => "whole-ship",
            Self::StrayPiece(_) => "stray-piece",
            Self::JustEnough { .. } => "just-enough",
        }
    }
}
