//! The only part of the crate that knows JavaScript.
//!
//! `board` and `search` are the package's public classes, which `js/index.ts` exports.
//! `stage`, `paint` and `page` serve the page alone. Everything returns copies, and errors are
//! thrown, since a panic would leave the module unusable for every embed on a page.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes optional values by value")]

mod board;
mod convert;
mod page;
mod paint;
mod search;
mod stage;
mod text;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "./types.js";"#;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
