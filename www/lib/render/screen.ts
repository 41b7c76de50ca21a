// Gets frames from one context onto the page. A lone effect borrows the context's canvas and pays for
// no copy. Several are drawn side by side on it, read back once, and dealt out to canvases of their own.

import { context2d, LONGEST_SIDE, resize } from "../canvas.ts";
import { nextTask } from "../turns.ts";
import { Context } from "./context.ts";

/** A frame's width and height in pixels, then its left, top, width and height as shares of the box. */
export type Patch = [number, number, number, number, number, number];

export interface Painter {
  /** Whether it will draw again and again, or is all there is. */
  readonly deservesCanvas: boolean;
  /** Nothing if there is nothing to draw. */
  plan(): Patch | undefined;
  /** Draws the planned frame with its bottom left corner here. */
  paint(left: number, bottom: number, clearFirst: boolean): void;
  /** Puts the context's canvas on the page, or takes a copy from `source` at (x, y). */
  present(patch: Patch, source: HTMLCanvasElement, x?: number, y?: number): void;
}

/** Atlas sides are multiples of this, so that scrolling seldom resizes it. */
const STEP = 64;
const roundUp = (length: number): number => Math.min(Math.ceil(length / STEP) * STEP, LONGEST_SIDE);

type Job = [painter: Painter, patch: Patch];

export class Screen extends Context {
  /** Who has the canvas on the page. */
  borrower?: Painter;
  #readback?: CanvasRenderingContext2D;
  readonly #rehearsals: Record<string, Promise<void>> = {};

  /**
   * A driver builds a shader at its first draw, and reading that frame back would hold the page up meanwhile.
   * So each effect's first draw is a rehearsal, off the page, which the GPU finishes in its own time.
   */
  rehearse(effect: string, draw: () => void): Promise<unknown> {
    const gl = this.gl!;
    const rehearsed = async (): Promise<void> => {
      await nextTask();
      if (this.canvas.isConnected) return;
      draw();
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      if (!fence) return;
      gl.flush();
      while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await nextTask();
    };
    this.#rehearsals[effect] ??= rehearsed();
    return Promise.all(Object.values(this.#rehearsals));
  }

  /** `isShared` says that others are animating too, though they are not due in this frame. */
  render(due: Painter[], isShared: boolean): void {
    const plan = (painter: Painter): Job[] => {
      const patch = painter.plan();
      return patch ? [[painter, patch]] : [];
    };
    const jobs = due.flatMap(plan);
    if (!jobs.length) return;
    // Drawing anything else wipes the borrower's frame, so it needs a copy of its own.
    if (this.borrower && !due.includes(this.borrower)) jobs.push(...plan(this.borrower));

    const [painter, patch] = jobs[0]!;
    this.borrower = jobs.length === 1 && !isShared && painter.deservesCanvas ? painter : undefined;
    if (this.borrower) {
      resize(this.canvas, patch[0], patch[1]);
      painter.paint(0, 0, true);
      painter.present(patch, this.canvas);
    } else {
      jobs.sort(([, a], [, b]) => b[1] - a[1]);
      for (let isFirst = true; jobs.length; isFirst = false) this.#renderAtlas(jobs, isFirst);
    }
  }

  /** Takes as many jobs as fit, tallest first, in rows. Resizing is slow, so only the first batch shrinks. */
  #renderAtlas(jobs: Job[], mayShrink: boolean): void {
    const { canvas } = this;
    const keep = (now: number, needed: number, least: number): number =>
      now >= least && (now <= 1.5 * roundUp(needed) || !mayShrink) ? now : roundUp(needed);
    const widest = Math.max(...jobs.map(([, patch]) => patch[0]));
    const area = jobs.reduce((sum, [, patch]) => sum + patch[0] * patch[1], 0);
    const idealWidth = Math.max(widest, Math.sqrt(area));
    const width = keep(canvas.width, idealWidth, Math.max(widest, idealWidth / 1.5));

    const placed: [...Job, x: number, y: number][] = [];
    let [x, y, height] = [0, 0, 0];
    for (const [painter, patch] of jobs) {
      if (x + patch[0] > width) [x, y] = [0, height];
      if (y + patch[1] > LONGEST_SIDE) break;
      placed.push([painter, patch, x, y]);
      x += patch[0];
      height = Math.max(height, y + patch[1]);
    }
    jobs.splice(0, placed.length);

    resize(canvas, width, keep(canvas.height, height, height));
    placed.forEach(([painter, patch, left, top], i) => painter.paint(left, canvas.height - top - patch[1], !i));

    // Some browsers read the whole of a WebGL canvas back for every copy from it.
    let source = canvas;
    if (placed.length > 1) {
      const readback = (this.#readback ??= context2d(0, 0));
      source = readback.canvas;
      resize(source, canvas.width, canvas.height);
      copy(readback, canvas, 0, 0);
    }
    for (const [painter, patch, left, top] of placed) painter.present(patch, source, left, top);
  }
}

/** Replaces all of `target` with the part of `source` that starts at (x, y). */
export function copy(target: CanvasRenderingContext2D, source: HTMLCanvasElement, x: number, y: number): void {
  const { width, height } = target.canvas;
  target.globalCompositeOperation = "copy";
  target.drawImage(source, x, y, width, height, 0, 0, width, height);
}

const shared: Screen[] = [];

/** All tags share one context, and those that draw meshes a second: the rest pay for no multisampling. */
export const sharedScreen = (isSolid: boolean): Screen => (shared[+isSolid] ??= new Screen(isSolid));
