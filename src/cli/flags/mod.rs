//! The groups of flags that several commands share, and what each means to the library.
//!
//! The groups have no doc comments of their own, as clap would show those in a command's help.

mod booklet;
mod effort;
mod environment;
mod language;
mod names;
mod output;
mod pages;
mod randomness;
mod roster;
mod settings;
mod settle;
mod unused;

pub use booklet::BookletFlags;
pub use effort::{BatchFlags, TimeFlags, how_many};
pub use language::LanguageFlag;
pub use names::{ShooterName, StyleName};
pub use output::{OutputFlags, SideFile};
pub use pages::PageFlags;
pub use randomness::{Seed, SeedFlags};
pub use roster::RosterFlags;
pub use settings::{ReadFlags, RuleFlags, WordFlags, settings};
pub use settle::SettleFlags;
pub use unused::refuse_unused;
