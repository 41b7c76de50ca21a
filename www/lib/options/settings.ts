import { SLIDE_SLOTS } from "../generated/slots.ts";
import { warn } from "../report.ts";
import { parse, textOf, type Value } from "./parse.ts";
import type { Effect, Option } from "./schema.ts";

/** The options in force for one effect: what the page gave, over its preset, over the defaults. */
export class Settings {
  /** By attribute name. */
  readonly values: Record<string, Value> = {};
  readonly #given: Record<string, Value | undefined> = {};
  /** Defaults that follow from the page's content, as attributes. */
  readonly implied: Record<string, string> = {};
  readonly #effect: Effect;
  readonly #label: string;

  constructor(effect: Effect, label: string) {
    this.#effect = effect;
    this.#label = label;
    for (const option of effect.options) this.resolve(option);
  }

  isGiven({ name }: Pick<Option, "name">): boolean {
    return this.#given[name] !== undefined;
  }

  /** Whether it is on, or holds something other than the name of a built-in. */
  isInUse(name: string): boolean {
    const [option, value] = [this.#effect.options.find((each) => each.name === name)!, this.values[name]];
    return !!value && !("names" in option && option.names.includes(value as string));
  }

  /** Returns the names of the options whose values changed. */
  set(option: Option, input: unknown): string[] {
    const [value, expected] = parse(option, input);
    this.#given[option.name] = value;
    const affected = option.name === "preset" ? [option, ...this.#effect.options] : [option];
    const changed = affected.filter((each) => this.resolve(each)).map(({ name }) => name);
    if (expected) {
      const used = textOf(this.values[option.name] ?? "none").slice(0, 60);
      const message = `${this.#label} ${option.name}="${textOf(input).slice(0, 60)}": expected ${expected}; using ${used}`;
      // Vue unsets a number by way of 0, which is no fault of the page.
      queueMicrotask(() => (input !== 0 || this.#given[option.name] === value) && warn(message));
    }
    return changed;
  }

  /** The options as numbers, each in its slot; NaN for what is unset, and -1 for what is no number. */
  encode(): Float32Array {
    const numbers = new Float32Array(SLIDE_SLOTS).fill(NaN);
    for (const option of this.#effect.options) {
      const value = this.values[option.name];
      if (value === null || option.slot === undefined) continue;
      const isNumeric = ["number", "boolean", "size"].includes(option.kind);
      const names = "names" in option ? option.names : [];
      numbers.set(isNumeric ? [value].flat().map(Number) : [names.indexOf(value as string)], option.slot);
    }
    return numbers;
  }

  /** Works its value out again, and returns whether that changed. */
  resolve(option: Option): boolean {
    const { name } = option;
    const before = this.values[name];
    const fallback = this.#effect.presets[this.values.preset as string]?.[name] ?? this.implied[name] ?? option.default;
    const given = this.#given[name];
    const value = given === undefined ? (parse(option, fallback || null)[0] ?? null) : given;
    this.values[name] = value;
    return Array.isArray(value) ? `${value}` !== `${before}` : value !== before;
  }
}
