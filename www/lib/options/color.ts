// CSS colours as numbers.

import { clamp } from "./parse.ts";

let parser: OffscreenCanvasRenderingContext2D | undefined;

/** Hex digits or a function of nothing but numbers, which no style can change. */
export const isLiteral = (color: string): boolean => /^(#\w+|\w+\([^a-z(]*\))$/i.test(color);

/** Premultiplied sRGB. It reads no pixels, which a browser may scramble against fingerprinting. */
export function numbersOf(color: string): number[] {
  parser ??= new OffscreenCanvas(1, 1).getContext("2d")!;
  parser.fillStyle = "#000";
  // A mixture comes back in sRGB whatever it was made of: as `color(srgb …)`, or in Firefox as `rgba()` or in hex.
  parser.fillStyle = `color-mix(in srgb,${color},${color})`;
  const text = parser.fillStyle;
  const levels = text.startsWith("#")
    ? text.match(/\w\w/g)!.map((pair) => parseInt(pair, 16))
    : text.match(/-?[\d.]+(e-?\d+)?/g)!.map(Number);
  const [full, alpha] = [text.startsWith("color") ? 1 : 255, levels[3] ?? 1];
  return [...levels.slice(0, 3), full].map((level) => clamp(level / full, 0, 1) * alpha);
}
