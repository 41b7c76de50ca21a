import { warn } from "../report.ts";
import { resolveColor } from "./color.ts";
import { parse, splitList, textOf, type Value } from "./parse.ts";
import { propertyName, type Effect, type Option } from "./schema.ts";

/** The options in force for one effect: what the page gave, over its preset, over the defaults. */
export class Settings {
  /** By attribute name. */
  readonly values: Record<string, Value> = {};
  readonly #given: Record<string, Value | undefined> = {};
  readonly #effect: Effect;
  readonly #label: string;

  constructor(effect: Effect, label: string) {
    this.#effect = effect;
    this.#label = label;
    for (const option of effect.options) this.#resolve(option);
  }

  /** Returns the names of the options whose values changed. */
  set(option: Option, input: unknown): string[] {
    const [value, expected] = parse(option, input);
    this.#given[option.name] = value;
    const affected = option.name === "preset" ? [option, ...this.#effect.options] : [option];
    const changed = affected.filter((each) => this.#resolve(each)).map(({ name }) => name);
    if (expected) {
      const used = textOf(this.values[option.name] ?? "none").slice(0, 60);
      warn(`${this.#label} ${option.name}="${textOf(input).slice(0, 60)}": expected ${expected}; using ${used}`);
    }
    return changed;
  }

  /** Hands each option's numbers to `write`. Colours may refer to the style of `element`. */
  encode(element: HTMLElement, write: (slot: number, value: number) => void): void {
    for (const option of this.#effect.options) {
      const value = this.values[option.name];
      let numbers = [NaN];
      if ("names" in option) numbers = [option.names.indexOf(value as string)];
      else if (option.kind === "size") numbers = value as number[];
      else if (option.kind === "colors" && value) {
        numbers = splitList(value as string).flatMap((color) => resolveColor(color, element));
      } else if (typeof value === "number" || typeof value === "boolean") numbers = [+value];
      if (option.slot !== undefined) numbers.forEach((number, i) => write(option.slot! + i, number));
    }
  }

  #resolve(option: Option): boolean {
    const { name } = option;
    const before = this.values[name];
    const fallback = this.#effect.presets[this.values.preset as string]?.[name] ?? option.default;
    const given = this.#given[name];
    const value = given === undefined ? (parse(option, fallback || null)[0] ?? null) : given;
    this.values[name] = value;
    return Array.isArray(value) ? `${value}` !== `${before}` : value !== before;
  }
}

interface Configurable {
  get(name: string): Value;
  set(option: Option, input: unknown): void;
}

/** Gives `target` a camelCase property for each of the effect's options. */
export function defineProperties<T extends object>(target: T, effect: Effect, find: (self: T) => Configurable): void {
  for (const option of effect.options) {
    Object.defineProperty(target, propertyName(option.name), {
      configurable: true,
      enumerable: true,
      get(this: T) {
        return find(this).get(option.name);
      },
      set(this: T, input: unknown) {
        find(this).set(option, input);
      },
    });
  }
}
