// The whole of Yuragi's public interface. What no tag needs is fetched on its first call.

import type { Cloth, ClothOptions } from "./cloth.ts";
import type { GuestFlameOptions } from "./generated/types.ts";
import type { KusudamaGeometry, KusudamaGeometryOptions, SliceBoxOptions, Slices } from "./geometry.ts";
import type { SceneFlame } from "./guest/create-flame.ts";
import { Late } from "./late.ts";

export * from "./tags.ts";
export type { KusudamaGeometry, KusudamaGeometryOptions, SliceBoxOptions, Slices } from "./geometry.ts";
export type { Cloth, ClothOptions } from "./cloth.ts";
export type { SceneFlame } from "./guest/create-flame.ts";
export type { Sight } from "./guest/flame.ts";

const meshes = new Late(() => import("./geometry.ts"));
const cloth = new Late(() => import("./cloth.ts"));
const guest = new Late(() => import("./guest/create-flame.ts"));

/** Cuts a box into polygons that face the camera, for volume rendering. */
export async function sliceBox(options: SliceBoxOptions): Promise<Slices> {
  return (await meshes.fetch()).sliceBox(options);
}

/** A mirror-symmetric sphere, spiky if asked, ready for three.js's `BufferGeometry`. */
export async function kusudamaGeometry(options?: KusudamaGeometryOptions): Promise<KusudamaGeometry> {
  return (await meshes.fetch()).kusudamaGeometry(options);
}

/** The flag's cloth solver, in metres and seconds with y up. It needs no DOM. */
export async function createCloth(options?: ClothOptions): Promise<Cloth> {
  return (await cloth.fetch()).createCloth(options);
}

/** A flame on another program's WebGL 2 context. Flames on one context share their programs and textures. */
export async function createFlame(gl: WebGL2RenderingContext, options?: GuestFlameOptions): Promise<SceneFlame> {
  return (await guest.fetch()).createFlame(gl, options);
}
