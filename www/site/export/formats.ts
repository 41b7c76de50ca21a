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

export const FORMATS: Record<string, Format> = {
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
    about:
      "A seamless loop as MP4, or as WebM when transparent. Safari and iPhones show that WebM without its transparency.",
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
};

export function describeLimits({ about, longestSide, motion }: Format): string {
  if (!longestSide) return about;
  return motion
    ? `${about} Up to ${motion.mostFrames} frames of ${longestSide} px a side, at ${motion.mostFps} a second.`
    : `${about} Up to ${longestSide} px a side.`;
}

function outside(name: string, value: number, min: number, max: number, isWhole = true): string | undefined {
  if (value >= min && value <= max && !(isWhole && value % 1)) return;
  const given = Number.isNaN(value) ? "empty" : value;
  return `${name} is ${given}; the limit is a ${isWhole ? "whole " : ""}number from ${min} to ${max}.`;
}

function oversizedSheet(request: Request): string | undefined {
  const { width, height } = sheetGrid(request);
  if (Math.max(width, height) > LONGEST_SHEET_SIDE)
    return `The sheet would be ${width} × ${height}; the limit is ${LONGEST_SHEET_SIDE} px a side.`;
}

/** The first limit that the request is past. */
export function problemWith(format: Format, request: Request): string | undefined {
  const { longestSide, motion } = format;
  if (!longestSide) return;
  const ofSize =
    outside("The width", request.width, 1, longestSide) ?? outside("The height", request.height, 1, longestSide);
  if (ofSize || !motion) return ofSize;
  return (
    outside("The length in seconds", request.seconds, 0.1, LONGEST_SECONDS, false) ??
    outside("The frame rate", request.fps, 1, motion.mostFps) ??
    outside("The number of frames", frameCount(request), 2, motion.mostFrames) ??
    (format === FORMATS.sheet ? oversizedSheet(request) : undefined)
  );
}
