import { numbersOf } from "../../lib/options/color.ts";

/** Any CSS colour as sRGB and straight alpha, each from 0 to 1. */
export function rgbaOf(color: string): [number, number, number, number] {
  const [red, green, blue, alpha] = numbersOf(color) as [number, number, number, number];
  return alpha ? [red / alpha, green / alpha, blue / alpha, alpha] : [0, 0, 0, 0];
}

/** As bytes, without its alpha. */
export const rgbOf = (color: string): number[] =>
  rgbaOf(color)
    .slice(0, 3)
    .map((level) => Math.round(255 * level));

export function hexOf(color: string): string {
  const pairs = rgbOf(color).map((byte) => byte.toString(16).padStart(2, "0"));
  return `#${pairs.join("")}`;
}
