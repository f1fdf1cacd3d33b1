//! The named techniques, one to a file.

pub(super) mod agreement;
pub(super) mod capacity;
pub(super) mod diagonal;
pub(super) mod growth;
pub(super) mod line_pair;
pub(super) mod lines;
pub(super) mod longest;
pub(super) mod no_room;
pub(super) mod only_place;
pub(super) mod piece;
pub(super) mod spare_cell;
pub(super) mod strike;
pub(super) mod supposition;
