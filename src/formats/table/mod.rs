//! From lines to a table: rows of short texts, before it is known which are cells.
//!
//! `split` chooses what separates the cells, and `brackets`, `delimited`, `compact` or `position`
//! cuts them, the last along a `lattice`. `glyphs`, `labels`, `prose` and `titles` say what a token or a line may be.

mod borders;
mod brackets;
mod compact;
mod delimited;
mod glyphs;
mod labels;
mod lattice;
mod position;
mod prose;
mod split;
mod titles;
mod tokens;

pub(super) use borders::may_be_border;
pub(super) use glyphs::{CROSS, DOT, MINE, SHIP, WATER, is_water, key, piece_of};
pub(super) use labels::{
    Header, has_bare_labels, headers_in, named_labels, named_labels_with_slip, own_labels,
    repeated_header_in, sure_header_in,
};
pub(super) use prose::{is_capitalised, is_date, is_prose};
pub(super) use split::{
    MOST_LINES, far_too_big, rows_of_words, table_by_position, table_of_lines, table_written_out,
};
pub(super) use titles::{LONGEST_ROW, is_legend, is_title, size_in};
pub(crate) use tokens::Table;
pub(super) use tokens::{Row, Sort, Token, letters, mode, words};
