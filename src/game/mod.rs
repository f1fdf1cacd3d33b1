//! The game for two or three players: turns, answers, the referee and the computer's shooters.
//!
//! Each player hides a fleet. In turn they call cells of an opponent's grid and are told what the
//! shots did, as far as the rule set's `answers` say. Whoever has the last fleet afloat wins.

mod advice;
mod answer;
mod chart;
mod endgame;
mod histogram;
mod record;
mod referee;
mod shooter;
mod simulate;
mod state;
#[cfg(test)]
mod tests;
mod turns;
mod waters;

pub(crate) use advice::advise;
pub(crate) use answer::Answer;
pub(crate) use chart::Chart;
pub use chart::Seen;
pub(crate) use histogram::Histogram;
pub(crate) use record::{Move, Player, Record};
pub(crate) use referee::{Foul, Violation, referee};
pub(crate) use shooter::Shooter;
pub use shooter::Strategy;
pub(crate) use simulate::sink;
pub(crate) use state::GameState;
pub(crate) use turns::TurnFault;
pub(crate) use waters::Waters;
