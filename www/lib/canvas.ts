/** The longest side, in pixels, of any texture or drawing. Every WebGL 2 device in use manages it. */
export const LONGEST_SIDE = 4096;

export type Size = [width: number, height: number];

export function context2d(size: Size = [0, 0], settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  resize(canvas, ...size);
  return canvas.getContext("2d", settings)!;
}

/** Keeps a canvas's pixels off the GPU, where reading them would wait. */
export const IN_MEMORY = { willReadFrequently: true };

/** Setting a side reallocates the canvas even when it is unchanged. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Frees the pixels now, not at the next garbage collection. */
export function discard(context?: CanvasRenderingContext2D): void {
  if (context) context.canvas.width = 0;
}

/** Whole pixels at `scale` times the size, or as near to that as `longest` allows. */
export function scaled([width, height]: Size, scale = 1, longest = LONGEST_SIDE): Size {
  scale = Math.min(scale, longest / width, longest / height);
  return [Math.round(width * scale) || 1, Math.round(height * scale) || 1];
}

/** A rectangle of a canvas, or of what was read from one, from its top left. */
export interface Cutting {
  canvas: HTMLCanvasElement | ImageData;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Makes `target` a copy of the cutting. */
export function copy(target: CanvasRenderingContext2D, { canvas, x, y, width, height }: Cutting): void {
  resize(target.canvas, width, height);
  if ("data" in canvas) return target.putImageData(canvas, -x, -y, x, y, width, height);
  target.globalCompositeOperation = "copy";
  target.drawImage(canvas, x, y, width, height, 0, 0, width, height);
}
