//! Puzzles as text, JSON, codes and addresses.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| seabattle::fuzzing::puzzles(bytes));
