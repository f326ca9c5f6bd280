//! Writes the JavaScript bindings for a compiled module: `bindings WASM OUT_DIR NAME`.
//!
//! As a workspace member it shares `Cargo.lock`, which keeps it at the version of `wasm-bindgen`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir, name] = arguments.as_slice() else {
        return Err("usage: bindings WASM OUT_DIR NAME".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out_dir)?;
    Ok(())
}
