import { LONGEST_SIDE, type Size } from "../../canvas.ts";
import { clamp, splitList } from "../../options/parse.ts";
import { sizeOf, type Drawable } from "../../pictures/load.ts";
import { drawn, type Raster } from "../../pictures/raster.ts";

/** How much of a cropped slide is kept past the box, in boxes, for the distortion to pull in. */
const SLIDE_MARGIN = 0.15;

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
    placement: { scaleX: x.scale, scaleY: y.scale, offsetX: x.offset, offsetY: y.offset },
  };
}

type Span = Record<"total" | "start" | "length" | "scale" | "offset", number>;
