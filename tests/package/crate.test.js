// The crate as a dependency of someone else's wasm.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { run, temporaryFolder } from "./project.js";

test("with stable flags it builds, with all effects or one, and adds no exports of its own", async () => {
  const [folder, target] = [temporaryFolder(), resolve(process.env.CARGO_TARGET_DIR ?? "target")];
  const [, snippet] = /```rust\n([^]*?)```/.exec(readFileSync("docs/scenes.md", "utf8"));
  mkdirSync(join(folder, "src"));
  cpSync("Cargo.lock", join(folder, "Cargo.lock"));
  writeFileSync(
    join(folder, "src/lib.rs"),
    `${snippet}\n#[unsafe(no_mangle)]\npub extern "C" fn mine() -> usize { burn as *const () as usize }`,
  );
  for (const features of ["", ', default-features = false, features = ["flame"]']) {
    const dependency = `yuragi = { path = ${JSON.stringify(resolve("."))}${features} }`;
    writeFileSync(
      join(folder, "Cargo.toml"),
      `[package]\nname = "game"\nedition = "2024"\n[lib]\ncrate-type = ["cdylib"]\n[profile.dev]\ndebug = false\n[dependencies]\n${dependency}`,
    );
    const args = ["build", "--quiet", "--target", "wasm32-unknown-unknown", "--target-dir", target];
    assert.equal((await run("cargo", args, { cwd: folder })).output, "");

    const wasm = new WebAssembly.Module(readFileSync(join(target, "wasm32-unknown-unknown/debug/game.wasm")));
    // What starts with two underscores is wasm-bindgen's, which comes with glow.
    const names = WebAssembly.Module.exports(wasm).map(({ name }) => name);
    assert.deepEqual(names.filter((name) => !name.startsWith("__")).toSorted(), ["memory", "mine"]);
  }
});
