//! Game records.

#![no_main]

use std::time::Duration;

use seabattle::Settings;
use seabattle::referee::referee;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut settings = Settings::default();
    // The reader is what is tried here, so the referee gets little time.
    settings.time_limit = Duration::from_millis(20);
    let _ = referee(bytes.into(), &settings);
});
