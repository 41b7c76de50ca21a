// The whole of Yuragi's public interface.

export * from "./tags.ts";
export { kusudamaGeometry, sliceBox } from "./geometry.ts";
export type { KusudamaGeometry, KusudamaGeometryOptions, SliceBoxOptions, Slices } from "./geometry.ts";
export { createFlame, type SceneFlame } from "./guest/create-flame.ts";
export type { Sight } from "./guest/flame.ts";
