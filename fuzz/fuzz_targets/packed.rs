//! What lies behind the check characters of codes and QR tags.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| seabattle::fuzzing::packed(bytes));
