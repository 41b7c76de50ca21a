// Turns a raster into a texture, within the page's memory budget.

import { context2d, discard, IN_MEMORY, resize, scaled } from "../canvas.ts";
import { warn } from "../report.ts";
import type { Scene } from "../wasm/scene.ts";
import type { Raster } from "./raster.ts";

const BUDGET_BYTES = 256 << 20;
const WHOLE = { scaleX: 1, scaleY: 1, offsetX: 0, offsetY: 0 };

let usedBytes = 0;

/** The texture in one slot of a scene. */
export class Upload {
  readonly #scene: Scene;
  readonly #slot: number;
  #bytes = 0;
  /** Kept only for a video, whose next frame is on its way. */
  #scratch?: CanvasRenderingContext2D;

  constructor(scene: Scene, slot: number) {
    this.#scene = scene;
    this.#slot = slot;
  }

  /** False if the picture may not be read. */
  fill(
    { size, placement, isData, hasMipmaps = false, paint }: Raster,
    colorSpace: PredefinedColorSpace,
    isVideo: boolean,
  ): boolean {
    // Mipmaps add a third.
    const bytesPerPixel = hasMipmaps ? 16 / 3 : 4;
    const free = Math.max(BUDGET_BYTES - usedBytes + this.#bytes, 0);
    // Taking at most half of what is left keeps room for every later picture.
    const shrink = Math.min(1, Math.sqrt(free / 2 / (size[0] * size[1] * bytesPerPixel)));
    if (shrink < 1) warn("Yuragi: pictures fill the 256 MB texture budget, so some are softer; show fewer at once");
    const [width, height] = scaled(size, shrink);

    const context = (this.#scratch ??= context2d(undefined, {
      ...IN_MEMORY,
      colorSpace: isData ? "srgb" : colorSpace,
    }));
    resize(context.canvas, width, height);
    context.setTransform(width / size[0], 0, 0, height / size[1], 0, 0);
    context[isData ? "fillRect" : "clearRect"](0, 0, ...size);
    paint(context);

    const numbers = isData && readNumbers(context);
    const isUp = numbers
      ? this.#scene.addData(this.#slot, numbers, WHOLE)
      : this.#scene.addPicture(this.#slot, context.canvas, placement ?? WHOLE, hasMipmaps);
    if (!isVideo || !isUp) this.#discardScratch();
    this.#account(isUp ? width * height * bytesPerPixel : 0);
    return isUp;
  }

  remove(): void {
    this.#scene.removePicture(this.#slot);
    this.#discardScratch();
    this.#account(0);
  }

  #discardScratch(): void {
    discard(this.#scratch);
    this.#scratch = undefined;
  }

  #account(bytes: number): void {
    usedBytes += bytes - this.#bytes;
    this.#bytes = bytes;
  }
}

/** The pixels of an opaque canvas, unless the browser keeps them from scripts. */
function readNumbers(context: CanvasRenderingContext2D): ImageData | undefined {
  try {
    const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    // Against fingerprinting, Firefox answers with noise, in the alpha too.
    if (pixels.data.subarray(0, 32).every((level, i) => i % 4 < 3 || level > 250)) return pixels;
  } catch {
    // It is from another origin.
  }
}
