//! One file to a command: its flags, and how it runs the library's job.

pub mod advise;
pub mod completions;
pub mod convert;
pub mod count;
pub mod fleet;
pub mod generate;
pub mod hint;
pub mod manual;
pub mod play;
pub mod print;
pub mod referee;
pub mod rules;
pub mod sheet;
pub mod simulate;
pub mod solve;
pub mod verify;
