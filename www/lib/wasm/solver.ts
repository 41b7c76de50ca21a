// Loads the cloth solver. It is a wasm module of its own, so that only simulated cloth pays for it and its SIMD.

import { base64, instantiate, type Exports } from "../generated/solver.js";
import { fault } from "../report.ts";
import { solverLink } from "./engine.ts";

let loading: Promise<Exports> | undefined;

export function loadSolver(): Promise<Exports> {
  return (loading ??= start().catch((cause) => {
    loading = undefined;
    throw fault(
      "the browser refused the cloth's WebAssembly; it needs SIMD, and a Content-Security-Policy needs 'wasm-unsafe-eval' in script-src",
      cause,
    );
  }));
}

async function start(): Promise<Exports> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return Object.assign(solverLink, await instantiate(await WebAssembly.compile(bytes)));
}
