// Draws pictures at the size that an effect needs. The browser then does all that it does for an <img>:
// orientation, colour profiles, SVG, and scaling a photograph that is too large for the GPU.

import { context2d, LONGEST_SIDE, scaled, type Size } from "../canvas.ts";
import { clamp, splitList } from "../options/parse.ts";
import { sizeOf, type Drawable } from "./load.ts";

/** How to draw one picture. */
export interface Raster {
  size: Size;
  /** For a slide, the scale and offset from a place in the box to one in the raster. */
  placement?: [number, number, number, number];
  /** Its pixels are numbers, which the effect also studies. */
  isData?: boolean;
  paint(context: CanvasRenderingContext2D): void;
}

const LONGEST_DATA_SIDE = 1024;
/** How much of a cropped slide is kept past the box, in boxes, for the distortion to pull in. */
const SLIDE_MARGIN = 0.15;

function drawn(source: Drawable, size: Size, [x, y, width, height] = [0, 0, ...size]): Raster {
  return {
    size,
    paint(context) {
      // As for an <img>: mipmaps to shrink, a linear filter to enlarge.
      context.imageSmoothingQuality = "medium";
      context.drawImage(source, x, y, width, height);
    },
  };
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
  return drawn(source, scaled(natural, Math.min(bounds[0] / natural[0], bounds[1] / natural[1])));
}

/** The picture as CSS lays it out in `box`, pixel for pixel, so that the change from the <img> cannot be seen. */
export function slideRaster(source: Drawable, box: Size, fit: string, position: string, pixelRatio: number): Raster {
  const natural = sizeOf(source);
  const scale = Math[fit === "cover" ? "max" : "min"](box[0] / natural[0], box[1] / natural[1]);
  const [x, y] = box.map((side, axis) => {
    const length = fit === "fill" ? side : natural[axis]! * scale;
    // A computed position is a percentage, a length, or a calc() of both.
    const place = (splitList(position)[axis] ?? "50%").replaceAll(" ", "");
    const amount = (unit: string): number => Number(RegExp(`(-?[\\d.]+)${unit}`).exec(place)?.[1] ?? 0);
    const start = ((side - length) * amount("%")) / 100 + amount("px") * pixelRatio;
    const margin = Math.min(side * SLIDE_MARGIN, (LONGEST_SIDE - side) / 2);
    const [before, after] = [-start, start + length - side].map((past) => Math.floor(clamp(past, 0, margin)));
    const total = before! + side + after!;
    return {
      total,
      start: Math.round(start) + before!,
      length: Math.round(start + length) - Math.round(start),
      scale: side / total,
      offset: before! / total,
    };
  }) as [Span, Span];
  return {
    ...drawn(source, [x.total, y.total], [x.start, y.start, x.length, y.length]),
    placement: [x.scale, y.scale, x.offset, y.offset],
  };
}

type Span = Record<"total" | "start" | "length" | "scale" | "offset", number>;

/** A line of text, cropped to its ink, at `pixelRatio` pixels to a CSS pixel or as many as fit. */
export function letteringRaster(text: string, font: string, letterSpacing: string, pixelRatio: number): Raster {
  const style = { font, letterSpacing, direction: "ltr" };
  const ink = Object.assign(context2d(0, 0), style).measureText(text);
  const [left, top] = [ink.actualBoundingBoxLeft + 1, ink.actualBoundingBoxAscent + 1];
  const natural: Size = [left + ink.actualBoundingBoxRight + 1, top + ink.actualBoundingBoxDescent + 1];
  const size = scaled(natural, pixelRatio);
  return {
    size,
    paint(context) {
      context.scale(size[0] / natural[0], size[1] / natural[1]);
      Object.assign(context, style).fillText(text, left, top);
    },
  };
}
