//! Minifies each shader into `OUT_DIR`, with its `#include "file"` lines filled in.

use std::collections::BTreeSet;
use std::{env, fs, io, path::Path};

/// Phones run `mediump` in 16 bits, too few for a hash or a texture coordinate, and samplers in fewer.
const PRECISION: &str = "precision highp float;precision highp sampler2D;";
const TYPES: [&str; 7] = ["bool", "float", "vec2", "vec3", "vec4", "mat4", "sampler2D"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=shaders");
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    for entry in fs::read_dir("shaders")? {
        let name = entry?.file_name();
        if Path::new(&name).extension().is_some_and(|extension| extension == "vert" || extension == "frag") {
            fs::write(Path::new(&out).join(&name), format!("{PRECISION}{}", minify(&read(name.as_ref())?)))?;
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

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Words and single signs, without white space.
fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        let (token, after) = rest.split_at(rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()).max(1));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// The functions and variables that no other shader and no Rust code refers to.
fn private_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let is_interface =
        |statement: &&[&str]| statement.iter().any(|token| ["uniform", "varying", "attribute"].contains(token));
    let public: BTreeSet<_> = tokens.split(|token| [";", "}"].contains(token)).filter(is_interface).flatten().collect();
    let mut names = Vec::new();
    for window in tokens.windows(3) {
        let &[before, name, after] = window else { continue };
        let is_declared = TYPES.contains(&before) || before == "," && after == "=";
        if is_declared && name.starts_with(char::is_alphabetic) && !public.contains(&name) && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Gives private names a capital letter or two, which nothing else is called, and drops white space.
fn minify(code: &str) -> String {
    let tokens = tokens(code);
    let private = private_names(&tokens);
    let mut short = String::new();
    for token in tokens {
        if short.ends_with(is_word) && token.starts_with(is_word) {
            short.push(' ');
        }
        match private.iter().position(|name| *name == token) {
            // After a dot it is a swizzle.
            Some(i) if !short.ends_with('.') => {
                short += &char::from(b'A' + (i % 26) as u8).to_string().repeat(i / 26 + 1)
            }
            _ => short += token,
        }
    }
    short
}
