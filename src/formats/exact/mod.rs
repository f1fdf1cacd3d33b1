//! The formats that have a signature and a definition, so that reading them needs no guessing.

mod backdrop;
mod code;
mod digits;
mod json;
mod puzzlink;
mod tag;
mod tag_labels;

pub(crate) use code::to_code;
pub(super) use code::{from_code, is_code};
#[cfg(fuzzing)]
pub(crate) use digits::sealed;
pub(super) use json::{JsonBoard, rules_from_json};
pub(crate) use puzzlink::to_link;
pub(super) use puzzlink::{
    RETROGRADE_GENRE, from_link, givens_and_pieces, is_link, link_fleet, link_ship,
};
pub(crate) use tag::{PackPlace, Tag, TagContent};
