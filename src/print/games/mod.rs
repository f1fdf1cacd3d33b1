//! Sheets for the other paper games: tanks, tic-tac-toe and the alphabet race.
//!
//! `page` draws what they all have, and each game's file draws its field.

mod alphabet_race;
mod page;
mod tanks;
mod tic_tac_toe;

pub use alphabet_race::Letters;
pub(crate) use page::{OtherGame, other_game};
