// The colour options, of which some depend on the page's style and follow it.

import { isLiteral, numbersOf } from "../options/color.ts";
import { splitList } from "../options/parse.ts";
import type { Part, Supplies } from "../player/part.ts";
import { createProbe } from "./probe.ts";

export class Colors implements Part {
  readonly #supplies: Supplies;
  /** For each colour that depends on style, an element that has it. */
  readonly #probes = new Map<string, HTMLElement>();
  /** The colours as they were last encoded. */
  #encoded?: string;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  optionsChanged(): void {
    const styled = this.#given.map(([, color]) => color).filter((color) => !isLiteral(color));
    for (const [color, probe] of this.#probes) {
      if (styled.includes(color)) continue;
      probe.remove();
      this.#probes.delete(color);
    }
    for (const color of styled.filter((each) => !this.#probes.has(each))) {
      const probe = createProbe(this.#supplies.outlet.probes(), () => this.check());
      probe.style.color = color;
      this.#probes.get(color)?.remove();
      this.#probes.set(color, probe);
    }
  }

  check(): void {
    if (!this.#probes.size || !this.#encoded || `${this.#resolved}` === this.#encoded) return;
    this.#encoded = undefined;
    this.#supplies.reload();
  }

  encode(values: Float32Array): void {
    const resolved = this.#resolved;
    this.#encoded = `${resolved}`;
    for (const [slot, color] of resolved) values.set(numbersOf(color), slot);
  }

  destroy(): void {
    for (const probe of this.#probes.values()) probe.remove();
  }

  get #given(): [slot: number, color: string][] {
    const { kit, settings } = this.#supplies;
    return kit.options.flatMap(({ kind, name, slot }) => {
      const colors = kind === "colors" ? splitList((settings.values[name] as string | null) ?? "") : [];
      return colors.map((color, i): [number, string] => [slot! + 4 * i, color]);
    });
  }

  get #resolved(): [slot: number, color: string][] {
    return this.#given.map(([slot, color]) => {
      const probe = this.#probes.get(color);
      return [slot, (probe && getComputedStyle(probe).color) || color];
    });
  }
}
