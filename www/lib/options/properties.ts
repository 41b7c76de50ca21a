import { warn } from "../report.ts";
import type { Value } from "./parse.ts";
import { propertyName, type Option } from "./schema.ts";

export interface Configurable {
  get(name: string): Value;
  set(option: Option, input: unknown): void;
}

/** Gives `target` a camelCase property for each option. `changed` follows each change of one. */
export function defineOptions<T extends object>(
  target: T,
  options: Option[],
  find: (self: T) => Configurable,
  changed?: (self: T) => void,
): void {
  for (const option of options) {
    Object.defineProperty(target, propertyName(option.name), {
      configurable: true,
      enumerable: true,
      get(this: T) {
        return find(this).get(option.name);
      },
      set(this: T, input: unknown) {
        find(this).set(option, input);
        changed?.(this);
      },
    });
  }
}

/** Sets each of `given` on `target`, and warns of any that is neither an option nor one of `others`. */
export function assignOptions(
  label: string,
  options: Option[],
  target: object,
  given?: object | null,
  others: string[] = [],
): void {
  const known = options.map(({ name }) => propertyName(name));
  for (const [key, value] of Object.entries(given ?? {})) {
    const property = propertyName(key);
    if (known.includes(property) || others.includes(property)) Object.assign(target, { [property]: value });
    else warn(`${label} ${key}: expected one of ${known.join(", ")}`);
  }
}
