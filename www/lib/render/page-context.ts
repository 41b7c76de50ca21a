// The context of a canvas that the page owns. Browsers allow few, and evict the oldest even if it is in use,
// so that of a discarded canvas is given back at once and not at the next garbage collection.

import { fault } from "../report.ts";
import { nextTask } from "../tasks.ts";
import { Context, NO_WEBGL } from "./context.ts";

const PATIENCE_MS = 3000;
/** Frameworks destroy an effect first, and then remove its canvas. */
const REMOVAL_MS = 100;

/** Those that no effect is using. */
const idle = new Set<PageContext>();

/** A fresh context has none of these, nor has one that we have left. */
const isInUse = (gl: WebGL2RenderingContext): boolean =>
  [gl.CURRENT_PROGRAM, gl.ARRAY_BUFFER_BINDING, gl.TEXTURE_BINDING_2D, gl.DEPTH_TEST].some((name) =>
    gl.getParameter(name),
  );

export class PageContext extends Context {
  /** Brings back a context that was given back. */
  #restore?: () => void;

  static #giveBackDiscarded(): void {
    for (const context of idle) if (!context.canvas.isConnected) context.#giveBack();
  }

  /** A canvas keeps the context of its first effect. */
  get lacksDepth(): boolean {
    return this.kind.isSolid && !this.gl?.getContextAttributes()?.depth;
  }

  override leave(user: () => void): void {
    super.leave(user);
    const { gl } = this;
    if (this.users.size || !gl || idle.has(this)) return;
    this.close();
    gl.useProgram(null);
    for (const feature of [gl.DEPTH_TEST, gl.BLEND, gl.CULL_FACE]) gl.disable(feature);
    idle.add(this);
    setTimeout(PageContext.#giveBackDiscarded, REMOVAL_MS);
  }

  protected acquire(): WebGL2RenderingContext | undefined {
    idle.delete(this);
    PageContext.#giveBackDiscarded();
    const restore = this.#restore;
    this.#restore = undefined;
    if (restore) return void restore();

    let gl;
    try {
      gl = this.getContext();
    } catch {
      // A canvas that was handed to a worker throws.
    }
    if (!gl) throw fault(`${NO_WEBGL}, and mount() a canvas with no other context`);
    if (this.engine?.crash || !isInUse(gl)) return gl;
    this.gl = undefined;
    throw fault("another program is drawing on this canvas; mount() a canvas of its own");
  }

  protected refuse(): Error {
    return fault("the canvas lost its WebGL context; mount() a new canvas");
  }

  protected patienceMs(): number {
    return PATIENCE_MS;
  }

  #giveBack(): void {
    idle.delete(this);
    const loser = !isInUse(this.gl!) && this.gl!.getExtension("WEBGL_lose_context");
    if (!loser) return;
    // It can be restored only after its loss has been announced and cancelled.
    const announced = new Promise<void>((resolve) =>
      this.canvas.addEventListener("webglcontextlost", (event) => resolve(event.preventDefault()), { once: true }),
    );
    loser.loseContext();
    this.gl = undefined;
    this.#restore = () => void announced.then(nextTask).then(() => loser.restoreContext());
  }
}
