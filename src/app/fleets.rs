//! Draws random legal fleets.
//!
//! ```
//! use seabattle::fleets::{FleetOptions, FleetSeries};
//! use seabattle::{Placing, Report, Settings};
//!
//! let mut options = FleetOptions::default();
//! options.placing = Placing::Compact;
//!
//! let drawn = FleetSeries::new(&options, &Settings::default())?.item(0)?;
//! assert!(drawn.rules().verify(&drawn.text())?.is_legal());
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::pages::{Document, PageOptions, check_length};
use super::settings::LabelledRules;
use super::{LegalFleet, Settings, Workers};
use crate::board::Fleet;
use crate::error::{Error, Remedy, Result, message};
use crate::fleet::{Placing, Sampler, stream};
use crate::print;
use crate::words::Language;

/// The draws that are tried for each different fleet that is wanted, and how many beyond those.
/// They are enough to find nearly all the fleets of a tiny board before giving up on it.
const DRAWS_PER_FLEET: u64 = 20;
const SPARE_DRAWS: u64 = 1000;
/// How many fleets a page is taken to hold, when a document's length is checked beforehand.
const FLEETS_PER_PAGE: usize = 24;

/// What the fleets of a series have in common.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FleetOptions {
    /// How the ships are placed.
    pub placing: Placing,
    /// Within one release, the same seed gives the same series.
    pub seed: u64,
    /// The number of the item at which [`FleetSeries::distinct`] starts.
    pub first_item: u64,
}

/// An endless, numbered series of random fleets. Threads can share it.
pub struct FleetSeries {
    sampler: Sampler,
    board: Arc<LabelledRules>,
    options: FleetOptions,
    language: &'static Language,
}

impl FleetSeries {
    /// Prepares a series.
    ///
    /// # Errors
    /// If the fleet does not fit the board in this style, or the labels do not fit it.
    pub fn new(options: &FleetOptions, settings: &Settings) -> Result<Self> {
        Self::on(Arc::new(settings.labelled_rules()?), options, settings)
    }

    pub(super) fn on(
        board: Arc<LabelledRules>,
        options: &FleetOptions,
        settings: &Settings,
    ) -> Result<Self> {
        let sampler = Sampler::new(&board.rules, options.placing, settings.deadline())?;
        Ok(Self { sampler, board, options: options.clone(), language: settings.language })
    }

    /// One fleet. It depends on the seed and its number alone, so it may repeat another.
    ///
    /// # Errors
    /// If the judge finds a fault in it, which would be a bug.
    pub fn item(&self, number: u64) -> Result<LegalFleet> {
        let fleet = self.sampler.draw(&mut stream(self.options.seed, number))?;
        Ok(LegalFleet { fleet, board: self.board.clone(), notes: Vec::new() })
    }

    /// The first `count` different fleets.
    ///
    /// # Errors
    /// If the board has too few.
    pub fn distinct(&self, count: usize, workers: &impl Workers) -> Result<FleetSet> {
        let first = self.options.first_item;
        let numbers = first..first.saturating_add(draws_for(count));
        let mut drawn = workers.map(numbers, |number| (number, self.item(number)));
        let mut seen = HashSet::new();
        let mut numbered = Vec::new();
        let mut repeats_in_a_row = 0;
        while numbered.len() < count {
            // However many were asked for, so long a run of repeats shows that there are no more.
            let is_exhausted = repeats_in_a_row > draws_for(numbered.len());
            let Some((number, legal)) = drawn.next().filter(|_| !is_exhausted) else {
                let error =
                    Error::undecided(message!("error-too-few-fleets", found = numbered.len()));
                return Err(error.with_remedies([Remedy::FewerItems, Remedy::BiggerBoard]));
            };
            let fleet = legal?.fleet;
            if seen.insert(fleet.clone()) {
                numbered.push((number, fleet));
                repeats_in_a_row = 0;
            } else {
                repeats_in_a_row += 1;
            }
        }
        let board = self.board.clone();
        Ok(FleetSet { numbered, board, seed: self.options.seed, language: self.language })
    }
}

fn draws_for(fleets: usize) -> u64 {
    DRAWS_PER_FLEET.saturating_mul(fleets as u64).saturating_add(SPARE_DRAWS)
}

impl fmt::Debug for FleetSeries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FleetSeries").field("options", &self.options).finish_non_exhaustive()
    }
}

/// Different fleets from one series.
#[derive(Clone, Debug)]
pub struct FleetSet {
    /// Each with its number in the series.
    numbered: Vec<(u64, Fleet)>,
    board: Arc<LabelledRules>,
    seed: u64,
    language: &'static Language,
}

impl FleetSet {
    /// Says, before any is drawn, whether so many fleets can be in one document.
    ///
    /// # Errors
    /// If they would take more than 5,000 pages.
    pub fn check_length(fleets: usize) -> Result<()> {
        check_length(fleets, FLEETS_PER_PAGE)
    }

    /// The fleets, in the order of the series.
    pub fn fleets(&self) -> impl Iterator<Item = LegalFleet> {
        let legal = |fleet: &Fleet| LegalFleet {
            fleet: fleet.clone(),
            board: self.board.clone(),
            notes: Vec::new(),
        };
        self.numbered.iter().map(move |(_, fleet)| legal(fleet))
    }

    /// The fleets as small numbered boards, many to a page, if there are any.
    pub fn lay_out(&self, pages: &PageOptions) -> Option<Document<'_>> {
        if self.numbered.is_empty() {
            return None;
        }
        Some(Document::new(pages, self.language, |style, sink| {
            print::fleets(style, &self.numbered, &self.board.labels, self.seed, sink)?;
            Ok(Vec::new())
        }))
    }
}
