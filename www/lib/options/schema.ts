// The shape of the table that the build generates from the Rust declarations.

export type Unit = "plain" | "count" | "degrees" | "seconds";

export type Kind =
  | { kind: "number"; unit: Unit; min: number; max: number; on?: number }
  | { kind: "size"; min: number; max: number }
  | { kind: "choice" | "data"; names: string[] }
  | { kind: "colors"; count: number }
  | { kind: "picture" | "subject"; scale: number }
  | { kind: "picture"; scale: number; names: string[] }
  | { kind: "boolean" | "lettering" | "text" | "url" | "shader" | "uniforms" };

export type Option = Kind & {
  /** The attribute. */
  name: string;
  /** Written as in an attribute; empty for none. */
  default: string;
  /** Where its numbers go in the wasm; none for `preset`. */
  slot?: number;
};

export interface Effect {
  name: string;
  /** In CSS pixels, for a page that gives the tag no size. */
  size: [number, number];
  /** Whether it needs a depth buffer and multisampling. */
  isSolid: boolean;
  hasSlides: boolean;
  options: Option[];
  presets: Record<string, Record<string, string>>;
}

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
