// The frames of one loop.

import type { Tag } from "../playground/effects.ts";
import { withTwin } from "../playground/tag.ts";
import { context2d } from "../shared/canvas.ts";
import { frameCount, type Job } from "./job.ts";
import { tourAt } from "./tour.ts";

export class Reel {
  readonly count: number;
  /** Holds the frame that was last drawn. */
  readonly context: CanvasRenderingContext2D;
  readonly #job: Job;
  readonly #tag: Tag;
  readonly #firstSlide: number;

  static with<Result>(job: Job, use: (reel: Reel) => Promise<Result>): Promise<Result> {
    return withTwin(job.setup, job.tag, (twin) => use(new Reel(job, twin)));
  }

  private constructor(job: Job, twin: Tag) {
    this.#job = job;
    this.#tag = twin;
    this.#firstSlide = job.tag.index;
    this.count = frameCount(job);
    this.context = context2d(job.width, job.height);
  }

  async draw(index: number): Promise<void> {
    const { width, height, signal, isTransparent, backdrop } = this.#job;
    const after = this.#seek(index / this.count);
    const frame = await createImageBitmap(await this.#tag.capture({ width, height, signal, after }));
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

  /** Goes this share of the way round, and gives how many seconds later that is on the tag's clock. */
  #seek(share: number): number {
    const { setup } = this.#job;
    if (!setup.effect.hasSlides)
      return share * Number(setup.get("loop")) * (Math.sign(Number(setup.get("speed"))) || 1);
    const { index, progress } = tourAt(setup, share);
    Object.assign(this.#tag, { index: this.#firstSlide + index, progress });
    return share * this.#job.seconds;
  }
}
