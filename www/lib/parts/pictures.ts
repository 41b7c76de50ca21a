// The picture options, and the textures that they and other parts ask for.

import { TextureCache } from "../pictures/cache.ts";
import { optionRequests, type Layout, type TextureRequest } from "../pictures/request.ts";
import type { Part, Supplies } from "../player/part.ts";

export class Pictures implements Part {
  readonly textures: TextureCache;
  readonly #supplies: Supplies;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    this.textures = new TextureCache(supplies.scene, supplies.outlet.label, supplies.textureChanged);
  }

  requests(layout: Layout): TextureRequest[] {
    const { kit, settings, outlet } = this.#supplies;
    return optionRequests(kit.options, settings.values, outlet.pictures()[0], layout);
  }
}
