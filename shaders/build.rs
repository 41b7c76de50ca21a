//! Minifies each shader into `OUT_DIR`, with its `#include "file"` lines filled in.

use std::{env, fs, io, path::Path};

/// Phones run `mediump` in 16 bits, too few for a hash or a texture coordinate, and samplers in fewer.
const PRECISION: &str = "precision highp float;precision highp sampler2D;";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=shaders");
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    for entry in fs::read_dir("shaders")? {
        let name = entry?.file_name();
        if Path::new(&name).extension().is_some_and(|extension| extension == "vert" || extension == "frag") {
            let source = minify(&read(name.as_ref())?);
            fs::write(Path::new(&out).join(name), format!("{PRECISION}{source}"))?;
        }
    }
    Ok(())
}

/// A file's code, without comments.
fn read(name: &Path) -> io::Result<String> {
    let mut code = String::new();
    for line in fs::read_to_string(Path::new("shaders").join(name))?.lines() {
        match line.strip_prefix("#include") {
            Some(included) => code += &read(included.trim().trim_matches('"').as_ref())?,
            None => code += line.split("//").next().unwrap_or_default(),
        }
        code.push('\n');
    }
    Ok(code)
}

/// Keeps a space only where two tokens would otherwise join.
fn minify(code: &str) -> String {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let is_sign = |c: char| c == '+' || c == '-';
    let mut short = String::new();
    for token in code.split_whitespace() {
        if short.ends_with(is_word) && token.starts_with(is_word)
            || short.ends_with(is_sign) && token.starts_with(is_sign)
        {
            short.push(' ');
        }
        short += token;
    }
    short
}
