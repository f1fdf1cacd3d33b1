//! Solves a puzzle and explains it, or says why it has not exactly one solution.
//!
//! ```
//! use seabattle::solve::{Explanation, Outcome, SolveOptions, solve};
//! use seabattle::{Level, Rules, Settings};
//!
//! let puzzle = Rules::default().puzzles(Level::Medium, 1)?.next().unwrap()?;
//! let mut options = SolveOptions::default();
//! options.explain = true;
//!
//! let report = solve(&puzzle, &options, &Settings::default())?;
//! let Outcome::Unique { explanation: Explanation::Found(walk), .. } = report.outcome() else {
//!     panic!("a generated puzzle is proper");
//! };
//! assert_eq!(walk.level(), Level::Medium);
//! # Ok::<(), seabattle::Error>(())
//! ```

mod json;
mod report;
mod text;
mod worked;

pub use report::{Diagnosis, Explanation, Outcome, SolveReport, Walkthrough};
pub use worked::WorkedSolutions;

use super::Settings;
use crate::board::Fleet;
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::explain;
use crate::puzzle::{self, Puzzle, Solutions, Solver, conflict, fix};
use crate::rules::Clues;
use crate::words::Voice;

/// How to solve, and what to find out beside the solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to solve.
    pub solver: Solver,
    /// Whether to give the level of a proper puzzle, and the steps that a person would take.
    pub explain: bool,
    /// Whether to look for the givens that would mend a puzzle with several solutions, or for the
    /// clues that conflict in one with none. This is on by default.
    pub diagnose: bool,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self { solver: Solver::Auto, explain: false, diagnose: true }
    }
}

/// Solves a puzzle. If time runs out, the report says so, and has what was found until then.
///
/// # Errors
/// If the labels do not fit the puzzle's board.
pub fn solve(puzzle: &Puzzle, options: &SolveOptions, settings: &Settings) -> Result<SolveReport> {
    let clues = &puzzle.clues;
    let labels = settings.labels_of(puzzle)?;
    let voice = Voice { language: settings.language, rules: puzzle.rules(), labels: &labels };
    let deadline = settings.deadline();
    let outcome = match deadline.allow(puzzle::solve(clues, options.solver, deadline))? {
        Some(Solutions::Unique(solution)) => {
            let explanation = if options.explain {
                explanation(clues, &solution, voice, deadline)?
            } else {
                Explanation::NotAsked
            };
            Outcome::Unique { solution, explanation }
        }
        Some(Solutions::Multiple(first, second)) => {
            let fix = options.diagnose.then(|| {
                let fixed = fix(clues, &first, &second, deadline);
                Diagnosis::new(voice.fix(clues, &fixed.clues), fixed)
            });
            Outcome::Multiple { first, second, fix }
        }
        Some(Solutions::None) => {
            let conflict = options.diagnose.then(|| {
                let core = conflict(clues, deadline);
                Diagnosis::new(voice.conflict(&core.clues), core)
            });
            Outcome::NoSolution { conflict }
        }
        None => Outcome::OutOfTime,
    };
    Ok(SolveReport { outcome, puzzle: puzzle.clone(), labels, wording: settings.wording() })
}

fn explanation(
    clues: &Clues,
    solution: &Fleet,
    voice: Voice,
    deadline: Deadline,
) -> Result<Explanation> {
    Ok(match deadline.allow(explain(clues, solution, deadline))? {
        Some(walk) => Explanation::Found(Walkthrough::new(walk, clues, voice)),
        None => Explanation::OutOfTime,
    })
}
