// Reads an option from an attribute's text or a property's value, as people and frameworks write them.

import type { Option, Unit } from "./schema.ts";

export type Value = number | boolean | string | number[] | TexImageSource | Blob | null;

/** What was read, if anything; and what was expected, if the input was something else. */
export type Reading = [value: Value | undefined, expected?: string];

const SCALES: Record<Unit, Record<string, number>> = {
  plain: { "%": 0.01, x: 1, fps: 1 },
  count: {},
  degrees: { deg: 1, "°": 1, turn: 360, rad: 180 / Math.PI },
  seconds: { s: 1, ms: 0.001 },
};
const PICTURE_TYPES =
  /^\[object (HTML(Image|Canvas|Video)Element|Image(Bitmap|Data)|OffscreenCanvas|VideoFrame|Blob|File)]/;
const LONGEST_TEXT = 500;

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const isPicture = (value: unknown): value is TexImageSource | Blob =>
  PICTURE_TYPES.test({}.toString.call(value));

/** Some objects throw when asked for their text. */
export function textOf(value: unknown): string {
  try {
    return String(value).trim();
  } catch {
    return typeof value;
  }
}

/** NaN if it is not a number. A comma is a decimal point unless it could be separating thousands. */
function parseNumber(text: string, unit: Unit): number {
  const [, digits, suffix] =
    /^([-+]?[\d.]+(?:e[-+]?\d+)?) ?(\D*)$/.exec(text.replace(/,(?!\d{3}$)|(?<=^-?0),/, ".")) ?? [];
  return Number(digits) * (suffix ? SCALES[unit][suffix]! : 1);
}

/** Second in a list, where keywords such as `inherit` are not allowed. */
const isColor = (text: string): boolean => globalThis.CSS?.supports?.("border-color", `red ${text}`) ?? true;

/** Splits at spaces and commas outside brackets. */
export function splitList(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const letter of text) {
    depth += +(letter === "(") - +(letter === ")");
    if (!depth && /[\s,;]/.test(letter)) items.push("");
    else items[items.length - 1] += letter;
  }
  return items.filter(Boolean);
}

export function parse(option: Option, input: unknown): Reading {
  if (input === null || input === undefined) return [undefined];
  const text = textOf(input);
  // Full-width digits and typeset minus signs come from keyboards and from pasting.
  const word = text.slice(0, LONGEST_TEXT).normalize("NFKC").replace(/[−–]/g, "-").toLowerCase();

  if (option.kind === "boolean") return [input !== 0 && word !== "false"];
  if (option.kind === "number" && option.on && /^(true|false|autoplay|)$/.test(word)) {
    return [word === "false" ? null : option.on];
  }
  if (!text) return [undefined];

  switch (option.kind) {
    case "number": {
      const { min, max, unit } = option;
      if (!option.default && /^(auto|none)$/.test(word)) return [null];
      const number = parseNumber(word, unit);
      const value = clamp(unit === "count" ? Math.round(number) : number, min, max);
      const expected = `a ${unit === "count" ? "whole " : ""}number from ${min} to ${max}`;
      return value === number ? [value] : [isNaN(value) ? undefined : value, expected];
    }
    case "size": {
      const { min, max } = option;
      const sides = splitList(word.replace(/[[\]x×]/g, " ")).map(Number);
      const value = sides.map((side) => clamp(side, min, max));
      const expected = `three numbers from ${min} to ${max}`;
      if (sides.length !== 3 || sides.some(isNaN)) return [undefined, expected];
      return `${value}` === `${sides}` ? [value] : [value, expected];
    }
    case "choice":
      return option.names.includes(word) ? [word] : [undefined, `one of ${option.names.join(", ")}`];
    case "colors": {
      // Design tools copy a hex colour without its #.
      const colors = splitList(text.slice(0, LONGEST_TEXT)).map((color) => color.replace(/^(?=[\da-f]{6}$)/i, "#"));
      const isValid = colors.length === option.count && colors.every((color) => isColor(color));
      return isValid
        ? [colors.join(" ")]
        : [undefined, option.count > 1 ? `${option.count} CSS colours` : "a CSS colour"];
    }
    case "shader":
      // Untrimmed, so that an error names the right line.
      return typeof input === "string" || input instanceof URL ? [`${input}`] : [undefined, "a URL or GLSL source"];
    case "uniforms":
      return [
        typeof input === "object"
          ? Object.entries(input)
              .map(([name, value]) => `${name}: ${textOf(value)}`)
              .join("; ")
          : text,
      ];
    case "text":
    case "lettering":
      return text.length > LONGEST_TEXT ? [text.slice(0, LONGEST_TEXT), `at most ${LONGEST_TEXT} characters`] : [text];
  }

  const names = "names" in option ? option.names : [];
  if (option.kind !== "url" && isPicture(input)) return [input];
  if (names.includes(word)) return [word];
  // Among names, a bare word is a slip of the pen and not a file.
  const isUrl = input instanceof URL || (typeof input === "string" && (!names.length || /[./:]/.test(text)));
  return isUrl ? [text] : [undefined, `${names.length ? `${names.join(", ")}, or ` : ""}a picture's URL`];
}
