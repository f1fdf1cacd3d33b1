//! What options, the environment, signals and bad photos do, asserted through the real program.

#[path = "../common/mod.rs"]
mod common;

mod before_the_work;
mod class_lists;
mod class_sets;
mod closed_pipe;
mod environment;
#[cfg(unix)]
mod interrupt;
mod manuals;
#[cfg(feature = "photos")]
mod marking_packs;
mod not_a_file;
mod nothing_lost;
mod options;
mod out_of_time;
mod page_files;
mod paper;
#[cfg(feature = "photos")]
mod photos;
mod replies;
#[cfg(feature = "photos")]
mod scan_files;
mod simulate;
mod timeout;
mod tournaments;
#[cfg(not(feature = "photos"))]
mod without_photos;
