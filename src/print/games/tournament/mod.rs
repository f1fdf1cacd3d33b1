//! The pages of a tournament: a score table and each round's games, or the tree of a knock-out.

mod bracket;
mod draw;
mod flow;
mod pages;
mod pairings;
mod players;
mod score_table;

pub(crate) use draw::{Draw, Round};
pub(crate) use pages::Tournament;
