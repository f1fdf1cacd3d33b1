//! Class lists.

#![no_main]

use seabattle::read::Roster;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(Roster::read(bytes.into())));
