// A sprite sheet, with an atlas in TexturePacker's "JSON hash" format.

import { frameCount, sheetGrid, type Encoder, type Job } from "./job.ts";
import { Reel } from "./reel.ts";

function atlasOf(job: Job, image: string): object {
  const { width: w, height: h, setup, fps } = job;
  const { columns, width, height } = sheetGrid(job);
  const names = Array.from({ length: frameCount(job) }, (_, i) => `${setup.effect.name}-${`${i}`.padStart(4, "0")}`);
  const frameAt = (i: number) => ({
    frame: { x: (i % columns) * w, y: Math.floor(i / columns) * h, w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
    duration: Math.round(1000 / fps),
  });
  // A sheet of slides holds one transition, which loops by playing back again.
  const loop = setup.effect.hasSlides ? [...names, ...names.slice(1, -1).toReversed()] : names;
  return {
    frames: Object.fromEntries(names.map((name, i) => [name, frameAt(i)])),
    animations: { [setup.effect.name]: loop },
    meta: { app: "Yuragi", image, format: "RGBA8888", size: { w: width, h: height }, scale: "1", frameRate: fps },
  };
}

export const encode: Encoder = async (job) => {
  const { width, height, signal, onProgress } = job;
  const { columns } = sheetGrid(job);
  const sheet = await Reel.with(job, ({ tag, count }) =>
    tag.capture({ width, height, frames: count, columns, signal, onProgress }),
  );
  const image = `${job.name}-sheet.png`;
  return [
    new File([sheet], image, { type: "image/png" }),
    new File([JSON.stringify(atlasOf(job, image), null, 2)], `${job.name}-sheet.json`, { type: "application/json" }),
  ];
};
