//! Game records.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| seabattle::fuzzing::record(bytes));
