// The flag's cloth solver, for other renderers. It needs no DOM.

import { check, triple } from "./arguments.ts";
import { fault } from "./report.ts";
import { loadSolver } from "./wasm/solver.ts";

export interface ClothOptions {
  /** In metres, from 0.1 to 50. @default 1.5 */
  width?: number;
  /** In metres, from 0.1 to 50. @default 1 */
  height?: number;
  /** Cells along the width, from 1 to 256. @default 36 */
  columns?: number;
  /** Cells along the height, from 1 to 256. @default 24 */
  rows?: number;
  /** Of an upright pole that touches the left edge from -x, in metres, from 0 for none to 1. @default 0 */
  poleRadius?: number;
}

/** A cloth whose left edge is held. It starts flat in the xy plane, with its top left corner at the origin and y up. */
export interface Cloth {
  /** `(columns + 1) × (rows + 1)` points, row by row from the top left. Each step writes to this same array. */
  readonly positions: Float32Array;
  /** Likewise; they face +z at first. */
  readonly normals: Float32Array;
  /** From (0, 1) at the top left to (1, 0) at the bottom right. */
  readonly uvs: Float32Array;
  /** Triangles; 16-bit while the points fit. */
  readonly indices: Uint16Array | Uint32Array;
  /**
   * Lets up to 0.25 seconds pass in a wind of this mean velocity, up to 30 metres a second. The gusts and eddies in it
   * are the cloth's own.
   */
  step(seconds: number, wind?: ArrayLike<number>): void;
  /** Frees the solver. The arrays stay as they are. */
  destroy(): void;
}

const [SHORTEST_SIDE, LONGEST_SIDE] = [0.1, 50];
const MOST_CELLS = 256;

export async function createCloth(options?: ClothOptions): Promise<Cloth> {
  const { width = 1.5, height = 1, columns = 36, rows = 24, poleRadius = 0 } = options ?? {};
  check("createCloth width", width, SHORTEST_SIDE, LONGEST_SIDE);
  check("createCloth height", height, SHORTEST_SIDE, LONGEST_SIDE);
  check("createCloth columns", columns, 1, MOST_CELLS, true);
  check("createCloth rows", rows, 1, MOST_CELLS, true);
  check("createCloth poleRadius", poleRadius, 0, 1);

  const solver = await loadSolver();
  let id = solver.addCloth(width, height, columns, rows, poleRadius);
  const [uvs, indices] = [solver.clothUvs(id!), solver.clothIndices(id!)];
  const count = uvs.length / 2;
  const [positions, normals] = [new Float32Array(3 * count), new Float32Array(3 * count)];

  const cloth: Cloth = {
    positions,
    normals,
    uvs,
    indices: count > 0xffff ? indices : new Uint16Array(indices),
    step(seconds, wind = [0, 0, 0]) {
      if (id === undefined) throw fault("step() came after the cloth's destroy(); make another with createCloth()");
      if (!positions.length || !normals.length) throw fault("a cloth's array was transferred; send a copy of it");
      check("a cloth's step", seconds, 0, Infinity);
      solver.stepCloth(id, seconds, ...triple("a cloth's wind", wind), positions, normals);
    },
    destroy() {
      if (id !== undefined) solver.removeCloth(id);
      id = undefined;
    },
  };
  cloth.step(0);
  return cloth;
}
