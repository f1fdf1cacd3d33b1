//! Simulated photos for the tests: a `pupil` draws on a printed page, and a `camera` takes it.
//!
//! The rates in `docs/photos.md` hold for these ranges, and for this order of random draws.

pub(super) mod camera;
pub(super) mod pupil;
