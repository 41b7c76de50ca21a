// Checks the numbers that functions are called with.

import { textOf } from "./options/parse.ts";
import { fault } from "./report.ts";

// Lengths stay within what 32-bit floats can square.
export const [SMALLEST, LARGEST] = [1e-9, 1e9];

export function check(name: string, value: unknown, min: number, max: number, isWhole = false): number {
  if (typeof value === "number" && value >= min && value <= max && !(isWhole && value % 1)) return value;
  throw fault(`${name} is ${textOf(value)}; expected a ${isWhole ? "whole " : ""}number from ${min} to ${max}`);
}

export function triple(name: string, values: ArrayLike<number>, min = -LARGEST): [number, number, number] {
  if (values?.length !== 3) throw fault(`${name} is ${textOf(values)}; expected an array of three numbers`);
  return [0, 1, 2].map((i) => check(`${name}[${i}]`, values[i], min, LARGEST)) as [number, number, number];
}
