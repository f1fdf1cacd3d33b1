//! Solo puzzles: solving, diagnosing and generating them.

mod attempt;
mod certify;
mod compare;
mod decoys;
mod diagnose;
mod fairness;
mod generate;
mod givens;
mod harden;
mod hint;
mod item;
mod reach;
mod recipe;
mod solve;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

pub(crate) use compare::Comparison;
pub(crate) use diagnose::{Trimmed, conflict, fix};
pub(crate) use generate::{Generated, Generator};
pub use givens::Givens;
pub(crate) use hint::{Hint, hint};
pub use item::Puzzle;
pub(crate) use recipe::{LARGEST_DIGITS, Recipe};
pub use solve::{Solutions, Solver};
pub(crate) use solve::{grade, solve};
