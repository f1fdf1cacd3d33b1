//! Simulated work and photos of it, to train the network and to test the reader.
//!
//! A `pupil` does a `task` with a `hand` of their own: `ships`, `water` and `mistakes`, which are
//! made of `figures` and `letters`. For training, `close_up` shows that grid as the reader would
//! have flattened it. For the tests, a `camera` takes a whole printed page.
//!
//! Lengths are in cells, unless they are said to be in other units. No range here is tuned: each
//! spans what may turn up in a classroom, and a little more. The weights depend on every one of
//! them and on the order of the random draws, so train again after a change.

pub(super) mod camera;
mod canvas;
pub(super) mod close_up;
pub(super) mod dice;
mod figures;
mod hand;
mod letters;
mod mistakes;
pub(super) mod off_centre;
mod path;
mod print;
pub(super) mod pupil;
mod shadows;
pub(super) mod ships;
pub(super) mod task;
pub(super) mod water;
mod writing;
