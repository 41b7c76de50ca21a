// Lets a CSS scroll-driven animation say where a slideshow stands. No event tells of its values, so they are read
// after each scroll.

import { overhear } from "../../input/overhear.ts";

const watchers = new Set<() => void>();
// Animations catch up between the event and the frame's callbacks.
const listenIn = overhear(
  ["scroll"],
  () => watchers.size && requestAnimationFrame(() => watchers.forEach((each) => each())),
);

/** From 0 at the first slide; 1.5 is half way from the second to the third. */
export function scrubbedPlace(element: Element): number | undefined {
  const place = parseFloat(getComputedStyle(element).getPropertyValue("--yuragi-progress"));
  return place >= 0 ? place : undefined;
}

export function watchScroll({ ownerDocument }: Element, scrolled: () => void, isWanted: boolean): void {
  if (!isWanted) return void watchers.delete(scrolled);
  watchers.add(scrolled);
  listenIn(ownerDocument);
}
