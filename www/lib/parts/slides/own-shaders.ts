// Fetches what runs a page's own shaders once a slideshow names one, and says whether a change should wait for them.

import { Late } from "../../late.ts";
import { PATIENCE_MS } from "../../pictures/cache.ts";
import type { Source } from "../../pictures/load.ts";
import type { Supplies } from "../../player/part.ts";
import type { Shaders } from "../shader/shaders.ts";

export class OwnShaders {
  readonly #supplies: Supplies;
  readonly #late: Late<Shaders>;
  /** While some are on their way, until patience runs out. */
  #wait?: ReturnType<typeof setTimeout>;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    this.#late = new Late(async () => new (await import("../shader/shaders.ts")).Shaders(supplies));
  }

  get isAwaited(): boolean {
    return !!this.#wait;
  }

  get error(): Error | undefined {
    return this.#late.value?.error;
  }

  expire(isAll: boolean): void {
    this.#late.value?.expire(isAll);
  }

  /** For the tag, and for these of its slides. */
  async stock(slides: Source[], needed: number[]): Promise<void> {
    const { settings, scene, textureChanged } = this.#supplies;
    const namesOne = (slide: number): unknown => (slides[slide] as Element).closest?.("[data-shader]");
    if (!settings.values.shader && !needed.some(namesOne) && !this.#late.value) return;

    const stopWaiting = (): void => {
      clearTimeout(wait);
      if (this.#wait !== wait) return;
      this.#wait = undefined;
      textureChanged();
    };
    const wait = (this.#wait = setTimeout(stopWaiting, PATIENCE_MS));
    await this.#late
      .fetch()
      .then((shaders) => scene.isOpen && shaders.stock(slides, needed))
      .finally(stopWaiting);
  }
}
