//! The reader, on bytes that begin as a list of rows does.
#![no_main]

#[path = "../../tests/rust/invariants/reader.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(&[b"[", bytes].concat()));
