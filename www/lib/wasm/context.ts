// Handing a WebGL context to the wasm.

import type { Engine } from "./engine.ts";

const USEFUL_EXTENSIONS = /^(EXT_color_buffer|KHR_parallel)/;

/** Gives the number that the engine knows it by; nothing if it is lost. */
export function addContext(engine: Engine, gl: WebGL2RenderingContext): number | undefined {
  // glow turns on some thirty extensions, and each waits for the GPU process.
  const getExtension = gl.getExtension.bind(gl);
  Object.assign(gl, { getExtension: (name: string) => (USEFUL_EXTENSIONS.test(name) ? getExtension(name) : null) });
  const id = engine.call("addContext", gl);
  delete (gl as Partial<WebGL2RenderingContext>).getExtension;
  return id;
}
