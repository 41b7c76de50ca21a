// The frames of one loop, drawn by a copy of the preview so that tuning it meanwhile does no harm.

import { type Tag } from "../playground/effects.ts";
import { createTag } from "../playground/tag.ts";
import { context2d } from "../shared/canvas.ts";
import { frameCount, type Job } from "./job.ts";

/** The least that `loop` takes. */
const SHORTEST_LOOP = 0.1;

export class Reel {
  readonly tag: Tag;
  readonly count: number;
  /** Holds the frame that was last drawn. */
  readonly context: CanvasRenderingContext2D;
  readonly #job: Job;
  /** Goes this share of the way through, and gives what is left of that for `capture()`. */
  readonly #seek: (share: number) => { after?: number };

  /** Runs `use` with a reel, and removes it afterwards. */
  static async with<Result>(job: Job, use: (reel: Reel) => Promise<Result>): Promise<Result> {
    const reel = new Reel(job);
    try {
      return await use(reel);
    } finally {
      reel.tag.remove();
    }
  }

  private constructor(job: Job) {
    const { setup, tag: preview } = job;
    const tag = (this.tag = createTag(setup));
    this.#job = job;
    this.count = frameCount(job);
    this.context = context2d(job.width, job.height);

    // Text takes its size from the box, so the copy needs the preview's.
    const box = { width: `${preview.clientWidth}px`, height: `${preview.clientHeight}px` };
    Object.assign(tag.style, { position: "fixed", top: "0", right: "200vw", ...box });
    tag.inert = true;
    tag.toggleAttribute("paused", true);
    tag.pose = preview.pose;
    document.body.append(tag);

    if (setup.effect.hasSlides) {
      tag.index = preview.index;
      // There and back, slowing at each end.
      this.#seek = (share) => {
        tag.progress = 0.5 - 0.5 * Math.cos(2 * Math.PI * share);
        return {};
      };
    } else {
      const { speed } = preview;
      const loop = (tag.loop = Math.max(SHORTEST_LOOP, (this.count / job.fps) * Math.abs(speed || 1)));
      this.#seek = (share) => ({ after: (speed < 0 ? -loop : loop) * share });
    }
  }

  /** One frame at a time, since a long video would not fit in a sheet. */
  async draw(index: number): Promise<void> {
    const { width, height, signal, isTransparent, backdrop } = this.#job;
    const moment = this.#seek(index / this.count);
    const frame = await createImageBitmap(await this.tag.capture({ width, height, signal, ...moment }));
    this.context.clearRect(0, 0, width, height);
    this.context.fillStyle = backdrop;
    if (!isTransparent) this.context.fillRect(0, 0, width, height);
    this.context.drawImage(frame, 0, 0);
    frame.close();
  }

  /** Draws each frame in turn, and calls `use` on it. */
  async play(use: (index: number) => unknown): Promise<void> {
    for (let index = 0; index < this.count; index++) {
      await this.draw(index);
      await use(index);
      this.#job.onProgress((index + 1) / this.count);
    }
  }
}
