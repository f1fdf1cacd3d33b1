//! Class lists, as they come and with a column named.

#![no_main]

use seabattle::read::{Roster, RosterOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut chosen = RosterOptions::default();
    chosen.name_columns = vec!["B,Name".into()];
    for options in [RosterOptions::default(), chosen] {
        match Roster::read_with(bytes.into(), &options) {
            Ok(reading) => {
                assert!(!reading.roster.pupils().is_empty() && !reading.notes.is_empty());
                assert!(reading.notes.iter().all(|note| !note.to_string().is_empty()));
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
