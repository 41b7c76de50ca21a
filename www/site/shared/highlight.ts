import { create } from "./dom.ts";

const TOKENS = /(<\/?[\w-]+>?|>|"[^"]*")/;

/** Shows `code` in `element`, with its tags and quoted values coloured. */
export function highlight(element: Element, code = element.textContent): void {
  // Splitting on a group puts the matches at the odd places.
  const parts = code
    .split(TOKENS)
    .map((text, i) => (i % 2 ? create("span", { className: text.startsWith('"') ? "value" : "tag" }, text) : text));
  // A line may break before a tag, and never inside its name.
  const isTag = (part: Node | string): boolean => part instanceof Node && part.textContent!.startsWith("<");
  element.replaceChildren(...parts.flatMap((part) => (isTag(part) ? [create("wbr"), part] : part)));
}
