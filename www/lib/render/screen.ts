// Gets frames from one context onto the page. A lone effect borrows the context's canvas and pays for
// no copy. Several are drawn side by side on it, read back once, and dealt out to canvases of their own.
// Where reading back proves to wait for the drawing, frames in motion are collected later instead.

import { context2d, copy, LONGEST_SIDE, resize } from "../canvas.ts";
import { page } from "../page.ts";
import { ignore } from "../report.ts";
import { nextTask } from "../tasks.ts";
import type { Patch } from "../wasm/values.ts";
import type { Collector } from "./collector.ts";
import type { Context, ContextKind } from "./context.ts";
import type { Painter } from "./painter.ts";
import { SharedContext } from "./shared-context.ts";

/** Atlas sides are multiples of this, so that scrolling seldom resizes it. */
const STEP = 64;
const roundUp = (length: number): number => Math.min(Math.ceil(length / STEP) * STEP, LONGEST_SIDE);

/** A copy that stays on the GPU takes a fraction of this. */
const SLOW_COPY_MS = 3;
/** In a row, since a page has stalls of its own. */
const MOST_SLOW_COPIES = 5;

type Job = [painter: Painter, patch: Patch];

export class Screen {
  readonly context: Context;
  collector?: Collector;
  #slowCopies = 0;
  #lastBorrower?: Painter;
  #readback?: CanvasRenderingContext2D;
  readonly #warmUps: Record<string, Promise<void>> = {};

  constructor(context: Context) {
    this.context = context;
  }

  /**
   * A driver finishes a shader at its first draw, and reading that frame back would hold the page up meanwhile.
   * So each effect's first draw is off the page, and the GPU does it in its own time.
   */
  warmUp(effect: string, painter: Painter): Promise<unknown> {
    this.#warmUps[effect] ??= nextTask().then(() => {
      if (this.context.canvas.isConnected) return;
      painter.warmUp();
      return this.context.caughtUp();
    });
    return Promise.all(Object.values(this.#warmUps));
  }

  /** `isAlone` says that no painter but the first is moving, whether due in this frame or not. */
  render(due: Painter[], isAlone: boolean, detail?: number): void {
    const plan = (painter: Painter): Job[] => {
      const patch = painter.plan(detail);
      return patch ? [[painter, patch]] : [];
    };
    const jobs = due.flatMap(plan);
    if (!jobs.length || this.context.isLost) return;
    // Drawing anything else wipes the borrower's frame, so it needs a copy of its own.
    const borrower = this.#lastBorrower;
    if (borrower?.isBorrowing && !due.includes(borrower)) jobs.push(...plan(borrower));

    const [painter, patch] = jobs[0]!;
    this.#lastBorrower = painter.borrows(isAlone && jobs.length === 1) ? painter : undefined;
    const mayLag = !this.#lastBorrower && jobs.every(([each]) => each.mayLag);
    if (!mayLag) this.collector?.cancel();
    if (this.#lastBorrower) {
      resize(this.context.canvas, patch.width, patch.height);
      painter.paint(patch, 0, 0, true);
      painter.present(patch, this.context.canvas);
    } else {
      jobs.sort(([, a], [, b]) => b.height - a.height);
      for (let isFirst = true; jobs.length; isFirst = false) this.#renderAtlas(jobs, isFirst, mayLag);
    }
  }

  /** Takes as many jobs as fit, tallest first, in rows. Resizing is slow, so only the first batch shrinks. */
  #renderAtlas(jobs: Job[], mayShrink: boolean, mayLag: boolean): void {
    let { canvas } = this.context;
    const keep = (now: number, needed: number, least: number): number =>
      now >= least && (now <= 1.5 * roundUp(needed) || !mayShrink) ? now : roundUp(needed);
    const widest = Math.max(...jobs.map(([, patch]) => patch.width));
    const area = jobs.reduce((sum, [, patch]) => sum + patch.width * patch.height, 0);
    const idealWidth = Math.max(widest, Math.sqrt(area));
    const width = keep(canvas.width, idealWidth, Math.max(widest, idealWidth / 1.5));

    const placed: [...Job, x: number, y: number][] = [];
    let [x, y, height] = [0, 0, 0];
    for (const [painter, patch] of jobs) {
      if (x + patch.width > width) [x, y] = [0, height];
      if (y + patch.height > LONGEST_SIDE) break;
      placed.push([painter, patch, x, y]);
      x += patch.width;
      height = Math.max(height, y + patch.height);
    }
    jobs.splice(0, placed.length);

    resize(canvas, width, keep(canvas.height, height, height));
    placed.forEach(([painter, patch, x, y], i) => painter.paint(patch, x, canvas.height - y - patch.height, !i));

    if (mayLag && this.collector) {
      return this.collector.order(this.context.gl!, [width, height], (collected) => {
        for (const [painter, patch, x, y] of placed)
          if (painter.mayLag) painter.present(patch, { ...patch, canvas: collected, x, y });
      });
    }

    // Some browsers read the whole of a WebGL canvas back for every copy from it.
    if (placed.length > 1) {
      this.#readback ??= context2d(undefined, { colorSpace: this.context.kind.colorSpace });
      const started = performance.now();
      copy(this.#readback, { canvas, x: 0, y: 0, width: canvas.width, height: canvas.height });
      if (mayLag) this.#noteCopy(performance.now() - started);
      canvas = this.#readback.canvas;
    }
    for (const [painter, patch, x, y] of placed) painter.present(patch, { ...patch, canvas, x, y });
  }

  #noteCopy(ms: number): void {
    this.#slowCopies = ms > SLOW_COPY_MS ? this.#slowCopies + 1 : 0;
    if (this.#slowCopies !== MOST_SLOW_COPIES) return;
    // Without it, frames still come as before.
    import("./collector.ts").then(({ Collector, canReadPixels }) => {
      if (canReadPixels()) this.collector ??= new Collector(this.context.kind.colorSpace);
    }, ignore);
  }
}

/** A photograph keeps the colours that it has in an `<img>`. Effects that make their own are in sRGB. */
export function contextKind({ isSolid, hasSlides }: { isSolid: boolean; hasSlides: boolean }): ContextKind {
  const isWide =
    hasSlides && page.hasWideGamut && "unpackColorSpace" in (window.WebGL2RenderingContext?.prototype ?? {});
  return { isSolid, colorSpace: isWide ? "display-p3" : "srgb" };
}

const shared: Record<string, Screen> = {};

/** Tags that need the same kind of context share one, so that only meshes pay for multisampling. */
export const sharedScreen = (kind: ContextKind): Screen =>
  (shared[kind.isSolid + kind.colorSpace] ??= new Screen(new SharedContext(kind)));
