import { fromBase64 } from "./base64.ts";

/** The wasm from a module of its own, which every bundler can follow and most load on demand. */
export const wasmBytes = async (): Promise<Uint8Array<ArrayBuffer>> =>
  fromBase64((await import("../generated/yuragi.wasm.js")).default);
