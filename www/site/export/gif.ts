import { GIFEncoder, nearestColorIndex, quantize, type Palette } from "gifenc/dist/gifenc.esm.js";
import { rgbOf } from "../shared/color.ts";
import type { Encoder, Job } from "./job.ts";
import { Reel } from "./reel.ts";

const PALETTE_FRAMES = 4;
/** The palette's first entry: the backdrop, which is kept exact, or else the transparent colour. */
const EMPTY = 0;
const HALF_OPAQUE = 128;
/** An ordered dither hides bands, and unlike error diffusion it stays put from frame to frame. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank - 7.5) / 2);

const pixelsOf = ({ context }: Reel): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** One palette for the whole loop, so that colours do not flicker. */
async function choosePalette(reel: Reel): Promise<Palette> {
  const samples: number[] = [];
  for (let frame = 0; frame < PALETTE_FRAMES; frame++) {
    await reel.draw((frame * reel.count) / PALETTE_FRAMES);
    const { data } = pixelsOf(reel);
    const stride = 4 * Math.ceil(data.length / 200_000);
    for (let i = 0; i < data.length; i += stride)
      if (data[i + 3]! >= HALF_OPAQUE) samples.push(...data.subarray(i, i + 4));
  }
  return samples.length ? quantize(new Uint8ClampedArray(samples), 255) : [[0, 0, 0]];
}

/** Gives a function that turns a frame into indices of `[backdrop, ...colors]`. */
function indexer(colors: Palette, backdrop: number[], { isTransparent }: Job): (frame: ImageData) => Uint8Array {
  const known = new Uint8Array(1 << 18);
  const rgb = new Uint8ClampedArray(3);
  return ({ data, width, height }) =>
    new Uint8Array(width * height).map((_, i) => {
      const at = 4 * i;
      const isEmpty = isTransparent ? data[at + 3]! < HALF_OPAQUE : backdrop.every((byte, c) => byte === data[at + c]);
      if (isEmpty) return EMPTY;
      const nudge = DITHER[4 * (Math.floor(i / width) % 4) + ((i % width) % 4)]!;
      for (let c = 0; c < 3; c++) rgb[c] = data[at + c]! + nudge;
      const key = ((rgb[0]! >> 2) << 12) | ((rgb[1]! >> 2) << 6) | (rgb[2]! >> 2);
      return (known[key] ||= 1 + nearestColorIndex(colors, [...rgb]));
    });
}

export const encode: Encoder = (job) =>
  Reel.with(job, async (reel) => {
    const [backdrop, colors] = [rgbOf(job.backdrop), await choosePalette(reel)];
    const toIndices = indexer(colors, backdrop, job);
    const gif = GIFEncoder();
    // A GIF counts hundredths of a second; rounding each frame's start keeps the whole length true.
    const startMs = (index: number): number => 10 * Math.round((100 * index) / job.fps);
    await reel.play((index) =>
      gif.writeFrame(toIndices(pixelsOf(reel)), job.width, job.height, {
        palette: index ? undefined : [backdrop, ...colors],
        delay: startMs(index + 1) - startMs(index),
        transparent: job.isTransparent,
        transparentIndex: EMPTY,
      }),
    );
    gif.finish();
    return [new File([gif.bytes()], `${job.name}.gif`, { type: "image/gif" })];
  });
