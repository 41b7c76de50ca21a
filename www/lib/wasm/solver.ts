// Loads the cloth solver. It is a wasm module of its own, so that only simulated cloth pays for it and its SIMD.

import { instantiate, type Exports } from "../generated/solver.js";
import { fault, missingPart } from "../report.ts";
import { fromBase64 } from "./base64.ts";
import { solverLink } from "./engine.ts";

let loading: Promise<Exports> | undefined;

export function loadSolver(): Promise<Exports> {
  return (loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  }));
}

async function start(): Promise<Exports> {
  const bytes = fromBase64((await import("../generated/solver.wasm.js").catch(missingPart)).default);
  try {
    return Object.assign(solverLink, await instantiate(await WebAssembly.compile(bytes)));
  } catch (cause) {
    throw fault(
      "the browser refused the cloth's WebAssembly; it needs SIMD, and a Content-Security-Policy needs 'wasm-unsafe-eval' in script-src",
      cause,
    );
  }
}
