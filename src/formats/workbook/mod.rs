//! From a spreadsheet (xlsx, ods) to its sheets, and from a sheet to the table of a board.
//!
//! | file | its job |
//! |---|---|
//! | `size` | refuses a file that stands for too much |
//! | `open` | reads each sheet's values |
//! | `xlsx`, `ods` | read how it looks: what is open, hidden, merged and coloured |
//! | `frame` | finds a board's labels and tallies, and the cells between them |
//! | `painted` | decides what its colours mean |
//! | `boards` | writes merged and coloured cells out as marks |

mod boards;
mod colour;
mod frame;
mod ods;
mod open;
mod painted;
#[cfg(test)]
pub(super) mod samples;
mod sheet;
mod size;
#[cfg(test)]
mod tests;
mod xlsx;
mod xml;

pub(super) use boards::only_coloured;
pub(crate) use boards::{SheetBoard, boards_of_workbook};
pub(super) use open::sheets_of;
pub(crate) use open::{SIGNATURE_BYTES, is_workbook};
pub(super) use sheet::{Sheet, column_index, column_letters};
pub(super) use size::Room;
