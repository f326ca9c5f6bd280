//! The Rust tests, as one program so that they link once.

mod command_line;
mod comparison;
mod figures;
mod formats;
mod headings;
mod refusals;
mod search;
mod solver;
mod support;
