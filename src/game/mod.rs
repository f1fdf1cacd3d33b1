//! The game for two or three players: turns, answers, the referee and the computer's shooters.
//!
//! Each player hides a fleet. In turn they call cells of an opponent's grid and are told what the
//! shots did, as far as the rule set's `answers` say. Whoever has the last fleet afloat wins.

mod answer;
mod chart;
mod referee;
mod shooter;
mod simulate;
mod state;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use answer::{Answer, Waters};
pub(crate) use chart::Chart;
pub use chart::Seen;
pub(crate) use referee::{Foul, Violation, referee};
pub use shooter::Strategy;
pub(crate) use shooter::{Shooter, advise};
pub(crate) use simulate::{Histogram, sink};
pub(crate) use state::{GameState, Move, Player, Record};
pub(crate) use turns::TurnFault;
