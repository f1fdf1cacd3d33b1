//! The named techniques, one to a file.

pub(super) mod agreement;
pub(super) mod all_found;
pub(super) mod capacity;
pub(super) mod diagonal;
pub(super) mod growth;
pub(super) mod line_pair;
pub(super) mod lines;
pub(super) mod longest;
pub(super) mod no_room;
pub(super) mod number_pair;
pub(super) mod only_place;
pub(super) mod piece;
pub(super) mod spare_cell;
pub(super) mod strike;
pub(super) mod sum_limits;
pub(super) mod sum_ways;
pub(super) mod supposition;
pub(super) mod whole_ships;
