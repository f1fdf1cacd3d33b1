//! Sheets for the other paper games, and for a tournament in any game.
//!
//! `page` draws what the games' sheets all have, and each game's file draws its field.

mod alphabet_race;
mod five_in_a_row;
mod noughts_and_crosses;
mod opening;
mod page;
mod tanks;
mod tic_tac_toe;
mod tournament;

pub use alphabet_race::Letters;
pub(crate) use page::{OtherGame, other_game};
pub(crate) use tournament::{Draw, Round, Tournament};
