//! Rule sets, the placements they allow, clues and evidence, and the judge.

mod backdrop;
mod built_in;
mod choice;
mod clues;
mod drawing;
mod evidence;
mod fault;
mod file;
mod judge;
mod kind;
mod masks;
mod placement;
mod play;
mod room;
mod set;
mod usual_fleet;
mod variant;

pub(crate) use backdrop::{Backdrop, MAX_DIGIT, MAX_NUMBER, PIECES};
pub(crate) use choice::{Choice, Stated, parse_lengths};
pub(crate) use clues::{BadSum, Clue, Clues};
pub(crate) use drawing::{Drawing, DrawnShip};
pub(crate) use evidence::{Fact, Kinds, ShipTest};
pub(crate) use fault::Problem;
pub use fault::{Fault, FaultKind};
pub(crate) use file::RuleFile;
pub(crate) use judge::{Judgement, judge, passed_by_judge};
pub(crate) use kind::Kind;
pub(crate) use masks::{FormMask, Masks, Spot};
pub(crate) use placement::{Form, Placement, Placements};
pub(crate) use play::{Answers, Play, Shots};
pub(crate) use room::check_room;
pub use set::Rules;
pub(crate) use set::Touching;
pub use variant::Variant;
