// The uniforms of a shader in the gl-transitions format: those that it declares, and values that a page gives them.

import { numbersOf } from "../../options/color.ts";
import { splitList } from "../../options/parse.ts";
import type { Uniform } from "../../wasm/values.ts";

export type { Uniform };

export const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
/** The format gives these. */
export const GIVEN = ["progress", "ratio"];

/** In code whose comments have become `@number@`: the type, the names, and a comment on the rest of the line. */
const DECLARATION =
  /\buniform\s+(?:(?:low|medium|high)p\s+)?(float|int|bool|[ib]?vec[234])\b([^;]*);(?:[ \t]*@(\d+)@)?/g;
const DEFAULT = /^..\s*=\s*(\w+\s*\([^)]*\)|[^\s;*]+)/;

/** Each with the default from the comment that follows its name or its line, and otherwise zeros. */
export function declaredUniforms(source: string): Uniform[] {
  const comments: string[] = [];
  const code = source.replace(COMMENT, (comment) => `@${comments.push(comment) - 1}@`);
  return [...code.matchAll(DECLARATION)]
    .flatMap(([, type = "", names = "", ofLine]) =>
      names.split(",").map((declarator) => {
        const [, name = "", own] = /^(?:\s|@\d+@)*(\w+)\s*(?:@(\d+)@[\s@\d]*)?$/.exec(declarator) ?? [];
        const [, text = ""] = DEFAULT.exec(comments[Number(own ?? ofLine)] ?? "") ?? [];
        return { name, type, value: readValue(type, text) ?? readValue(type, "0")! };
      }),
    )
    .filter(({ name }) => name && !GIVEN.includes(name));
}

/** `vec2(1., 2.)`, `1 2`, `true`, one number for every part, or for three or four parts a CSS colour. */
function readValue(type: string, text: string): number[] | undefined {
  const count = Number(/\d/.exec(type) ?? 1);
  const bare = text.replace(/^[ib]?vec\d\s*\(|^\[|[\])]$/g, "").replace("−", "-");
  const words = count > 1 ? splitList(bare) : [bare.replace(",", ".")];
  const numbers = words.map((word) => ({ true: 1, false: 0 })[word] ?? Number(word.replace(/f$/, "") || NaN));
  if (numbers.every(Number.isFinite) && [1, count].includes(numbers.length))
    return Array.from({ length: count }, (_, i) => numbers[i] ?? numbers[0]!);
  if (/^vec[34]/.test(type) && CSS.supports("color", text)) return numbersOf(text).slice(0, count);
}

/** Gives `uniforms` the values in `name: value; name: value`, or in JSON. `complain` hears what it cannot use. */
export function withValues(uniforms: Uniform[], text: string, complain: (problem: string) => void): Uniform[] {
  const given = new Map<string, number[]>();
  const [before = "", ...pairs] = text.replace(/["'{}]/g, "").split(/\b([a-z_]\w*)\s*[:=]/i);
  if (before.trim()) complain("expected name: value; name: value");
  for (let i = 0; i < pairs.length; i += 2) {
    const [name, written] = [pairs[i]!, pairs[i + 1]!.replace(/[\s;,]+$/, "").trim()];
    const type = uniforms.find((each) => each.name === name)?.type;
    const value = type && readValue(type, written);
    if (value) given.set(name, value);
    else if (type) complain(`${name} is "${written.slice(0, 60)}", which is no ${type}`);
    else complain(`${name} is not among the shader's: ${uniforms.map((each) => each.name).join(", ") || "none"}`);
  }
  return uniforms.map((uniform) => ({ ...uniform, value: given.get(uniform.name) ?? uniform.value }));
}
