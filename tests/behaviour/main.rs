//! What options, the environment, signals and bad photos do, asserted through the real program.

#[path = "../common/mod.rs"]
mod common;

mod class_lists;
mod environment;
#[cfg(unix)]
mod interrupt;
mod manuals;
mod options;
mod paper;
#[cfg(feature = "photos")]
mod photos;
mod simulate;
mod timeout;
#[cfg(not(feature = "photos"))]
mod without_photos;
