// The parts of one player. A small build has only some of them at hand, and fetches another when an option or a
// call first needs it.

import type { TextureCache } from "../pictures/cache.ts";
import { missingPart } from "../report.ts";
import type { LatePart, Part, PartClass, Supplies } from "./part.ts";

export class Parts {
  readonly all: Part[] = [];
  /** Once there is a part that keeps them. */
  textures?: TextureCache;
  readonly #supplies: Supplies;
  readonly #fetches = new Map<LatePart, Promise<void>>();

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
    for (const Part of supplies.kit.parts) this.#plug(Part);
  }

  /** Fetches those that the options call for; nothing if there are none. */
  fetchNeeded(): Promise<unknown> | undefined {
    const { kit, settings } = this.#supplies;
    const needed = kit.lateParts.filter(({ options, value }) =>
      options.some((name) => (value ? settings.values[name] === value : settings.isInUse(name))),
    );
    return needed.length ? Promise.all(needed.map((late) => this.#fetch(late))) : undefined;
  }

  /** Calls a method of the part that has it. */
  call(method: string, argument: unknown): unknown {
    const owner = (this.all as Record<string, (argument: unknown) => unknown>[]).find((part) => part[method]);
    if (owner) return owner[method]!(argument);
    const late = this.#supplies.kit.lateParts.find(({ methods }) => methods.includes(method));
    return late && this.#fetch(late).then(() => this.call(method, argument));
  }

  #fetch(late: LatePart): Promise<void> {
    const { settings, reload } = this.#supplies;
    const fetching =
      this.#fetches.get(late) ??
      late.load().then(
        (Part) => {
          this.#plug(Part).optionsChanged?.(Object.keys(settings.values));
          reload();
        },
        (cause) => {
          this.#fetches.delete(late);
          missingPart(cause);
        },
      );
    this.#fetches.set(late, fetching);
    return fetching;
  }

  #plug(Part: PartClass): Part {
    const part: Part = new Part(this.#supplies, this.textures!);
    this.textures ??= part.textures;
    this.all.push(part);
    return part;
  }
}
