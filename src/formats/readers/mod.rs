//! From one board to what it is meant as. Each reader joins the stages above it for one sort of
//! input, and settles the rules and labels that apply.

mod answer;
mod chart;
mod drawing;
mod givens_line;
#[cfg(test)]
mod list_tests;
mod puzzle;
mod puzzle_json;
mod puzzle_text;
mod reader;
mod record;
mod roster;

pub(crate) use chart::ReadChart;
pub(crate) use drawing::Drawn;
pub(crate) use reader::Reader;
pub(crate) use record::{Recorded, read_answer};
pub(crate) use roster::read_roster;
pub use roster::{LevelColumn, Pupil, RosterOptions};
