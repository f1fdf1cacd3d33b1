//! The interior of a book: a title page, the contents, the lessons, a chapter for each level, and
//! the answers. Each of those starts on a right page.
//!
//! `plan` numbers every page before any is laid out, as the parts refer to each other's pages.

mod contents;
mod openings;
mod pages;
mod plan;

pub(crate) use plan::Book;
