// What every build with tags offers. Importing it defines them, and on a server does nothing.

import { KITS } from "./generated/kits.ts";
import { defineTag } from "./tag/element.ts";

export type * from "./generated/types.ts";
export type { CaptureOptions, Pose, SlideChangeEvent } from "./interfaces.ts";
export { mount } from "./mount.ts";
export { pauseAll, playAll } from "./playing.ts";

if (globalThis.customElements) KITS.forEach(defineTag);
