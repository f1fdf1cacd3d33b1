//! Pages of puzzles, and of their answers.
//!
//! `layout` divides each page into slots. `block` fits a puzzle with its fleet and its codes to a
//! slot, and `slot` draws it there.

mod answers;
mod bare;
mod block;
mod layout;
mod printed_puzzle;
mod slot;

pub(crate) use answers::{answer_key, answers_per_page};
pub(crate) use bare::{bare_answers, bare_puzzles};
pub(crate) use layout::BookletLayout;
pub(crate) use printed_puzzle::PrintedPuzzle;
