//! One file to a command. `booklet` and `marking` hold what some of them share.

pub(super) mod advise;
mod booklet;
pub(super) mod convert;
pub(super) mod count;
pub(super) mod fleet;
pub(super) mod generate;
pub(super) mod hint;
pub(super) mod manual;
mod marking;
mod photos;
pub(super) mod play;
pub(super) mod print;
pub(super) mod referee;
pub(super) mod rules;
pub(super) mod sheet;
pub(super) mod simulate;
pub(super) mod solve;
pub(super) mod verify;
