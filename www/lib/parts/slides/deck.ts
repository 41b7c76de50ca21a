// The slides, and which of them can be shown.

import { SLIDE_SLOTS } from "../../generated/slots.ts";
import type { TextureCache } from "../../pictures/cache.ts";
import { isVideo, type Source } from "../../pictures/load.ts";

export const slotOf = (slide: number): number => SLIDE_SLOTS + slide;

export class Deck {
  slides: Source[] = [];
  readonly #textures: TextureCache;
  readonly #showsElements: boolean;

  /** `showsElements` says that the slides are on the page, where they show even without a texture. */
  constructor(textures: TextureCache, showsElements: boolean) {
    this.#textures = textures;
    this.#showsElements = showsElements;
  }

  /** The first slide from `index` on, in steps of `step` and wrapping around, that is not known to be broken. */
  from(index: number, step = 1): number {
    const count = this.slides.length;
    for (let tries = 0; tries < count; tries++, index += step) {
      index = ((index % count) + count) % count;
      if (!this.#isBroken(index)) return index;
    }
    return 0;
  }

  after(slide: number, step = 1): number {
    return this.from(slide + step, step);
  }

  hasTexture(slide: number): boolean {
    return this.#textures.has(slotOf(slide), this.slides[slide]);
  }

  /** Whether a change to it would end on a picture, and not on an empty box. */
  isThere(slide: number): boolean {
    const source = this.slides[slide];
    if (!source || this.#isBroken(slide)) return false;
    if (this.hasTexture(slide) || !this.#showsElements) return this.hasTexture(slide);
    // A video that is waiting for the visitor has to show, to be started.
    if (isVideo(source)) return source.readyState > 1 || !!source.poster || source.networkState === source.NETWORK_IDLE;
    return (source as HTMLImageElement).complete && (source as HTMLImageElement).naturalWidth > 0;
  }

  #isBroken(slide: number): boolean {
    const error = this.#textures.errorOf(this.slides[slide]!);
    return !!error && !(error.isForbidden && this.#showsElements);
  }
}
