//! What a step costs a person: the effort to find it, and the effort to check it.
//!
//! The unit is one look at a line or a piece. The manual gives these weights with their reasons.

use super::{
    Contradiction, LineRoom, MOST_WAYS_LISTED, OpenSum, Reason, Refutation, Step,
    VariantContradiction, VariantReason,
};
use crate::board::Ship;
use crate::logic::SumOf;

/// A look at the list of ships that are still to find: the list, the board, and the list again.
const FLEET_LIST: usize = 3;
/// Counting the open cells of a line, and taking its tally from them.
const COUNT: usize = 2;
/// A supposition's steps are made in pencil, and then rubbed out.
const PENCIL_FACTOR: usize = 2;

impl Step {
    pub fn effort(&self) -> u32 {
        (self.finding() + self.checking()) as u32
    }

    /// An easy step shows beside the last one. For any other, a solver sweeps the open cells line
    /// by line: once for the fleet list, across and down for counts, and for a supposition across
    /// and down with both values.
    fn finding(&self) -> usize {
        let sweeps = match self.reason {
            Reason::Piece(_)
            | Reason::FullLine(_)
            | Reason::TightLine(_)
            | Reason::Diagonal
            | Reason::Longest => 0,
            Reason::NoRoom { .. }
            | Reason::Growth { .. }
            | Reason::OnlyPlace { .. }
            | Reason::JustRoom { .. } => 1,
            Reason::SpareCell(_)
            | Reason::SpareInStretch { .. }
            | Reason::Pair { .. }
            | Reason::Capacity { .. } => 2,
            Reason::Variant(ref reason) => reason.sweeps(),
            Reason::Refuted(_) => 4,
            // It stands for work that is not spelt out, and counts as ten suppositions.
            Reason::Trial => 40,
        };
        sweeps * self.open.isqrt()
    }

    /// One look for each thing that the step names.
    fn checking(&self) -> usize {
        match &self.reason {
            Reason::Piece(_) | Reason::FullLine(_) | Reason::Diagonal | Reason::Longest => 1,
            Reason::TightLine(_) => COUNT,
            Reason::NoRoom { .. } => FLEET_LIST,
            Reason::Growth { places } | Reason::OnlyPlace { places, .. } => {
                FLEET_LIST + places.len()
            }
            Reason::JustRoom { stretches, places, .. } => {
                FLEET_LIST + stretches.len() + places.len()
            }
            Reason::SpareCell(_) | Reason::SpareInStretch { .. } => COUNT + 1,
            Reason::Pair { ways, .. } => checking_pair(ways),
            Reason::Capacity { room, ways, .. } => {
                checking_room(room) + ways.len().min(MOST_WAYS_LISTED)
            }
            Reason::Variant(reason) => reason.checking(),
            Reason::Refuted(refutation) => PENCIL_FACTOR * refutation.checking(),
            Reason::Trial => 0,
        }
    }
}

impl Refutation {
    /// Each direct step of a chain follows from the last, but a further supposition has to be found.
    fn checking(&self) -> usize {
        let mut effort = match &self.contradiction {
            Contradiction::Overfull { .. }
            | Contradiction::Starved { .. }
            | Contradiction::Touching
            | Contradiction::Piece
            | Contradiction::TooLong => 1,
            Contradiction::NotInFleet
            | Contradiction::Surplus { .. }
            | Contradiction::Struck
            | Contradiction::Stranded { .. } => FLEET_LIST,
            Contradiction::NoPlace { stretches, .. } => FLEET_LIST + 1 + stretches.len(),
            Contradiction::Pair(_) => checking_pair(&[]),
            Contradiction::Capacity(room) => checking_room(room),
            Contradiction::Variant(contradiction) => contradiction.checking(),
        };
        for link in &self.chain {
            effort += link.checking();
            if link.depth() > 0 {
                effort += link.finding();
            }
        }
        effort
    }
}

impl VariantReason {
    /// The one way to make a sum shows beside the last step, as a full line does.
    fn sweeps(&self) -> usize {
        match self {
            Self::Ways { ways, .. } if ways.is_empty() => 2,
            Self::Ways { ways, .. } => usize::from(ways.len() > 1),
            Self::NumberPair { .. } => 1,
            _ => 0,
        }
    }

    fn checking(&self) -> usize {
        match self {
            Self::Full(_) | Self::BigDigit(_) | Self::StrayPiece(_) | Self::WholeShip { .. } => 1,
            Self::Tight(_) | Self::NeededDigit(_) => COUNT,
            Self::Ways { sum, ways } if ways.is_empty() => {
                checking_ways(*sum) + 2 * MOST_WAYS_LISTED
            }
            Self::Ways { sum, ways } => checking_ways(*sum) + ways.len(),
            Self::NumberPair { .. } => 2 * COUNT,
            Self::AllFound => FLEET_LIST,
            Self::JustEnough { places, .. } => FLEET_LIST + places.len(),
        }
    }
}

impl VariantContradiction {
    fn checking(&self) -> usize {
        match self {
            Self::Passed { .. }
            | Self::Short { .. }
            | Self::StrayPiece
            | Self::WouldTouch { .. } => 1,
            Self::NoWay(sum) => checking_ways(*sum),
            Self::NumberPair { .. } => 2 * COUNT,
            Self::TooManyCells(_) => FLEET_LIST,
            Self::FewWholeShips { places, .. } => FLEET_LIST + places.len(),
        }
    }
}

/// Seeing that a sum has no other way: a count round a number, and a look at each open digit of a line.
fn checking_ways(sum: OpenSum) -> usize {
    match sum.of {
        SumOf::Line(_) => sum.open,
        SumOf::Number(_) => COUNT,
    }
}

/// Two counts, and a look at each way. Ways that are too many to list count as twice the most.
fn checking_pair(ways: &[Ship]) -> usize {
    2 * COUNT + if ways.is_empty() { 2 * MOST_WAYS_LISTED } else { ways.len() }
}

fn checking_room(room: &LineRoom) -> usize {
    FLEET_LIST + COUNT * room.lines.len()
}
