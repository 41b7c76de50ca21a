//! glow imports most GL calls twice, for WebGL 1 and 2, and wasm-bindgen writes the same JavaScript for both. With
//! one name for the two, wasm-opt merges them and the branches that choose between them.

use anyhow::Result;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// `folder` holds what wasm-bindgen wrote.
pub fn merge(folder: &Path) -> Result<()> {
    let glue = fs::read_to_string(folder.join("yuragi_bg.js"))?;
    let code_of: HashMap<&str, &str> = glue
        .split("\nexport function ")
        .filter_map(|function| function.split("\n}\n").next()?.trim_end_matches("\n}").split_once('('))
        .collect();

    let wasm = folder.join("yuragi_bg.wasm");
    let mut module = walrus::Module::from_file(&wasm)?;
    let mut first_with = HashMap::new();
    for import in module.imports.iter_mut() {
        if let (Some(code), walrus::ImportKind::Function(function)) = (code_of.get(&*import.name), &import.kind) {
            let key = (*code, module.funcs.get(*function).ty());
            import.name = first_with.entry(key).or_insert_with(|| import.name.clone()).clone();
        }
    }
    module.emit_wasm_file(wasm)
}
