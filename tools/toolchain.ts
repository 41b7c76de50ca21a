// Finds or fetches a Rust toolchain that can build for the web.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, probe, run } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** conda-forge has the compiler and the target in this one version. */
const CONDA_RUST = "1.96.0";
const CONDA_PREFIX = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "yuragi", `rust-${CONDA_RUST}`);

const hasTarget = (): boolean => existsSync(probe("rustc", "--print", "target-libdir", "--target", WASM_TARGET) ?? "");

/** Puts it first on this process's PATH, if it is not the default one. */
export function useWasmToolchain(): void {
  if (hasTarget()) return;
  if (!existsSync(join(CONDA_PREFIX, "lib", "rustlib", WASM_TARGET))) {
    console.log(`Fetching the ${WASM_TARGET} target`);
    if (probe("rustup", "target", "add", WASM_TARGET) !== undefined && hasTarget()) return;
    if (!probe("micromamba", "--version")) {
      fail(`Rust has no ${WASM_TARGET} target. Install rustup (https://rustup.rs), then run: rustup target add ${WASM_TARGET}`);
    }
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", "create", "--yes", "--quiet", "--prefix", CONDA_PREFIX, "--channel", "conda-forge", ...packages);
  }
  process.env.PATH = join(CONDA_PREFIX, "bin") + delimiter + process.env.PATH;
  if (!hasTarget()) fail(`The toolchain in ${CONDA_PREFIX} is incomplete. Delete that folder and run this again.`);
}
