//! Pages of puzzles, and of their answers.
//!
//! `layout` sorts the puzzles into a `group` for each kind of page, and `plan` chooses each group's
//! `design`, which divides a page into slots. `block` fits a puzzle with its fleet and its codes to
//! a slot, and `slot` draws it there.

mod answers;
mod bare;
mod block;
mod design;
mod group;
mod layout;
mod plan;
mod printed_puzzle;
mod slot;
mod wishes;

pub(crate) use answers::AnswerKey;
pub(crate) use bare::{bare_answers, bare_puzzles};
pub(crate) use layout::BookletLayout;
pub(crate) use printed_puzzle::{Family, PrintedPuzzle};
pub(crate) use wishes::Wishes;
