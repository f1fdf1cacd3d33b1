//! What options, the environment, signals and bad photos do, asserted through the real program.

#[path = "../common/mod.rs"]
mod common;

mod before_the_work;
mod class_lists;
mod closed_pipe;
mod environment;
#[cfg(unix)]
mod interrupt;
mod manuals;
mod nothing_lost;
mod options;
mod out_of_time;
mod paper;
#[cfg(feature = "photos")]
mod photos;
#[cfg(feature = "photos")]
mod scan_files;
mod simulate;
mod timeout;
#[cfg(not(feature = "photos"))]
mod without_photos;
