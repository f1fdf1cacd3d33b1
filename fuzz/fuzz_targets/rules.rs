//! Rule files.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(seabattle::Rules::from_toml(text)));
