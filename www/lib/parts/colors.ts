// Turns CSS colours into numbers, and follows those that depend on the page's style.

import { context2d } from "../canvas.ts";
import { clamp, splitList } from "../options/parse.ts";
import type { Part, Status, Supplies } from "../player/part.ts";
import { createProbe } from "./probe.ts";

/** Hex digits, or a function of nothing but numbers. */
const LITERAL = /^(#\w+|\w+\([^a-z(]*\))$/i;

let parser: CanvasRenderingContext2D | undefined;

/** Premultiplied sRGB. It reads no pixels, which a browser may scramble against fingerprinting. */
function numbersOf(color: string): number[] {
  parser ??= context2d();
  parser.fillStyle = "#000";
  // A mixture is written back as `color(srgb r g b / a)`, whatever it was made of.
  parser.fillStyle = `color-mix(in srgb,${color},${color})`;
  const [red = 0, green = 0, blue = 0, alpha = 1] = (parser.fillStyle.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  return [red, green, blue, 1].map((level) => clamp(level, 0, 1) * alpha);
}

export class Colors implements Part {
  readonly #supplies: Supplies;
  /** For each colour that depends on style, an element that has it. */
  readonly #probes = new Map<string, HTMLElement>();
  /** The colours as they were last encoded. */
  #encoded?: string;
  #wasSeen = false;

  constructor(supplies: Supplies) {
    this.#supplies = supplies;
  }

  optionsChanged(): void {
    const styled = this.#given.map(([, color]) => color).filter((color) => !LITERAL.test(color));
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

  update({ isSeen }: Status): void {
    const hasAppeared = isSeen && !this.#wasSeen;
    this.#wasSeen = isSeen;
    // What is not rendered runs no transitions.
    if (hasAppeared) this.check();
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
