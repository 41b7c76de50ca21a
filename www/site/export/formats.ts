// What can be saved, and within which limits. Each encoder loads when it is first used.

import { frameCount, sheetGrid, type Encoder, type Request } from "./job.ts";

const LONGEST_SHEET_SIDE = 8192;
export const LONGEST_SECONDS = 60;

export interface Format {
  label: string;
  about: string;
  /** The one effect that has this format; otherwise all do. */
  effect?: string;
  longestSide?: number;
  motion?: { mostFrames: number; mostFps: number };
  /** Whether it may be opaque or transparent, as the visitor likes. */
  hasBackdrop?: boolean;
  load(): Promise<{ encode: Encoder }>;
}

export const FORMATS = {
  png: {
    label: "PNG",
    about: "The current frame, with alpha.",
    longestSide: 4096,
    load: () => import("./png.ts"),
  },
  sheet: {
    label: "Sprite sheet",
    about: `A PNG of up to ${LONGEST_SHEET_SIDE} px a side, and a JSON atlas for Phaser or PixiJS.`,
    longestSide: 4096,
    motion: { mostFrames: 1024, mostFps: 60 },
    load: () => import("./sheet.ts"),
  },
  gif: {
    label: "GIF",
    about: "A seamless loop. Its transparency has hard edges.",
    longestSide: 1024,
    motion: { mostFrames: 300, mostFps: 50 },
    hasBackdrop: true,
    load: () => import("./gif.ts"),
  },
  video: {
    label: "Video",
    about: "A seamless loop as MP4, or as WebM when transparent.",
    longestSide: 1920,
    motion: { mostFrames: 900, mostFps: 60 },
    hasBackdrop: true,
    load: () => import("./video.ts"),
  },
  gltf: {
    label: "glTF",
    about: "The ball as a .glb model, with its papers or its picture. It has no wireframe and no motion.",
    effect: "kusudama",
    load: () => import("./gltf.ts"),
  },
} satisfies Record<string, Format>;

export function describeLimits({ about, longestSide, motion }: Format): string {
  if (!longestSide) return about;
  return motion
    ? `${about} Up to ${motion.mostFrames} frames of ${longestSide} px a side, at ${motion.mostFps} a second.`
    : `${about} Up to ${longestSide} px a side.`;
}

function check(name: string, value: number, min: number, max: number, isWhole = true): void {
  if (value >= min && value <= max && !(isWhole && value % 1)) return;
  const given = Number.isNaN(value) ? "empty" : value;
  throw new RangeError(`${name} is ${given}; the limit is a ${isWhole ? "whole " : ""}number from ${min} to ${max}.`);
}

/** Throws before any work is done, naming the limit. */
export function checkLimits(format: Format, request: Request): void {
  const { longestSide, motion } = format;
  if (!longestSide) return;
  check("The width", request.width, 1, longestSide);
  check("The height", request.height, 1, longestSide);
  if (!motion) return;
  check("The length in seconds", request.seconds, 0.1, LONGEST_SECONDS, false);
  check("The frame rate", request.fps, 1, motion.mostFps);
  check("The number of frames", frameCount(request), 2, motion.mostFrames);
  if (format !== FORMATS.sheet) return;
  const { width, height } = sheetGrid(request);
  if (Math.max(width, height) > LONGEST_SHEET_SIDE)
    throw new RangeError(`The sheet would be ${width} × ${height}; the limit is ${LONGEST_SHEET_SIDE} px a side.`);
}
