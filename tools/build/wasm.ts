// Rust to a small wasm file, and the JavaScript that binds it.

import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { output, read, run, write } from "../shell.ts";
import { WASM_TARGET } from "../toolchain.ts";
import type { Build } from "./builds.ts";

const TARGET_DIR = process.env.CARGO_TARGET_DIR ?? "target";
/** All that a wasm is made from. */
const SOURCES = [
  "src",
  "shaders",
  "Cargo.toml",
  "Cargo.lock",
  "tools/build/wasm.ts",
  "tools/toolchain.ts",
  "tools/xtask/src/main.rs",
  "tools/xtask/src/twins.rs",
];

// A panic becomes a bare trap, which takes 9 KB of formatting code and tables out of the download. That needs
// the standard library compiled with the same flags, which is unstable: hence the pinned toolchain.
const RELEASE_FLAGS = [
  "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none",
  // Without reference types, wasm-bindgen keeps JS objects in an array, which is less code than its table.
  "-Ctarget-cpu=mvp -Ctarget-feature=+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals,+simd128",
].join(" ");
/** The cloth solver is built for speed, and all else for size. */
const SPEED_ARGS = ["--", "-Copt-level=3"];
const RELEASE_ARGS = ["--release", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];
// Functions in order of name lie next to their like, which gzip rewards.
const SHRINK =
  "--low-memory-unused --zero-filled-memory -ocimfs 0 -Oz --gufa --flatten --rereloop -Oz -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

export const xtask = (...args: string[]): string =>
  output("cargo", ["run", "--quiet", "--locked", "-p", "xtask", "--", ...args]);

/** A module of its own, which the builds with a flag fetch on first use. */
export const SOLVER = { name: "solver", features: ["export-cloth"] };

export interface Wasm {
  bytes: Buffer;
  /** A module that exports `instantiate`. */
  bindings: string;
  /** Of its exports. */
  types: string;
}

const filesIn = (path: string): string[] =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

/** A debug build has panic messages. */
export function buildWasm({ name, features }: Pick<Build, "name" | "features">, isDebug: boolean): Wasm {
  const work = join(TARGET_DIR, "builds", name);
  const [optimised, renames, stamp] = [join(work, "optimised.wasm"), join(work, "renames.json"), join(work, "stamp")];
  // Cargo keeps one wasm, and would build it again for each set of features.
  const hash = SOURCES.flatMap(filesIn)
    .reduce(
      (sum, file) => sum.update(file).update(readFileSync(file)),
      createHash("sha1").update(`${[isDebug, features]}`),
    )
    .digest("hex");

  if (!existsSync(stamp) || read(stamp) !== hash) {
    const args = ["rustc", "--quiet", "--locked", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
    args.push("--no-default-features", "--features", `${features}`);
    const isSolver = name === SOLVER.name;
    if (isDebug) run("cargo", args);
    else
      run("cargo", [...args, ...RELEASE_ARGS, ...(isSolver ? SPEED_ARGS : [])], {
        RUSTC_BOOTSTRAP: "1",
        RUSTFLAGS: RELEASE_FLAGS,
      });
    xtask("bindgen", join(TARGET_DIR, WASM_TARGET, isDebug ? "debug" : "release", "yuragi.wasm"), work);
    const passes = [...(isDebug ? ["-g"] : SHRINK.split(" ")), "--minify-imports-and-exports-and-modules"];
    write(renames, output("wasm-opt", [join(work, "yuragi_bg.wasm"), "-o", optimised, ...passes]));
    write(stamp, hash);
  }
  return {
    bytes: readFileSync(optimised),
    bindings: bindings(work, JSON.parse(read(renames))),
    types: read(join(work, "yuragi.d.ts")),
  };
}

/** As wasm-opt reports them. */
interface Renames {
  imports: [module: string, long: string, short: string][];
  exports: [long: string, short: string][];
}

/**
 * wasm-bindgen's glue inside a function, so that a crashed instance can be replaced by one with glue of its own.
 * Imports go by wasm-opt's short names: the long ones end in hashes, which do not compress.
 */
function bindings(work: string, renames: Renames): string {
  const exported = renames.exports.map(([long]) => long);
  const functions = exported.filter((name) => name !== "memory" && !name.startsWith("__"));
  const imports = renames.imports.map(([, long, short]) => `${short}: glue.${long}`);
  const contents = `import * as glue from "./yuragi_bg.js";
    const { exports } = await WebAssembly.instantiate(compiled, { a: { ${imports} } });
    const named = { ${renames.exports.map(([long, short]) => `${long}: exports.${short}`)} };
    glue.__wbg_set_wasm(named);
    ${exported.includes("__wbindgen_start") ? "named.__wbindgen_start();" : ""}
    bound = { ${functions.map((name) => `${name}: glue.${name}`)} };`;
  return buildSync({
    stdin: { contents, resolveDir: work },
    bundle: true,
    format: "esm",
    write: false,
    banner: {
      js: "// Generated by tools/build/wasm.ts.\nexport async function instantiate(compiled, solverLink) {\nlet bound;",
    },
    footer: { js: "return bound;\n}" },
  }).outputFiles[0]!.text;
}
