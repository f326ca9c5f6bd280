#![no_main]

#[path = "../../tests/rust/invariants/lesson.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(bytes));
