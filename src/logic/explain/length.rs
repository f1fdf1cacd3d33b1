//! How long a step is to tell, in characters.
//!
//! The engines know no language, and a puzzle must not change with one. So the length is worked out
//! from what a step names. Each figure is that of the English sentence with the longest labels and
//! names of the classic game, so that the real one is never longer there. A test holds them to that.

use super::{
    Contradiction, LineRoom, MOST_WAYS_LISTED, OpenSum, Reason, Refutation, Step, Supposed,
    VariantContradiction, VariantReason,
};
use crate::board::{Cell, Ship};
use crate::logic::SumOf;

/// "K10, ".
const CELL: usize = 5;
/// "A10–D10, ".
const RUN: usize = 9;
/// "K10 + ".
const ADDED_CELL: usize = 6;
/// "9 + ".
const TERM: usize = 4;
/// "(10) ", before each step of a chain.
const NUMBER: usize = 5;

impl Step {
    /// An easy step counts in the short form that it has in a chain. On its own it is longer, but
    /// always far below every cap.
    pub fn length(&self) -> usize {
        let reason = match &self.reason {
            Reason::Piece(_) => 44,
            Reason::FullLine(_) => 21,
            Reason::TightLine(_) => 38,
            Reason::Diagonal => 22,
            Reason::Longest => 30,
            Reason::NoRoom { .. } => 77,
            Reason::Growth { places } => 80 + names(places),
            Reason::OnlyPlace { places, .. } => 46 + names(places),
            Reason::JustRoom { stretches, places, .. } => 92 + names(stretches) + names(places),
            Reason::SpareCell(_) | Reason::SpareInStretch { .. } => 106,
            Reason::Pair { ways, .. } if ways.is_empty() => 150 + CELL * self.cell_count(),
            Reason::Pair { ways, .. } => 120 + names(ways),
            Reason::Capacity { room, ways, filling, .. } => {
                let listed = &ways[..ways.len().min(MOST_WAYS_LISTED)];
                let filling = match filling.len() {
                    0 => 0,
                    count if count == ways.len() => 24,
                    _ => 26 + names(filling),
                };
                96 + lines(room) + names(listed) + filling
            }
            Reason::Variant(reason @ VariantReason::AllFound) => return reason.length(0),
            Reason::Variant(reason) => reason.length(self.cell_count()),
            Reason::Refuted(refutation) => refutation.length(),
            Reason::Trial => 65,
        };
        reason + discounted(&self.discounted) + decided(&self.ship, 15) + decided(&self.water, 10)
    }
}

impl Refutation {
    fn length(&self) -> usize {
        let opening_and_end = match self.supposed {
            Supposed::Ship(_) | Supposed::Water(_) => 40,
            Supposed::Place(_) => 90,
        };
        let clash = match &self.contradiction {
            Contradiction::Overfull { .. } | Contradiction::Starved { .. } => 68,
            Contradiction::Touching | Contradiction::Piece | Contradiction::TooLong => 50,
            Contradiction::Struck => 55,
            Contradiction::Stranded { sizes } => 82 + 3 * sizes.len(),
            Contradiction::NotInFleet => 72,
            Contradiction::Surplus { ships, .. } => 88 + names(ships),
            Contradiction::NoPlace { .. } if self.has_no_place() => {
                60 + self.lost_room().map_or(0, |room| 31 + names(&room))
            }
            Contradiction::NoPlace { stretches, .. } => 100 + names(stretches),
            Contradiction::Pair(_) => 140,
            Contradiction::Capacity(room) => 80 + lines(room),
            Contradiction::Variant(contradiction) => contradiction.length(),
        };
        let chain: usize = self.chain.iter().map(|link| NUMBER + link.length()).sum();
        opening_and_end + chain + clash + discounted(&self.discounted)
    }
}

impl VariantReason {
    /// For a step that decides so many cells.
    fn length(&self, decided: usize) -> usize {
        match self {
            Self::Full(_) => 25,
            Self::Tight(_) => 42,
            Self::BigDigit(_) => 26,
            Self::NeededDigit(_) => 29,
            Self::Ways { ways, .. } if ways.is_empty() => 95 + CELL * decided,
            Self::Ways { sum: OpenSum { of: SumOf::Line(_), .. }, ways } => {
                let terms = ways.iter().map(Ship::len).sum::<usize>();
                if terms == ways.len() { 70 } else { 44 + TERM * terms }
            }
            Self::Ways { ways, .. } => {
                92 + ways.iter().map(|way| ADDED_CELL * way.len()).sum::<usize>()
            }
            Self::NumberPair { .. } => 140,
            Self::AllFound => 54,
            Self::WholeShip { places } => 42 + names(places),
            Self::StrayPiece(_) => 52,
            Self::JustEnough { places, .. } => 50 + names(places),
        }
    }
}

impl VariantContradiction {
    fn length(&self) -> usize {
        match self {
            Self::Passed { .. } | Self::Short { .. } | Self::StrayPiece | Self::TooManyCells(_) => {
                62
            }
            Self::WouldTouch { places, cells } => 36 + names(places) + CELL * cells.len(),
            Self::NoWay(_) => 84,
            Self::NumberPair { .. } => 92,
            Self::FewWholeShips { places, .. } => 76 + names(places),
        }
    }
}

/// The cells, and so many characters to say what they are.
fn decided(cells: &[Cell], verb: usize) -> usize {
    if cells.is_empty() { 0 } else { CELL * cells.len() + verb + 1 }
}

fn names(places: &[Ship]) -> usize {
    let name = |run: &Ship| if run.len() == 1 { CELL } else { RUN };
    let names_of = |place: &Ship| {
        if place.is_one_run() { name(place) } else { place.runs().iter().map(name).sum() }
    };
    places.iter().map(names_of).sum()
}

fn discounted(places: &[Ship]) -> usize {
    if places.is_empty() { 0 } else { 17 + names(places) }
}

/// "2 along column K, " for each line.
fn lines(room: &LineRoom) -> usize {
    18 * room.lines.len()
}
