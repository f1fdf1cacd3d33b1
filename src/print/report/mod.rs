//! The teacher's report: the class at a glance, each grid, and slips to hand back.

mod card;
mod flow;
mod glance;
mod shown_grid;
mod stack;

pub(crate) use card::{Card, PhotoPictures};
pub(crate) use glance::{Glance, GlanceRow};
pub(crate) use shown_grid::ShownGrid;
pub(crate) use stack::report;
