import { context2d } from "./canvas.ts";

const swatch = context2d(1, 1);

/** Any CSS colour as sRGB bytes, without its alpha. */
export function rgbOf(color: string): number[] {
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = color;
  swatch.fillRect(0, 0, 1, 1);
  return [...swatch.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

export function hexOf(color: string): string {
  const pairs = rgbOf(color).map((byte) => byte.toString(16).padStart(2, "0"));
  return `#${pairs.join("")}`;
}
