//! Rule sets, the placements they allow, clues and evidence, and the judge.

mod choice;
mod clues;
mod evidence;
mod fault;
mod file;
mod judge;
mod masks;
mod placement;
mod play;
mod room;
mod set;

pub(crate) use choice::{Choice, Stated, parse_lengths};
pub(crate) use clues::{BadSum, Clue, Clues};
pub(crate) use evidence::{Fact, Kinds, ShipTest};
pub(crate) use fault::Problem;
pub use fault::{Fault, FaultKind};
pub(crate) use file::RuleFile;
pub(crate) use judge::{Drawing, DrawnShip, judge, passed_by_judge};
pub(crate) use masks::{FormMask, Masks};
pub(crate) use placement::{Placement, Placements};
pub(crate) use play::{Answers, Play, Shots};
pub(crate) use room::check_room;
pub use set::Rules;
pub(crate) use set::{Kind, Touching};
