// Draws pictures at the size that an effect needs. The browser then does all that it does for an <img>:
// orientation, colour profiles, SVG, and scaling a photograph that is too large for the GPU.

import { context2d, discard, IN_MEMORY, scaled, type Size } from "../canvas.ts";
import type { Placement } from "../wasm/values.ts";
import { isVector, isVideo, sizeOf, type Drawable } from "./load.ts";

/** How to draw one picture. */
export interface Raster {
  size: Size;
  /** For a slide or text, which is laid out for a box. */
  placement?: Placement;
  /** Its pixels are numbers, which the effect also studies. */
  isData?: boolean;
  /** It may be read at less than its size. */
  hasMipmaps?: boolean;
  paint(context: CanvasRenderingContext2D): void;
}

const LONGEST_DATA_SIDE = 1024;

/** `source` in a rectangle of a raster, by default the whole. */
export function drawn(source: Drawable, size: Size, [x, y, width, height] = [0, 0, ...size]): Raster {
  return { size, paint: (context) => drawSmoothly(context, source, x, y, [width, height]) };
}

/** As for an <img>: averaged to shrink, and with a linear filter to enlarge. */
function drawSmoothly(context: CanvasRenderingContext2D, source: Drawable, x: number, y: number, size: Size): void {
  // A linear filter, which is all that the canvases of Firefox and WebKit have, skips pixels when it shrinks by more than half.
  const natural = sizeOf(source);
  const halved = natural.map((side, axis) => (side > 2 * size[axis]! ? Math.ceil(side / 2) : side)) as Size;
  if (isVector(source) || isVideo(source) || `${halved}` === `${natural}`) {
    context.imageSmoothingQuality = "medium";
    return context.drawImage(source, x, y, ...size);
  }
  const half = context2d(halved, IN_MEMORY);
  half.drawImage(source, 0, 0, ...halved);
  drawSmoothly(context, half.canvas, x, y, size);
  discard(half);
}

export const dataRaster = (source: Drawable): Raster => ({
  ...drawn(source, scaled(sizeOf(source), 1, LONGEST_DATA_SIDE)),
  isData: true,
});

/** A step of √2, at or above `length`, so that resizing a window seldom draws a picture again. */
export const stepUp = (length: number): number => Math.round(2 ** (Math.ceil(2 * Math.log2(Math.max(length, 64))) / 2));

/** The whole picture, as large as fits in `bounds`. */
export function fittedRaster(source: Drawable, bounds: Size): Raster {
  const natural = sizeOf(source);
  return {
    ...drawn(source, scaled(natural, Math.min(bounds[0] / natural[0], bounds[1] / natural[1]))),
    hasMipmaps: true,
  };
}
