//! From lines to cells and ships as people call them: `coordinates` reads `B8`, and `ships` reads
//! `B1-E1` or `cruiser K1 down`.

mod coordinates;
mod ships;

pub(super) use coordinates::{Atom, CellNames, Lexeme, atoms_in, atoms_under, count_cells};
pub(super) use ships::{cells_of, count_ships, holds_fleet, is_list, read_list, ships_in, typed};
pub(crate) use ships::{read_cells, read_ship};
