// Reads a value from a link or a control as a tag would, and writes it in its plain form.

import { parse } from "../../lib/options/parse.ts";
import type { Option } from "../../lib/options/schema.ts";

export interface Reading {
  /** As in an attribute, with a boolean as "true" or "false" and "" for unset; nothing if it cannot be read. */
  value?: string;
  /** Why it was refused or changed. */
  problem?: string;
}

/** These would mean something else on the page that the code is pasted into. */
const FOLLOWS_PAGE = /var\(|\\/i;

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export function readValue(option: Option, text: string): Reading {
  if (option.kind === "colors" && FOLLOWS_PAGE.test(text))
    return { problem: "expected a colour that needs no stylesheet" };
  const [read, expected] = parse(option, text);
  if (read === undefined) return expected ? { problem: `expected ${expected}` } : { value: "" };
  const value = [read ?? ""].flat().join(" ");
  return { value, problem: expected && `expected ${expected}${value.length < 20 ? `; using ${value}` : ""}` };
}

/** For the playground's own settings, which are read as options are. */
export const WORDS: Option = { name: "words", kind: "text", default: "" };
export const SIDE: Option = { name: "side", kind: "number", unit: "count", min: 16, max: 4096, default: "16" };
