//! A fleet that is known to be legal, with the rules under which it is.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Report;
use super::settings::LabelledRules;
use crate::board::{Fleet, Labels};
use crate::error::Note;
use crate::formats::{FleetJson, fleet_text};
use crate::rules::Rules;

/// A legal fleet, with its rules. Its text and its JSON read back.
///
/// [`FleetSeries`](crate::fleets::FleetSeries) draws them, and
/// [`read::legal_fleet`](crate::read::legal_fleet) reads one.
#[derive(Clone, Debug)]
pub struct LegalFleet {
    pub(super) fleet: Fleet,
    /// Shared by all the fleets of a series.
    pub(super) board: Arc<LabelledRules>,
    pub(super) notes: Vec<Note>,
}

impl LegalFleet {
    /// The ships and the mines.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The rules under which it is legal.
    pub fn rules(&self) -> &Rules {
        &self.board.rules
    }

    /// What its rows and columns are called.
    pub fn labels(&self) -> &Labels {
        &self.board.labels
    }

    /// What was set aside when it was read, although it could have been part of the fleet.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl Serialize for LegalFleet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FleetJson::new(&self.fleet, self.rules()).serialize(serializer)
    }
}

impl Report for LegalFleet {
    fn coloured_text(&self) -> String {
        fleet_text(&self.fleet, self.rules(), self.labels())
    }
}
