//! Grids, lists, spreadsheets, charts and pupils' marks.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| seabattle::fuzzing::drawings(bytes));
