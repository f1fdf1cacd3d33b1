//! The verdict on one drawing, in words.

use itertools::Itertools;

use crate::app::Settings;
use crate::board::Labels;
use crate::error::{Note, Result};
use crate::fleet::{Verdict, verify};
use crate::formats::Drawn;
use crate::limits::Deadline;
use crate::rules::{Clues, Drawing, Rules};
use crate::words::{Voice, say};

/// A drawing with its verdict, and the words for it.
#[derive(Clone, Debug)]
pub(super) struct Judged {
    pub verdict: Verdict,
    pub labels: Labels,
    /// Whether it is legal or right, and how many faults it has.
    pub headline: String,
    /// A sentence for each of the verdict's faults.
    pub faults: Vec<String>,
    /// What else there is to say.
    pub remarks: Vec<String>,
    /// The built-in rule sets under which an illegal fleet would be legal.
    pub legal_under: Vec<String>,
    /// What was set aside when the drawing was read.
    pub notes: Vec<Note>,
}

impl Judged {
    /// Judges a drawing, as an answer to `clues` if there are any.
    pub fn new(drawn: Drawn, clues: Option<&Clues>, settings: &Settings) -> Result<Self> {
        let Drawn { drawing, rules, labels, notes } = drawn;
        let language = settings.language;
        let deadline = settings.deadline();
        let verdict = verify(&rules, clues, &drawing, deadline)?;

        let count = verdict.faults.len();
        let headline = match (clues, verdict.is_legal()) {
            (Some(_), true) => say!(language, "verdict-right"),
            (Some(_), false) => say!(language, "verdict-wrong", count = count),
            (None, true) => say!(language, "verdict-legal"),
            (None, false) => say!(language, "verdict-illegal", count = count),
        };
        let voice = Voice { language, rules: &rules, labels: &labels };
        let faults = verdict.faults.iter().map(|fault| voice.fault(fault)).collect();

        let mut legal_under = Vec::new();
        if clues.is_none() && !verdict.is_legal() {
            legal_under = rule_sets_that_allow(&drawing, deadline);
        }
        let mut remarks = Vec::new();
        if verdict.divided {
            let ships = verdict.fleet.ships().iter().map(|ship| labels.ship(ship)).join(", ");
            remarks.push(say!(language, "verdict-divided", ships = ships));
        }
        if !legal_under.is_empty() {
            remarks.push(say!(language, "verdict-elsewhere", rules = legal_under.join(", ")));
        }
        Ok(Self { verdict, labels, headline, faults, remarks, legal_under, notes })
    }
}

/// The names of the built-in rule sets under which a drawing is legal.
fn rule_sets_that_allow(drawing: &Drawing, deadline: Deadline) -> Vec<String> {
    let ship_cells = drawing.marks.ship_cells().len();
    let allows = |rules: &&Rules| {
        rules.size == drawing.marks.size()
            && rules.cell_count() == ship_cells
            && verify(rules, None, drawing, deadline).is_ok_and(|verdict| verdict.is_legal())
    };
    Rules::built_in().filter(allows).map(|rules| rules.name.clone()).collect()
}
