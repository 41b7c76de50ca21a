/** The longest side, in pixels, of any texture or drawing. Every WebGL 2 device in use manages it. */
export const LONGEST_SIDE = 4096;

export function context2d(width: number, height: number, willReadFrequently = false): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  resize(canvas, width, height);
  return canvas.getContext("2d", { willReadFrequently })!;
}

/** Setting a side reallocates the canvas even when it is unchanged. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export type Size = [width: number, height: number];

/** Whole pixels at `scale` times the size, or as near to that as `longest` allows. */
export function scaled([width, height]: Size, scale = 1, longest = LONGEST_SIDE): Size {
  scale = Math.min(scale, longest / width, longest / height);
  return [Math.round(width * scale) || 1, Math.round(height * scale) || 1];
}
