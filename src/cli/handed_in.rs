//! Marks what was handed in, and settles the cells that the user has decided.

use std::path::PathBuf;

use itertools::{Either, Itertools};
use seabattle::Settings;
use seabattle::mark::{Marker, Marking, Settlement, Submission};

use super::failure::{Failure, Fallible};
use super::input;
use super::paths::name_of;

/// Something that could not be marked.
pub struct Failed {
    pub title: String,
    pub failure: Failure,
}

/// What came of one submission: a marking for each of its grids.
pub type Marked = Result<Vec<Marking>, Failed>;

/// All that is in some files, as it is read.
pub fn submissions(
    files: &[PathBuf],
    marker: &Marker,
) -> impl Iterator<Item = Result<Submission, Failed>> {
    files.iter().flat_map(|path| {
        input::items_or_failure(input::open_drawings(path), |input| marker.submissions(input))
            .map(|item| item.map_err(|failure| Failed { title: name_of(path), failure }))
    })
}

pub fn mark(submission: &Submission, marker: &Marker) -> Marked {
    let failed =
        |error| Failed { title: submission.title().to_owned(), failure: Failure::Job(error) };
    marker.mark(submission).map_err(failed)
}

/// The batch with every settlement applied. If there is any, the whole batch is marked first, as
/// only then is it known that each fits exactly one grid.
pub fn settled(
    batch: impl Iterator<Item = Marked>,
    settlements: &[Settlement],
    settings: &Settings,
) -> Fallible<impl Iterator<Item = Marked>> {
    if settlements.is_empty() {
        return Ok(Either::Left(batch));
    }
    let mut batch = batch.collect_vec();
    for settlement in settlements {
        if let Err(error) = settlement.apply(batch.iter_mut().flatten().flatten(), settings) {
            // The grid that was meant may be among these.
            for failed in batch.iter().filter_map(|marked| marked.as_ref().err()) {
                failed.failure.report();
            }
            return Err(error.in_input("--settle").into());
        }
    }
    Ok(Either::Right(batch.into_iter()))
}
