// A WebGL context, and its recovery from loss.

import { fault } from "../report.ts";
import type { Engine } from "../wasm/engine.ts";

/** How long the browser gets to restore a context, before a new one is made or the page is told. */
const RESTORE_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/** glow turns on some thirty extensions, and each waits for the GPU process. Only float targets are of use. */
function addGpu(engine: Engine, gl: WebGL2RenderingContext): number | undefined {
  const getExtension = gl.getExtension.bind(gl);
  Object.assign(gl, { getExtension: (name: string) => (name.startsWith("EXT_color") ? getExtension(name) : null) });
  const gpu = engine.addGpu(gl);
  delete (gl as Partial<WebGL2RenderingContext>).getExtension;
  return gpu;
}

export class Context {
  canvas: HTMLCanvasElement;
  /** Called when all that was on the context is gone, and when a failed one is worth another try. */
  readonly users = new Set<() => void>();
  readonly #isSolid: boolean;
  readonly #isOwnedByPage: boolean;
  protected gl?: WebGL2RenderingContext | null;
  #engine?: Engine;
  #gpu?: number;
  #listeners?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;
  #isAwaitingRestore = false;
  #waitMs = RESTORE_MS;
  #lastTrouble = 0;

  constructor(isSolid: boolean, pageCanvas?: HTMLCanvasElement) {
    this.#isSolid = isSolid;
    this.#isOwnedByPage = !!pageCanvas;
    this.canvas = pageCanvas ?? document.createElement("canvas");
  }

  get isLost(): boolean {
    return !!this.gl?.isContextLost();
  }

  /** Its number in the engine, or nothing while a restore is awaited. Throws if there is no WebGL. */
  open(engine: Engine): number | undefined {
    if (this.#isAwaitingRestore) return;
    if (this.#engine === engine && this.#gpu !== undefined) return this.#gpu;
    // A crashed engine cannot free what it made, but dropping the context does.
    if (this.#engine?.crash) this.#replaceCanvas();

    this.#engine = engine;
    this.#listen();
    const isSolid = this.#isSolid;
    try {
      this.gl = this.canvas.getContext("webgl2", { antialias: isSolid, depth: isSolid });
    } catch {
      // A canvas that was handed to a worker throws.
    }
    this.#gpu = this.gl ? addGpu(engine, this.gl) : undefined;
    if (this.#gpu !== undefined) return this.#gpu;

    // A GPU that was there before may come back.
    if (this.#lastTrouble) this.#retryLater();
    this.#replaceCanvas();
    throw fault(
      this.#isOwnedByPage && this.isLost
        ? "the canvas lost its WebGL context; mount() a new canvas"
        : `WebGL 2 is unavailable; turn on hardware acceleration${this.#isOwnedByPage ? ", and mount() a canvas with no other context" : ""}`,
    );
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#listeners?.abort();
    this.#forgetGpu();
  }

  #listen(): void {
    this.#listeners?.abort();
    const { signal } = (this.#listeners = new AbortController());
    const onLost = (event: Event): void => {
      // Without this the browser never restores it.
      event.preventDefault();
      this.#isAwaitingRestore = true;
      this.#retryLater();
      this.#forgetGpu();
      this.#notify();
    };
    this.canvas.addEventListener("webglcontextlost", onLost, { signal });
    this.canvas.addEventListener("webglcontextrestored", () => this.#resume(), { signal });
  }

  /** Waits longer each time, so as not to fight a page that has too many contexts for the last one. */
  #retryLater(): void {
    const now = performance.now();
    const isRepeat = this.#lastTrouble && now - this.#lastTrouble < 2 * this.#waitMs + 1000;
    this.#waitMs = isRepeat ? Math.min(2 * this.#waitMs, LONGEST_WAIT_MS) : RESTORE_MS;
    this.#lastTrouble = now;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#resume(), this.#isOwnedByPage ? 3000 : this.#waitMs);
  }

  #resume(): void {
    clearTimeout(this.#timer);
    this.#isAwaitingRestore = false;
    if (this.isLost) this.#replaceCanvas();
    if (this.#gpu === undefined) this.#notify();
  }

  #replaceCanvas(): void {
    if (this.#isOwnedByPage) return;
    this.#listeners?.abort();
    this.gl?.getExtension("WEBGL_lose_context")?.loseContext();
    this.gl = undefined;
    this.canvas = document.createElement("canvas");
  }

  #forgetGpu(): void {
    if (this.#gpu !== undefined) this.#engine!.removeGpu(this.#gpu);
    this.#gpu = undefined;
  }

  #notify(): void {
    for (const user of [...this.users]) user();
  }
}
