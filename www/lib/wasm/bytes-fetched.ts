import { fault } from "../report.ts";

/** The wasm from beside this script. It is read whole, so the server's content type does not matter. */
export async function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const url = new URL("yuragi.wasm", import.meta.url);
  try {
    // Node cannot fetch a file.
    if (url.protocol === "file:" && globalThis.process) {
      return process.getBuiltinModule("fs").readFileSync(url);
    }
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    // Catches a 404 page, and a server that answers every path with index.html.
    if (bytes[0] === 0) return bytes;
  } catch (cause) {
    throw fault(`could not download ${url}; check the network and connect-src, or use yuragi.inline.js`, cause);
  }
  throw fault(`${url} answered with something other than WebAssembly; serve yuragi.wasm beside yuragi.js`);
}
