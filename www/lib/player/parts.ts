// The parts of one player. A small build has only some of them at hand, and fetches another when an option or a
// call first needs it.

import { Late } from "../late.ts";
import type { TextureCache } from "../pictures/cache.ts";
import type { LatePart, Part, PartClass, Supplies } from "./part.ts";

export class Parts {
  readonly all: Part[] = [];
  readonly #supplies: Supplies;
  readonly #late: [LatePart, Late<void>][];

  constructor(supplies: Supplies) {
    const { kit, settings, reload } = (this.#supplies = supplies);
    for (const Part of kit.parts) this.#plug(Part);
    const plugLate = (Part: PartClass): void => {
      this.#plug(Part).optionsChanged?.(Object.keys(settings.values));
      reload();
    };
    this.#late = kit.lateParts.map((late) => [late, new Late(() => late.load().then(plugLate))]);
  }

  /** Once there is a part that keeps them. */
  get textures(): TextureCache | undefined {
    return this.first("textures");
  }

  /** From the first part that has one. */
  first<Name extends keyof Part>(name: Name): Part[Name] | undefined {
    return this.all.find((part) => part[name])?.[name];
  }

  /** Fetches those that the options call for; nothing if there are none. */
  fetchNeeded(): Promise<unknown> | undefined {
    const { settings } = this.#supplies;
    const needed = this.#late.filter(([{ options, value }]) =>
      options.some((name) => (value ? settings.values[name] === value : settings.isInUse(name))),
    );
    return needed.length ? Promise.all(needed.map(([, late]) => late.fetch())) : undefined;
  }

  /** Calls a method of the part that has it. */
  call(method: string, argument: unknown): unknown {
    const owner = (this.all as Record<string, (argument: unknown) => unknown>[]).find((part) => part[method]);
    if (owner) return owner[method]!(argument);
    const [, late] = this.#late.find(([{ methods }]) => methods.includes(method)) ?? [];
    return late?.fetch().then(() => this.call(method, argument));
  }

  #plug(Part: PartClass): Part {
    const part: Part = new Part(this.#supplies, this.textures!);
    this.all.push(part);
    return part;
  }
}
