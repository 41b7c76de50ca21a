// Which shaders of the page's own a slideshow names, and whether a change should wait for them.

import { PATIENCE_MS } from "../../pictures/cache.ts";
import type { Source } from "../../pictures/load.ts";
import type { Supplies } from "../../player/part.ts";
import type { Shaders, Wish } from "../shader/shaders.ts";
import { Late } from "../../late.ts";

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
    const { outlet, settings, scene, textureChanged } = this.#supplies;
    const own = settings.values.shader as string | null;
    const wishes: Wish[] = own ? [{ slide: undefined, shader: own }] : [];
    for (const slide of needed) {
      const picture = slides[slide];
      const named = picture instanceof Element && picture.closest<HTMLElement>("[data-shader],[data-uniforms]");
      if (!named || (named !== picture && !outlet.element.contains(named))) continue;
      const shader = named.dataset.shader || own;
      if (shader) wishes.push({ slide, shader, uniforms: named.dataset.uniforms });
    }
    if (!wishes.length && !this.#late.value) return;

    const stopWaiting = (): void => {
      clearTimeout(wait);
      if (this.#wait !== wait) return;
      this.#wait = undefined;
      textureChanged();
    };
    const wait = (this.#wait = setTimeout(stopWaiting, PATIENCE_MS));
    await this.#late
      .fetch()
      .then((shaders) => scene.isOpen && shaders.stock(wishes))
      .finally(stopWaiting);
  }
}
