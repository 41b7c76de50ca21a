// What burns, as marks in CSS pixels, and the picture of them that both fires are given.

import { scaled, type Size } from "../../canvas.ts";
import type { Raster } from "../../pictures/raster.ts";

export type Rect = [left: number, top: number, width: number, height: number];
/** For a 2D context. */
export type Font = Record<string, string>;

export type Mark =
  /** `rect` is from the font's ascent to its descent. */
  | { rect: Rect; text: string; font: Font }
  /** Filled, or with `stroke` only its outline. */
  | { rect: Rect; radii: DOMPointInit[]; stroke: number }
  /** `url` is there to tell one state of the picture from another. */
  | { rect: Rect; image: CanvasImageSource; url: string };

export interface Drawing {
  marks: Mark[];
  /** The box that the effect fills, and the part of it that holds the marks. */
  box: Rect;
  bounds: Rect;
  /** How tall the flames are. */
  room: number;
  /** Whether the marks will be seen, or only feed the flames. */
  isShown: boolean;
}

const STRETCHES = "ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded expanded".split(" ");
/** Pixels to a flame height that a picture which only feeds the flames needs. */
const FEED_PIXELS = 60;

let ruler: OffscreenCanvasRenderingContext2D | undefined;

export const px = (length: string): number => parseFloat(length) || 0;

export const fontOf = (css: CSSStyleDeclaration): Font => ({
  font: `${css.fontStyle} ${css.fontWeight} ${css.fontSize} ${css.fontFamily}`,
  fontStretch: STRETCHES[Math.min(Math.round(px(css.fontStretch) / 12.5) - 4, 6)] ?? "normal",
  fontVariantCaps: css.fontVariantCaps || "normal",
  letterSpacing: `${px(css.letterSpacing)}px`,
  wordSpacing: `${px(css.wordSpacing)}px`,
  direction: css.direction || "ltr",
  textAlign: "left",
});

export const measure = (text: string, font: Font): TextMetrics =>
  Object.assign((ruler ??= new OffscreenCanvas(1, 1).getContext("2d")!), font).measureText(text);

/** As `text-transform` has it in `element`. */
export function transformed(text: string, { textTransform }: CSSStyleDeclaration, element: Element): string {
  // CSS too makes nothing of a malformed `lang`.
  const locale =
    element
      .closest("[lang]")
      ?.getAttribute("lang")
      ?.match(/^[a-z]{2,3}\b/i) ?? [];
  const upper = (letters: string): string => letters.toLocaleUpperCase(locale);
  if (textTransform === "capitalize") return text.replace(/(?<![\p{L}\p{M}\p{N}'’])\p{L}/gu, upper);
  return textTransform === "uppercase"
    ? upper(text)
    : textTransform === "lowercase"
      ? text.toLocaleLowerCase(locale)
      : text;
}

/** At `pixelRatio` pixels to a CSS pixel, or as many as fit or are of use. */
export function rasterOf({ marks, box, bounds, room, isShown }: Drawing, pixelRatio: number): Raster {
  const [left, top, ...natural] = bounds;
  const size = scaled(natural as Size, isShown ? pixelRatio : FEED_PIXELS / room);
  return {
    size,
    hasMipmaps: true,
    placement: {
      scaleX: box[2] / natural[0],
      scaleY: box[3] / natural[1],
      offsetX: (box[0] - left) / natural[0],
      offsetY: (box[1] - top) / natural[1],
      width: box[2] * pixelRatio,
      height: box[3] * pixelRatio,
      room: room * pixelRatio,
    },
    paint(context) {
      context.scale(size[0] / natural[0], size[1] / natural[1]);
      context.translate(-left, -top);
      // Hairlines would give next to no heat.
      for (const mark of marks) paintMark(context, mark, isShown ? 0 : 0.05 * room);
    },
  };
}

function paintMark(context: CanvasRenderingContext2D, mark: Mark, thickening: number): void {
  const [left, top, width, height] = mark.rect;
  context.save();
  context.lineJoin = "round";
  if ("image" in mark) context.drawImage(mark.image, ...mark.rect);
  else if ("text" in mark) {
    const {
      width: own,
      fontBoundingBoxAscent: ascent,
      fontBoundingBoxDescent: descent,
    } = measure(mark.text, mark.font);
    // Stretched to what CSS made of it, which also covers what a canvas cannot be told of a font.
    context.transform(width / own, 0, 0, 1, left, top + (height + ascent - descent) / 2);
    Object.assign(context, mark.font, { lineWidth: thickening }).fillText(mark.text, 0, 0);
    if (thickening) context.strokeText(mark.text, 0, 0);
  } else {
    context.beginPath();
    context.roundRect(...mark.rect, mark.radii);
    context.clip();
    context.lineWidth = 2 * (mark.stroke + 2 * thickening);
    context[mark.stroke ? "stroke" : "fill"]();
  }
  context.restore();
}
