/** The wasm from a module of its own, which every bundler can follow and most load on demand. */
export async function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob((await import("../generated/wasm-base64.js")).default);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
