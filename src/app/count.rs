//! Counts the legal fleets, and gives each cell's chance of holding a ship.
//!
//! ```
//! use seabattle::count::{CountOptions, FleetCount, count};
//! use seabattle::{Rules, Settings};
//!
//! let mut settings = Settings::default();
//! settings.rules = Some(Rules::named("mini")?);
//! let report = count(&CountOptions::default(), &settings)?;
//! assert_eq!(report.count(), FleetCount::Exact(8_712));
//! # Ok::<(), seabattle::Error>(())
//! ```

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::pages::{Document, PageOptions};
use super::settings::LabelledRules;
use super::{Conclusion, Report, Settings};
use crate::board::Grid;
use crate::error::{Error, Note, Remedy, Result, message};
use crate::fleet::{self, Count, exact_chances};
use crate::words::{Language, say};
use crate::{print, screen};

/// Exact chances are shown in per cent with this many decimals.
const DECIMALS: usize = 2;

/// What to work out beside the count.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CountOptions {
    /// Whether to give each cell's exact chance of holding a ship.
    pub chances: bool,
}

/// The number of legal fleets. Mines are not counted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FleetCount {
    /// Exactly this many.
    Exact(u128),
    /// An exact count needed too much time or memory.
    #[non_exhaustive]
    Estimate {
        /// About this many.
        mean: f64,
        /// The standard error of that.
        stderr: f64,
    },
}

/// Each cell's chance of holding a ship.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum CellChances {
    /// They were not asked for, or there is no fleet.
    Absent,
    /// From 0 to 1, over all legal fleets.
    Exact(Grid<f64>),
    /// They needed too much time or memory. The count stands all the same.
    OutOfReach(Error),
}

/// How many legal fleets there are. Its conclusion is no if there is none, and undecided if the
/// count is an estimate or the chances are out of reach.
#[derive(Clone, Debug)]
pub struct CountReport {
    count: FleetCount,
    /// Whether the count is an estimate because time ran out.
    ran_out_of_time: bool,
    notes: Vec<Note>,
    chances: CellChances,
    board: LabelledRules,
    language: &'static Language,
}

/// Counts the fleets that are legal under the settings' rules.
///
/// # Errors
/// If the board is beyond both an exact count and an estimate, time runs out for both, or the
/// labels do not fit it.
pub fn count(options: &CountOptions, settings: &Settings) -> Result<CountReport> {
    let board = settings.labelled_rules()?;
    let deadline = settings.deadline();
    let counted = fleet::count(&board.rules, deadline)?;
    let ran_out_of_time = matches!(counted, Count::Estimate { is_for_want_of_time: true, .. });
    let mut notes = Vec::new();
    if ran_out_of_time {
        notes.push(Note::new(message!("error-out-of-time")).with_remedy(Remedy::MoreTime));
    }
    let count = match counted {
        Count::Exact(count) => FleetCount::Exact(count),
        Count::Estimate { mean, stderr, .. } => FleetCount::Estimate { mean, stderr },
    };
    let chances = if options.chances && count != FleetCount::Exact(0) {
        exact_chances(&board.rules, deadline)
            .map_or_else(CellChances::OutOfReach, CellChances::Exact)
    } else {
        CellChances::Absent
    };
    Ok(CountReport { count, ran_out_of_time, notes, chances, board, language: settings.language })
}

impl CountReport {
    /// The number of fleets.
    pub fn count(&self) -> FleetCount {
        self.count
    }

    /// Each cell's chance of holding a ship.
    pub fn chances(&self) -> &CellChances {
        &self.chances
    }

    /// What the user should know: that more time may give an exact count.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The chances as a heat map on one page, if there are any.
    pub fn lay_out(&self, pages: &PageOptions) -> Option<Document<'_>> {
        let chances = self.exact_chances()?;
        let caption = format!("{} {}", self.sentence(), say!(self.language, "chances-exact"));
        Some(Document::new(pages, self.language, move |style, sink| {
            sink.take(print::heat_map(style, chances, None, None, &self.board.labels, &caption)?)?;
            Ok(Vec::new())
        }))
    }

    fn exact_chances(&self) -> Option<&Grid<f64>> {
        match &self.chances {
            CellChances::Exact(chances) => Some(chances),
            CellChances::Absent | CellChances::OutOfReach(_) => None,
        }
    }

    /// The count in words.
    pub fn sentence(&self) -> String {
        let language = self.language;
        match self.count {
            FleetCount::Exact(count) => {
                let count = in_thousands(count, &say!(language, "thousands"));
                say!(language, "count-exact", count = count)
            }
            FleetCount::Estimate { mean, stderr } => say!(
                language,
                if self.ran_out_of_time { "count-out-of-time" } else { "count-estimate" },
                estimate = format!("{mean:.3e}"),
                error = format!("{stderr:.1e}")
            ),
        }
    }
}

fn in_thousands(number: u128, separator: &str) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(separator)
}

#[derive(Serialize)]
struct CountJson<'a> {
    /// A string, as most readers of JSON would round so big a number.
    count: Option<String>,
    #[serde(flatten)]
    estimate: Option<EstimateJson>,
    fleet: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Vec<&'a [f64]>>,
}

#[derive(Serialize)]
struct EstimateJson {
    estimate: f64,
    stderr: f64,
}

impl Serialize for CountReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut json = CountJson {
            count: None,
            estimate: None,
            fleet: self.board.rules.lengths(),
            chance: self.exact_chances().map(|chances| chances.rows().collect()),
        };
        match self.count {
            FleetCount::Exact(count) => json.count = Some(count.to_string()),
            FleetCount::Estimate { mean, stderr } => {
                json.estimate = Some(EstimateJson { estimate: mean, stderr });
            }
        }
        json.serialize(serializer)
    }
}

impl Report for CountReport {
    fn coloured_text(&self) -> String {
        let LabelledRules { rules, labels } = &self.board;
        let lengths = rules.lengths().iter().join(" ");
        let mut text = format!("{}, {}: {lengths}\n{}\n", rules.name, rules.size, self.sentence());
        if let Some(chances) = self.exact_chances() {
            text += &say!(self.language, "chances-exact");
            text += "\n";
            text += &screen::heat_map(chances, None, None, labels, DECIMALS, self.language);
        }
        text
    }

    fn conclusion(&self) -> Conclusion {
        match (self.count, &self.chances) {
            (FleetCount::Estimate { .. }, _) | (_, CellChances::OutOfReach(_)) => {
                Conclusion::Undecided
            }
            (FleetCount::Exact(count), _) => Conclusion::of(count > 0),
        }
    }
}
