import { GIFEncoder, nearestColorIndex, quantize, type Palette } from "gifenc/dist/gifenc.esm.js";
import { rgbOf } from "../shared/color.ts";
import { pixelsOf } from "../shared/pictures.ts";
import type { Encoder, Job } from "./job.ts";
import { Reel } from "./reel.ts";

const PALETTE_FRAMES = 4;
const SAMPLES_A_FRAME = 50_000;
/** A colour with this share of the pixels is kept exact, up to so many of them. */
const EXACT = { share: 0.002, most: 96 };
/** The palette's first entry: the backdrop, or else the transparent colour. */
const EMPTY = 0;
const HALF_OPAQUE = 128;
/** An ordered dither hides bands, and unlike error diffusion it stays put from frame to frame. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank - 7.5) / 2);

const packed = ([red, green, blue]: number[]): number => (red! << 16) | (green! << 8) | blue!;
const unpacked = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];

/** Each pixel's colour as one number, or -1 where it is transparent. */
const colorsOf = ({ data, width, height }: ImageData): Int32Array =>
  new Int32Array(width * height).map((_, i) =>
    data[4 * i + 3]! < HALF_OPAQUE ? -1 : (data[4 * i]! << 16) | (data[4 * i + 1]! << 8) | data[4 * i + 2]!,
  );

/** One palette for the whole loop, so that colours do not flicker. */
async function choosePalette(reel: Reel, { setup }: Job): Promise<Palette> {
  const counts = new Map<number, number>();
  const samples: number[] = [];
  const frames = Math.max(PALETTE_FRAMES, 2 * setup.slides.length);
  for (let frame = 0; frame < frames; frame++) {
    await reel.draw((frame * reel.count) / frames);
    const colors = colorsOf(pixelsOf(reel.context));
    for (let i = 0; i < colors.length; i += Math.ceil(colors.length / SAMPLES_A_FRAME))
      if (colors[i]! >= 0) samples.push(colors[i]!);
  }
  for (const color of samples) counts.set(color, (counts.get(color) ?? 0) + 1);
  const common = [...counts]
    .filter(([, count]) => count >= EXACT.share * samples.length)
    .toSorted((a, b) => b[1] - a[1]);
  const exact = new Set(common.slice(0, EXACT.most).map(([color]) => color));
  const others = samples.filter((color) => !exact.has(color)).flatMap((color) => [...unpacked(color), 255]);
  return [
    ...[...exact].map(unpacked),
    ...(others.length ? quantize(new Uint8ClampedArray(others), 255 - exact.size) : [[0, 0, 0]]),
  ];
}

/** Gives a function that turns a frame into indices of `[backdrop, ...palette]`. */
function indexer(palette: Palette, backdrop: number[], { isTransparent }: Job): (frame: ImageData) => Uint8Array {
  const exact = new Map(palette.map((color, i) => [packed(color), 1 + i])).set(
    isTransparent ? -1 : packed(backdrop),
    EMPTY,
  );
  const known = new Uint8Array(1 << 18);
  const rgb = new Uint8ClampedArray(3);
  return (frame) => {
    const [colors, { width, data }] = [colorsOf(frame), frame];
    const isFlat = (i: number, way: number): boolean =>
      colors[i] === colors[i + 2 * way] && colors[i] === colors[i + 2 * way * width];
    return new Uint8Array(colors.length).map((_, i) => {
      const index = exact.get(colors[i]!);
      if (index !== undefined) return index;
      const nudge = isFlat(i, 1) || isFlat(i, -1) ? 0 : DITHER[4 * (Math.floor(i / width) % 4) + ((i % width) % 4)]!;
      for (let c = 0; c < 3; c++) rgb[c] = data[4 * i + c]! + nudge;
      const key = ((rgb[0]! >> 2) << 12) | ((rgb[1]! >> 2) << 6) | (rgb[2]! >> 2);
      return (known[key] ||= 1 + nearestColorIndex(palette, [...rgb]));
    });
  };
}

export const encode: Encoder = (job) =>
  Reel.with(job, async (reel) => {
    const [backdrop, palette] = [rgbOf(job.backdrop), await choosePalette(reel, job)];
    const toIndices = indexer(palette, backdrop, job);
    const gif = GIFEncoder();
    // A GIF counts hundredths of a second; rounding each frame's start keeps the whole length true.
    const startMs = (index: number): number => 10 * Math.round((100 * index) / job.fps);
    await reel.play((index) =>
      gif.writeFrame(toIndices(pixelsOf(reel.context)), job.width, job.height, {
        palette: index ? undefined : [backdrop, ...palette],
        delay: startMs(index + 1) - startMs(index),
        transparent: job.isTransparent,
        transparentIndex: EMPTY,
      }),
    );
    gif.finish();
    return [new File([gif.bytes()], `${job.name}.gif`, { type: "image/gif" })];
  });
