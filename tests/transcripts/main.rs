//! What every command prints and writes, held against the transcripts in `snapshots/`.
//!
//! After a change that is meant, run `INSTA_UPDATE=always cargo test --test transcripts` and read
//! the difference. The snapshots named `refusals_*` hold the wording of errors.

#[path = "../common/mod.rs"]
mod common;
mod samples;
mod transcript;

mod fleets;
mod games;
mod help;
mod languages;
mod marks;
#[cfg(feature = "photos")]
mod photos;
mod play;
mod printing;
mod puzzles;
mod refusals;
mod variants;
mod verify;
