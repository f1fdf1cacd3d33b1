//! The rules as a SAT model. It is the authority on whether a fleet fits, whether a puzzle has a
//! second solution, and which clues conflict.

mod cells;
mod cnf;
mod dimacs;
mod encode;
mod solver;
mod sum;
#[cfg(test)]
mod tests;

pub(crate) use dimacs::dimacs;
pub(crate) use solver::{Claim, Sat, Switch};
