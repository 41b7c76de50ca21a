// A context that tags share, on a canvas of our own that can be replaced.

import { fault } from "../report.ts";
import { Context, NO_WEBGL, type ContextKind } from "./context.ts";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

export class SharedContext extends Context {
  #waitMs = FIRST_WAIT_MS;
  #lastTrouble = 0;

  constructor(kind: ContextKind) {
    super(document.createElement("canvas"), kind);
  }

  protected acquire(): WebGL2RenderingContext {
    // A crashed engine cannot free what it made, but dropping the context does.
    if (this.isLost || this.engine?.crash) this.#replaceCanvas();
    const gl = this.getContext();
    if (!gl) throw this.refuse();
    return gl;
  }

  protected refuse(): Error {
    // A GPU that was there before may come back.
    if (this.#lastTrouble) this.awaitRestore(false);
    this.#replaceCanvas();
    return fault(NO_WEBGL);
  }

  /** Longer each time, so as not to fight a page that has too many contexts for the last one. */
  protected patienceMs(): number {
    const now = performance.now();
    const isRepeat = this.#lastTrouble && now - this.#lastTrouble < 2 * this.#waitMs + 1000;
    this.#lastTrouble = now;
    return (this.#waitMs = isRepeat ? Math.min(2 * this.#waitMs, LONGEST_WAIT_MS) : FIRST_WAIT_MS);
  }

  #replaceCanvas(): void {
    this.close();
    this.gl?.getExtension("WEBGL_lose_context")?.loseContext();
    this.gl = undefined;
    this.canvas = document.createElement("canvas");
  }
}
