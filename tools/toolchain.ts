// Finds or fetches the Rust toolchain that builds the wasm.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, probe, run } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** Pinned, because the release build uses unstable flags and has a size budget. */
const RUST = "1.96.0";
const CONDA_PREFIX = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "yuragi", `rust-${RUST}`);
const RUSTUP_INSTALL = `toolchain install ${RUST} --profile minimal --no-self-update --target ${WASM_TARGET} --component rust-src,clippy,rustfmt`;

const isComplete = (sysroot: string): boolean =>
  [WASM_TARGET, "src/rust/library"].every((part) => existsSync(join(sysroot, "lib/rustlib", part)));

function rustupSysroot(): string | undefined {
  const sysroot = probe("rustup", ["run", RUST, "rustc", "--print", "sysroot"]);
  return sysroot && isComplete(sysroot) ? sysroot : undefined;
}

function fetchToolchain(): string {
  console.log(`Fetching Rust ${RUST} with the ${WASM_TARGET} target`);
  probe("rustup", RUSTUP_INSTALL.split(" "));
  const sysroot = rustupSysroot();
  if (sysroot) return sysroot;

  if (!probe("micromamba", ["--version"])) {
    fail(`Could not fetch Rust ${RUST}. Install rustup (https://rustup.rs), then run: rustup ${RUSTUP_INSTALL}`);
  }
  const packages = ["rust", "rust-src", `rust-std-${WASM_TARGET}`].map((name) => `${name}=${RUST}`);
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", CONDA_PREFIX, "--channel", "conda-forge", ...packages]);
  return CONDA_PREFIX;
}

/** Puts it first on this process's PATH. The machine's default toolchain is left as it is. */
export function useWasmToolchain(): void {
  const sysroot = isComplete(CONDA_PREFIX) ? CONDA_PREFIX : (rustupSysroot() ?? fetchToolchain());
  process.env.PATH = join(sysroot, "bin") + delimiter + process.env.PATH;
}
