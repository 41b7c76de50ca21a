// The two meshes that Yuragi exports for other renderers. They need no DOM.

import { check, LARGEST, SMALLEST, triple } from "./arguments.ts";
import { fault } from "./report.ts";
import { loadEngine, type Engine } from "./wasm/engine.ts";

export interface SliceBoxOptions {
  /** Width, height and depth of a box centred on the origin. */
  size: ArrayLike<number>;
  /** The camera's forward direction. */
  view: ArrayLike<number>;
  /** The distance between slices; there can be up to 100,000 of them. */
  spacing: number;
}

export interface Slices {
  positions: Float32Array;
  /** Three numbers a vertex, from 0 to 1 along each side of the box. */
  texCoords: Float32Array;
  /** Triangles, farthest slice first; 16-bit while the vertices fit. */
  indices: Uint16Array | Uint32Array;
}

export interface KusudamaGeometryOptions {
  /** @default 1 */
  radius?: number;
  /** Quads around the equator, 3 to 2048; an even number is mirror-symmetric. @default 10 */
  columns?: number;
  /** Quads from pole to pole, 2 to 2048. @default 10 */
  rows?: number;
  /** How far every other vertex stands out, in radii, from -1 to 100. @default 0 */
  spikes?: number;
  /** How quads are divided; `uniform` is the ordinary, lopsided way. @default "alternating" */
  split?: "alternating" | "uniform";
}

export interface KusudamaGeometry {
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  /** Which of the tag's two papers each triangle has, as 0 or 1. */
  papers: Float32Array;
  /** 16-bit while the vertices fit. */
  indices: Uint16Array | Uint32Array;
}

const MOST_SEGMENTS = 2048;

async function build(make: (engine: Engine) => unknown[] | undefined): Promise<[Float32Array[], Slices["indices"]]> {
  const engine = await loadEngine();
  const arrays = make(engine) as Float32Array[] | undefined;
  if (!arrays) throw engine.crash ?? fault("sliceBox would cut more than 100000 slices; widen the spacing");
  const indices = arrays.pop() as unknown as Uint32Array;
  return [arrays, arrays[0]!.length / 3 > 0xffff ? indices : new Uint16Array(indices)];
}

export async function sliceBox(options: SliceBoxOptions): Promise<Slices> {
  const { size, view, spacing } = options ?? {};
  const sides = triple("sliceBox size", size, SMALLEST);
  const forward = triple("sliceBox view", view);
  check("the length of sliceBox view", Math.hypot(...forward), SMALLEST, LARGEST);
  check("sliceBox spacing", spacing, SMALLEST, LARGEST);
  const [[positions, texCoords], indices] = await build((engine) =>
    engine.call("sliceBox", ...sides, ...forward, spacing),
  );
  return { positions: positions!, texCoords: texCoords!, indices };
}

export async function kusudamaGeometry(options?: KusudamaGeometryOptions): Promise<KusudamaGeometry> {
  const { radius = 1, columns = 10, rows = 10, spikes = 0, split } = options ?? {};
  check("kusudamaGeometry radius", radius, SMALLEST, LARGEST);
  check("kusudamaGeometry columns", columns, 3, MOST_SEGMENTS, true);
  check("kusudamaGeometry rows", rows, 2, MOST_SEGMENTS, true);
  check("kusudamaGeometry spikes", spikes, -1, 100);
  const [[positions, normals, uvs, papers], indices] = await build((engine) =>
    engine.call("kusudamaGeometry", radius, columns, rows, spikes, split === "uniform"),
  );
  return { positions: positions!, normals: normals!, uvs: uvs!, papers: papers!, indices };
}
