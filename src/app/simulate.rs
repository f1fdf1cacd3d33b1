//! Measures how many shots a strategy needs against a style of placing.
//!
//! ```
//! use seabattle::simulate::{Simulation, SimulationOptions, SimulationReport};
//! use seabattle::{Settings, Strategy};
//!
//! let settings = Settings::default();
//! let mut options = SimulationOptions::default();
//! options.strategy = Strategy::Diagonal;
//!
//! let simulation = Simulation::new(&options, &settings)?;
//! let mut report = SimulationReport::new(&settings);
//! for number in 0..20 {
//!     report.add(&simulation.game(number)?);
//! }
//! assert!((50.0..66.0).contains(&report.mean().unwrap()));
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{Report, Settings};
use crate::board::{Cell, Fleet};
use crate::error::Result;
use crate::fleet::{Placing, Sampler, stream};
use crate::game::{Histogram, Shooter, Strategy, sink};
use crate::limits::Deadline;
use crate::rules::Rules;
use crate::screen;
use crate::words::{Language, say};

/// Who shoots, and at what.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SimulationOptions {
    /// How the shots are chosen.
    pub strategy: Strategy,
    /// How the ships are placed.
    pub placing: Placing,
    /// Within one release, the same seed gives the same games.
    pub seed: u64,
}

/// An endless, numbered series of games in which nobody shoots back. Threads can share it.
pub struct Simulation {
    rules: Rules,
    sampler: Sampler,
    options: SimulationOptions,
    time_limit: Duration,
}

impl Simulation {
    /// Prepares the games.
    ///
    /// # Errors
    /// If the fleet does not fit the board in this style.
    pub fn new(options: &SimulationOptions, settings: &Settings) -> Result<Self> {
        let rules = settings.chosen_rules()?;
        let sampler = Sampler::new(&rules, options.placing, settings.deadline())?;
        Ok(Self { rules, sampler, options: options.clone(), time_limit: settings.time_limit })
    }

    /// Plays one game. It depends on the seed and its number alone.
    ///
    /// # Errors
    /// If time runs out.
    pub fn game(&self, number: u64) -> Result<SimulatedGame> {
        let SimulationOptions { strategy, seed, .. } = self.options;
        let fleet = self.sampler.draw(&mut stream(seed, number))?;
        // The shooter's random numbers have nothing to do with those that placed the fleet.
        let shooter = Shooter::new(&self.rules, strategy, stream(seed, !number));
        let shots = sink(&self.rules, fleet.clone(), shooter, Deadline::after(self.time_limit))?;
        Ok(SimulatedGame { fleet, shots })
    }
}

impl fmt::Debug for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation").field("options", &self.options).finish_non_exhaustive()
    }
}

/// One game. Its JSON has the keys `grid` and `shots`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SimulatedGame {
    /// The fleet that was shot at.
    #[serde(rename = "grid", serialize_with = "as_glyph_rows")]
    pub fleet: Fleet,
    /// The shots that sank it, in order.
    pub shots: Vec<Cell>,
}

fn as_glyph_rows<S: Serializer>(
    fleet: &Fleet,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    fleet.marks().glyph_rows().serialize(serializer)
}

/// How many shots some games took.
pub struct SimulationReport {
    lengths: Histogram,
    language: &'static Language,
}

impl SimulationReport {
    /// A report on no game yet.
    pub fn new(settings: &Settings) -> Self {
        Self { lengths: Histogram::default(), language: settings.language }
    }

    /// Counts one more game.
    pub fn add(&mut self, game: &SimulatedGame) {
        self.lengths.add(game.shots.len());
    }

    /// How many games were counted.
    pub fn games(&self) -> usize {
        self.lengths.games()
    }

    /// The mean number of shots, if there was a game.
    pub fn mean(&self) -> Option<f64> {
        (self.games() > 0).then(|| self.lengths.mean())
    }

    /// The standard error of the mean, if there were at least two games.
    pub fn stderr(&self) -> Option<f64> {
        (self.games() > 1).then(|| self.lengths.stderr())
    }
}

impl fmt::Debug for SimulationReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SimulationReport")
            .field("games", &self.games())
            .field("mean", &self.mean())
            .finish_non_exhaustive()
    }
}

#[derive(Serialize)]
struct SimulationJson {
    games: usize,
    mean: Option<f64>,
    /// It is 0 for a single game.
    stderr: Option<f64>,
}

impl Serialize for SimulationReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let stderr = (self.games() > 0).then(|| self.lengths.stderr());
        SimulationJson { games: self.games(), mean: self.mean(), stderr }.serialize(serializer)
    }
}

impl Report for SimulationReport {
    fn coloured_text(&self) -> String {
        if self.games() == 0 {
            return say!(self.language, "simulate-no-game");
        }
        let sentence = say!(
            self.language,
            "simulate-result",
            mean = format!("{:.2}", self.lengths.mean()),
            error = format!("{:.2}", self.lengths.stderr()),
            games = self.games()
        );
        screen::histogram(&self.lengths) + &sentence
    }
}
