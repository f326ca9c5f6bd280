//! The reader, on bytes that begin as a judge's input does.
#![no_main]

#[path = "../../tests/rust/invariants/reader.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(&[b"2\n2 ", bytes].concat()));
