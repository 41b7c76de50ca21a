//! The build steps that need Rust. `describe` prints the effects and their options as JSON, and
//! `bindgen WASM FOLDER` runs wasm-bindgen at the version that the crate was compiled with.

mod describe;
mod twins;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["describe"] => println!("{}", describe::effects()?),
        ["bindgen", wasm, folder] => {
            Bindgen::new()
                .input_path(wasm)
                .bundler(true)?
                .typescript(true)
                .remove_producers_section(true)
                .generate(folder)?;
            twins::merge(folder.as_ref())?;
        }
        _ => bail!("usage: xtask describe | xtask bindgen WASM FOLDER"),
    }
    Ok(())
}
