// Yuragi's public interface. Importing it defines the tags, and on a server does nothing.

import { KITS } from "./generated/kits.ts";
import { defineTag } from "./tag/element.ts";

export type * from "./generated/types.ts";
export { kusudamaGeometry, sliceBox } from "./geometry.ts";
export type { KusudamaGeometry, KusudamaGeometryOptions, SliceBoxOptions, Slices } from "./geometry.ts";
export type { CaptureOptions, Pose, SlideChangeEvent } from "./interfaces.ts";
export { mount } from "./mount.ts";
export { pauseAll, playAll } from "./page.ts";

if (globalThis.customElements) KITS.forEach(defineTag);
