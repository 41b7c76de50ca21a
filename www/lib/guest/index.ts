// `yuragi/scene`: the flame for another program's 3D scene, with no tags.

export type { GuestFlameOptions } from "../generated/types.ts";
export { pauseAll, playAll } from "../playing.ts";
export { createFlame, type SceneFlame } from "./create-flame.ts";
export type { Sight } from "./flame.ts";
