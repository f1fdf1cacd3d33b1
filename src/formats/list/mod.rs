//! From lines to cells and ships, as people call them. `fleet` takes a list through these stages,
//! and each token is used by one of them, set aside, or an error at its place.
//!
//! | stage | what it does |
//! |---|---|
//! | `tokens` | cuts a line into words, numbers and signs, and drops none |
//! | `columns` | reads the rows under a header such as `ship,start,end` |
//! | `cells` | joins letters and numbers into cells: `B8`, `1a`, `K-10`, `B 8` |
//! | `remarks` | sets aside comments, bullets, and labels such as `Ann:` |
//! | `titles` | sets aside the lines above and below the list |
//! | `alphabet` | settles which letters the list uses, and so where each cell is |
//! | `punctuation` | settles what each sign does: joins, parts or ends |
//! | `phrases` | groups the cells with the directions, lengths and names that go with them |
//! | `ships` | lays out the ships of each phrase |
//! | `naming` | settles how long each name is |
//!
//! `detect` tells a list from a grid beforehand, and `typed` reads the cells of a game.

mod alphabet;
mod cells;
mod columns;
mod detect;
mod fleet;
mod naming;
mod phrases;
mod punctuation;
mod remarks;
mod set_aside;
mod ships;
mod titles;
mod tokens;
mod typed;

pub(super) use alphabet::CellNames;
pub(super) use cells::{join_glued, join_the_rest};
pub(super) use detect::{count_ships, holds_fleet, is_list};
pub(super) use fleet::read_list;
pub(super) use naming::Naming;
pub(super) use remarks::comment_start;
pub(super) use set_aside::SetAside;
pub(super) use tokens::{Call, Kind, Lexed, Lexicon, Token};
pub(super) use typed::{cell_of, ships_in, typed_line, with_typed};
pub(crate) use typed::{read_cells, read_ship};
