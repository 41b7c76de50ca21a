//! Copies each shader into `OUT_DIR`, with its `#include "file"` lines filled in and without its comments
//! and spare spaces. Lines stay lines, so any GLSL works, and a compiler's line numbers mean something.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=shaders");
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    for entry in fs::read_dir("shaders")? {
        let name = entry?.file_name();
        if Path::new(&name).extension().is_some_and(|extension| extension == "vert" || extension == "frag") {
            fs::write(Path::new(&out).join(&name), read(name.as_ref())?)?;
        }
    }
    Ok(())
}

fn read(name: &Path) -> io::Result<String> {
    let mut code = String::new();
    for line in without_comments(&fs::read_to_string(Path::new("shaders").join(name))?).lines().map(str::trim) {
        if let Some(included) = line.strip_prefix("#include") {
            code += &read(included.trim().trim_matches('"').as_ref())?;
        } else {
            // The version goes first, ahead of the defines, so the program's header has it.
            code += &if line.starts_with("#version") { String::new() } else { tight(line) };
            code.push('\n');
        }
    }
    Ok(code)
}

/// Without the spaces that keep no two tokens apart. In a directive, any of them may matter.
fn tight(line: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let is_sign = |letter: char| "+-".contains(letter);
    let mut tight = String::new();
    for piece in line.split_whitespace() {
        let meet = |is: fn(char) -> bool| tight.ends_with(is) && piece.starts_with(is);
        if !tight.is_empty() && (line.starts_with('#') || meet(is_word) || meet(is_sign)) {
            tight.push(' ');
        }
        tight += piece;
    }
    tight
}

fn without_comments(mut rest: &str) -> String {
    let mut code = String::new();
    while let Some(start) = rest.find("//").into_iter().chain(rest.find("/*")).min() {
        let (before, comment) = rest.split_at(start);
        let end = if comment.starts_with("//") { comment.find('\n') } else { comment.find("*/").map(|end| end + 2) };
        let (comment, after) = comment.split_at(end.unwrap_or(comment.len()));
        code += before;
        code.push(' ');
        code.extend(comment.matches('\n'));
        rest = after;
    }
    code + rest
}
