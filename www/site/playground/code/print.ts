// Markup as text.

import { styleText, type Markup } from "../markup.ts";

/** Where a framework's templates differ from HTML. */
export interface Syntax {
  /** What goes between the element's brackets, when it starts and when it ends. */
  brackets?(name: string): [start: string, end: string];
  attribute?(name: string, value: string): string;
  style?(style: Record<string, string>): string;
  /** An attribute that sets the pose. */
  pose?: string;
}

/** Only ASCII is the same in every charset. JSX and Vue also read braces in text. */
const IN_TEXT = /[&<>{}]|[^ -~]/gu;
const IN_QUOTES = /[&"<>]|[^\n\t -~]/gu;

const escaped = (text: string, special: RegExp): string =>
  text.replace(special, (letter) => `&#${letter.codePointAt(0)};`);

export const htmlAttribute = (name: string, value: string): string =>
  value ? `${name}="${escaped(value, IN_QUOTES)}"` : name;

/** A value as JavaScript that can stand in a page's own script, whatever its charset. */
export const literal = (value: unknown): string =>
  typeof value !== "object"
    ? JSON.stringify(value).replace(/[^ -~]|</g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    : Array.isArray(value)
      ? `[${value.map(literal).join(", ")}]`
      : `{ ${Object.entries(value!)
          .map(([key, each]) => `${key}: ${literal(each)}`)
          .join(", ")} }`;

export function print(markup: Markup | string, syntax: Syntax = {}, indent = ""): string {
  if (typeof markup === "string") return escaped(markup, IN_TEXT);
  const { name, attributes = {}, style, children = [], pose } = markup;
  const [start, end] = syntax.brackets?.(name) ?? [name, name];
  const words = [
    start,
    ...Object.entries(attributes).map(([each, value]) => (syntax.attribute ?? htmlAttribute)(each, value)),
    style && (syntax.style?.(style) ?? htmlAttribute("style", styleText(style))),
    pose && syntax.pose,
  ];
  const opening = words.filter(Boolean).join(" ");
  if (name === "img") return `<${opening} />`;
  const lines = children.map((child) => print(child, syntax, `${indent}  `));
  const isInline = children.every((child) => typeof child === "string");
  return `<${opening}>${isInline ? lines.join("") : `${lines.map((line) => `\n${indent}  ${line}`).join("")}\n${indent}`}</${end}>`;
}
