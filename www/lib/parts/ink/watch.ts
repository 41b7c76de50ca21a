// Hears when the children of a tag with `burn` may look different.

import { ancestry } from "../../magnification.ts";

/** After these, a child may look different with nothing else to say so. */
const CHILD_EVENTS = ["load", "transitionend", "animationend"];

export function watchChildren(element: Element, check: () => void, signal: AbortSignal): void {
  const [resizes, edits] = [new ResizeObserver(check), new MutationObserver(() => watch())];
  signal.addEventListener("abort", () => [resizes, edits].forEach((observer) => observer.disconnect()));
  // An inline box reports no size, but its lines change only with the block that they are in, or with its content.
  const block = (): Element =>
    ancestry(element).find((each) => !/^(inline|contents)$/.test(getComputedStyle(each).display)) ?? element;
  const watch = (): void => {
    if (signal.aborted) return;
    resizes.disconnect();
    for (const each of [block(), ...[...element.querySelectorAll("*")].slice(0, 500)]) resizes.observe(each);
    edits.observe(block(), { subtree: true, childList: true, characterData: true });
    edits.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    check();
  };
  for (const type of CHILD_EVENTS) {
    element.addEventListener(type, ({ target }) => target !== element && check(), { signal, capture: true });
  }
  queueMicrotask(watch);
}
