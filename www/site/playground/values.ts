// Decides which values the playground takes, from a link or from a control.

import { builtInNames, SAMPLES, type Option } from "./effects.ts";

export const LONGEST_TEXT = 500;

/** Splits at spaces and commas outside brackets. */
export const splitList = (text: string): string[] => text.match(/(?:[^\s,(]|\((?:[^()]|\([^()]*\))*\))+/g) ?? [];

function isWithin(text: string, { min, max }: { min: number; max: number }): boolean {
  return /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) && Number(text) >= min && Number(text) <= max;
}

/** A variable passes for a colour, but would mean something else on the page that the code is pasted into. */
const isColor = (text: string): boolean => CSS.supports("color", text) && !/var\(|\\/i.test(text);

/** The value in its plain form, or nothing if the option cannot take it. */
export function accept(option: Option, input: string): string | undefined {
  const text = input.trim();
  if (text.length > LONGEST_TEXT) return;
  switch (option.kind) {
    case "boolean":
      if (text === "false") return text;
      return ["", "true", option.name].includes(text) ? "true" : undefined;
    case "number": {
      if (!text && option.on) return `${option.on}`;
      const isValid = isWithin(text, option) && (option.unit !== "count" || Number.isInteger(Number(text)));
      return isValid ? `${Number(text)}` : undefined;
    }
    case "size": {
      const sides = splitList(text);
      const isValid = sides.length === 3 && sides.every((side) => isWithin(side, option));
      return isValid ? sides.map(Number).join(" ") : undefined;
    }
    case "colors": {
      const colors = splitList(text);
      return colors.length === option.count && colors.every(isColor) ? colors.join(" ") : undefined;
    }
    case "choice":
      return option.names.includes(text) ? text : undefined;
    case "text":
    case "lettering":
      return text;
    default:
      // Only the site's own pictures, so that a link cannot make its visitor fetch anything else.
      return [...builtInNames(option), ...SAMPLES].includes(text) ? text : undefined;
  }
}
