// A WebGL context that effects draw on, and its recovery from loss.

import { nextTask } from "../tasks.ts";
import { addContext } from "../wasm/context.ts";
import type { Engine } from "../wasm/engine.ts";

export interface ContextKind {
  /** Whether meshes are drawn on it, which need a depth buffer and multisampling. */
  isSolid: boolean;
  colorSpace: PredefinedColorSpace;
}

export const NO_WEBGL = "WebGL 2 is unavailable; turn on hardware acceleration";

export abstract class Context {
  canvas: HTMLCanvasElement;
  kind: ContextKind;
  /** Called when all that was on the context is gone, and when a failed one is worth another try. */
  readonly users = new Set<() => void>();
  gl?: WebGL2RenderingContext | null;
  protected engine?: Engine;
  #id?: number;
  #listeners?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;
  #isAwaitingRestore = false;

  constructor(canvas: HTMLCanvasElement, kind: ContextKind) {
    this.canvas = canvas;
    this.kind = kind;
  }

  /** Gets a context from the canvas, or throws the reason why not. Gives nothing while one is being restored. */
  protected abstract acquire(): WebGL2RenderingContext | undefined;
  /** The error for a context that turned out to be lost. */
  protected abstract refuse(): Error;
  /** How long the browser gets to restore a lost context. */
  protected abstract patienceMs(): number;

  get isLost(): boolean {
    return !!this.gl?.isContextLost();
  }

  /** Its number in the engine, or nothing while a restore is awaited. Throws if there is no WebGL. */
  open(engine: Engine): number | undefined {
    if (this.#isAwaitingRestore) return;
    if (this.engine === engine && this.#id !== undefined) return this.#id;
    this.gl = this.acquire();
    this.engine = engine;
    this.#listen();
    if (!this.gl) return void this.awaitRestore(true);

    const { colorSpace } = this.kind;
    if ((this.gl.drawingBufferColorSpace ?? colorSpace) !== colorSpace) {
      this.gl.drawingBufferColorSpace = this.gl.unpackColorSpace = colorSpace;
    }
    this.#id = addContext(engine, this.gl);
    if (this.#id === undefined) throw this.refuse();
    return this.#id;
  }

  /** `user` no longer has anything on it. */
  leave(user: () => void): void {
    this.users.delete(user);
  }

  /** Resolves once the GPU has done all that it was given, without holding the page up meanwhile. */
  async caughtUp(): Promise<void> {
    const { gl } = this;
    const fence = gl?.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl?.flush();
    await nextTask();
    if (!gl || !fence) return;
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await nextTask();
    gl.deleteSync(fence);
  }

  /** Waits for programs to be built, and gives what the compiler said against one. `link` is as a scene's. */
  async linked(link: (mayAsk: boolean) => boolean | string): Promise<string | undefined> {
    let answer = link(false);
    while (!answer && !this.isLost) {
      await this.caughtUp();
      answer = link(true);
    }
    if (typeof answer === "string" && !this.isLost) return answer;
  }

  protected getContext(): WebGL2RenderingContext | null {
    const { isSolid } = this.kind;
    return this.canvas.getContext("webgl2", { antialias: isSolid, depth: isSolid });
  }

  /** Frees what the engine has on it, and stops listening to its canvas. */
  protected close(): void {
    this.#listeners?.abort();
    this.#forget();
  }

  /** Tries again when the context is restored or patience runs out; `holdsOff` until then. */
  protected awaitRestore(holdsOff: boolean): void {
    this.#isAwaitingRestore = holdsOff;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#resume(), this.patienceMs());
  }

  #listen(): void {
    this.#listeners?.abort();
    const { signal } = (this.#listeners = new AbortController());
    const onLost = (event: Event): void => {
      // Without this the browser never restores it.
      event.preventDefault();
      this.awaitRestore(true);
      this.#forget();
      this.#notify();
    };
    this.canvas.addEventListener("webglcontextlost", onLost, { signal });
    this.canvas.addEventListener("webglcontextrestored", () => this.#resume(), { signal });
  }

  #resume(): void {
    clearTimeout(this.#timer);
    this.#isAwaitingRestore = false;
    if (this.#id === undefined) this.#notify();
  }

  #forget(): void {
    if (this.#id !== undefined) this.engine!.call("removeContext", this.#id);
    this.#id = undefined;
  }

  #notify(): void {
    for (const user of [...this.users]) user();
  }
}
