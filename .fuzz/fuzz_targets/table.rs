//! The reader, on bytes that begin as a table does.
#![no_main]

#[path = "../../tests/rust/invariants/reader.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(&[b"0,", bytes].concat()));
