//! What a step costs a person: the effort to find it, and the effort to check it.
//!
//! The unit is one look at a line or a piece. The manual gives these weights with their reasons.

use super::{Contradiction, LineRoom, MOST_WAYS_LISTED, Reason, Refutation, Step};
use crate::board::Ship;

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

/// Two counts, and a look at each way. Ways that are too many to list count as twice the most.
fn checking_pair(ways: &[Ship]) -> usize {
    2 * COUNT + if ways.is_empty() { 2 * MOST_WAYS_LISTED } else { ways.len() }
}

fn checking_room(room: &LineRoom) -> usize {
    FLEET_LIST + COUNT * room.lines.len()
}
