//! The formats that have a signature and a definition, so that reading them needs no guessing.

mod code;
mod digits;
mod json;
mod puzzlink;
mod tag;

pub(super) use code::from_code;
pub(crate) use code::{is_code, to_code};
#[cfg(fuzzing)]
pub(crate) use digits::sealed;
pub(super) use json::{JsonBoard, rules_from_json};
pub(super) use puzzlink::from_link;
pub(crate) use puzzlink::{is_link, to_link};
pub(crate) use tag::{Tag, TagContent};
