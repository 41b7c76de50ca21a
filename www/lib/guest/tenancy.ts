// The flames on one context of another program. They share all that they can, until the last has left.

import { addContext } from "../wasm/context.ts";
import type { Engine } from "../wasm/engine.ts";

/** One flame on one context. */
export interface Tenant {
  id: number;
  /** The revision of its options that the wasm has. */
  revision: number;
}

const tenancies = new WeakMap<WebGL2RenderingContext, Tenancy>();

export class Tenancy {
  /** A lost context or a crash ends it, and the next draw starts another. */
  isOver = false;
  readonly engine: Engine;
  readonly #id: number;
  readonly #tenants = new Map<object, Tenant>();
  readonly #listeners = new AbortController();

  /** Nothing while the context is lost. */
  static of(gl: WebGL2RenderingContext, engine: Engine): Tenancy | undefined {
    if (gl.isContextLost()) return;
    const known = tenancies.get(gl);
    if (known?.engine === engine && !known.isOver) return known;
    const id = addContext(engine, gl);
    return id === undefined ? undefined : tenancies.set(gl, new Tenancy(gl, engine, id)).get(gl);
  }

  private constructor(gl: WebGL2RenderingContext, engine: Engine, id: number) {
    this.engine = engine;
    this.#id = id;
    const leaveAll = (): void => [...this.#tenants.keys()].forEach((flame) => this.leave(flame));
    gl.canvas.addEventListener("webglcontextlost", leaveAll, { signal: this.#listeners.signal });
  }

  tenant(flame: object): Tenant {
    const known = this.#tenants.get(flame) ?? { id: this.engine.call("addFlame", this.#id) ?? 0, revision: -1 };
    this.#tenants.set(flame, known);
    return known;
  }

  leave(flame: object): void {
    const tenant = this.#tenants.get(flame);
    if (!tenant) return;
    this.engine.call("removeFlame", tenant.id);
    this.#tenants.delete(flame);
    if (this.#tenants.size) return;
    this.engine.call("removeContext", this.#id);
    this.#listeners.abort();
    this.isOver = true;
  }
}
