//! The reader, on bytes that begin as a plain grid does.
#![no_main]

#[path = "../../tests/rust/invariants/reader.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(&[b"#", bytes].concat()));
