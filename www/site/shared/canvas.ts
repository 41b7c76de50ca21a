import { create } from "./dom.ts";

/** Every canvas on the site is there to be read back. */
export const context2d = (width: number, height: number): CanvasRenderingContext2D =>
  create("canvas", { width, height }).getContext("2d", { willReadFrequently: true })!;
