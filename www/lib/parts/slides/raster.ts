// How a slide's picture is drawn into a texture.

import { LONGEST_SIDE, scaled, type Size } from "../../canvas.ts";
import { clamp, splitList } from "../../options/parse.ts";
import { load, mayNeverCome, sizeOf, type Drawable, type Source } from "../../pictures/load.ts";
import { drawn, type Raster } from "../../pictures/raster.ts";
import type { Layout, TextureRequest } from "../../pictures/request.ts";
import type { Shadow } from "../../player/outlet.ts";

/** How much of a cropped slide is kept past the box, in boxes, for the distortion to pull in. */
const SLIDE_MARGIN = 0.15;

/** With `box`, the device pixels that the picture fills. `shadow` is there if the picture is on the page. */
export function slideRequest(
  source: Source,
  { size, pixelRatio }: Layout,
  fit: string,
  shadow?: Shadow,
): Omit<TextureRequest, "slot"> & { box: Size } {
  const style = source instanceof Element ? getComputedStyle(source) : undefined;
  const length = (name: string): number => (shadow && parseFloat(style!.getPropertyValue(name)) * pixelRatio) || 0;
  const inside = (whole: number, side: string, ...edges: string[]): number =>
    edges.reduce(
      (left, edge) => left - length(`padding-${edge}`) - length(`border-${edge}-width`),
      (shadow?.isWrapped && length(side)) || whole,
    );
  const box = scaled([inside(size[0], "width", "left", "right"), inside(size[1], "height", "top", "bottom")]);
  const position = style?.objectPosition ?? "";
  return {
    source,
    box,
    key: `${[box, fit, position]}`,
    isSpare: true,
    mayBeLate: mayNeverCome(source),
    load: () => load(source),
    raster: (loaded) => slideRaster(loaded, box, fit, position, pixelRatio),
  };
}

/** The picture as CSS lays it out in `box`, pixel for pixel, so that the change from the <img> cannot be seen. */
function slideRaster(source: Drawable, box: Size, fit: string, position: string, pixelRatio: number): Raster {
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
