// A sprite sheet, with an atlas in TexturePacker's "JSON hash" format.

import { context2d } from "../shared/canvas.ts";
import { pngOf } from "../shared/pictures.ts";
import { frameCount, PADDING, sheetGrid, type Encoder, type Job } from "./job.ts";
import { Reel } from "./reel.ts";

const cornerOf = ({ width, height }: Job, columns: number, index: number): { x: number; y: number } => ({
  x: PADDING + (index % columns) * (width + 2 * PADDING),
  y: PADDING + Math.floor(index / columns) * (height + 2 * PADDING),
});

function atlasOf(job: Job, name: string): object {
  const { width: w, height: h, setup, fps } = job;
  const { columns, width, height } = sheetGrid(job);
  // An engine keeps the frames of all its sheets under their names.
  const names = Array.from({ length: frameCount(job) }, (_, i) => `${name}-${`${i}`.padStart(4, "0")}`);
  const frameAt = (i: number): object => ({
    frame: { ...cornerOf(job, columns, i), w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
    duration: Math.round(1000 / fps),
  });
  return {
    frames: Object.fromEntries(names.map((each, i) => [each, frameAt(i)])),
    animations: { [setup.effect.name]: names },
    meta: {
      app: "Yuragi",
      image: `${name}.png`,
      format: "RGBA8888",
      size: { w: width, h: height },
      scale: "1",
      frameRate: fps,
    },
  };
}

/** Draws a frame, and repeats its edges into the padding so that filtering finds nothing else there. */
function place(sheet: CanvasRenderingContext2D, frame: HTMLCanvasElement, { x, y }: { x: number; y: number }): void {
  const spans = (length: number, at: number): [from: number, size: number, to: number, stretched: number][] => [
    [0, 1, at - PADDING, PADDING],
    [0, length, at, length],
    [length - 1, 1, at + length, PADDING],
  ];
  for (const [left, width, toLeft, toWidth] of spans(frame.width, x))
    for (const [top, height, toTop, toHeight] of spans(frame.height, y))
      sheet.drawImage(frame, left, top, width, height, toLeft, toTop, toWidth, toHeight);
}

export const encode: Encoder = async (job) => {
  const { columns, width, height } = sheetGrid(job);
  const sheet = Object.assign(context2d(width, height), { imageSmoothingEnabled: false });
  await Reel.with({ ...job, isTransparent: true }, (reel) =>
    reel.play((index) => place(sheet, reel.context.canvas, cornerOf(job, columns, index))),
  );
  // A browser renames a second download of one name, and its atlas would then point at the first.
  const name = `${job.name}-${Date.now().toString(36)}`;
  return [
    new File([await pngOf(sheet)], `${name}.png`, { type: "image/png" }),
    new File([JSON.stringify(atlasOf(job, name), null, 2)], `${name}.json`, { type: "application/json" }),
  ];
};
