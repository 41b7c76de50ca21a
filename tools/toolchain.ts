// Finds or fetches the Rust toolchain that builds the wasm.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, probe, run } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** Pinned, because the release build uses unstable flags and has a size budget. */
const RUST = "1.100.1";
const RUSTUP_INSTALL = `toolchain install ${RUST} --profile minimal --no-self-update --target ${WASM_TARGET} --component rust-src,clippy,rustfmt`;

function completeSysroot(): string | undefined {
  const sysroot = probe("rustup", ["run", RUST, "rustc", "--print", "sysroot"]);
  const parts = [WASM_TARGET, "src/rust/library"];
  return sysroot && parts.every((part) => existsSync(join(sysroot, "lib/rustlib", part))) ? sysroot : undefined;
}

function fetchToolchain(): string {
  if (!probe("rustup", ["--version"])) fail(`The build needs rustup (https://rustup.rs), to fetch Rust ${RUST}.`);
  console.log(`Fetching Rust ${RUST} with the ${WASM_TARGET} target`);
  run("rustup", RUSTUP_INSTALL.split(" "));
  return completeSysroot() ?? fail(`Rust ${RUST} is incomplete. Run: rustup toolchain uninstall ${RUST}`);
}

/** Puts it first on this process's PATH. The machine's default toolchain is left as it is. */
export function useWasmToolchain(): void {
  process.env.PATH = join(completeSysroot() ?? fetchToolchain(), "bin") + delimiter + process.env.PATH;
}
